"""When a race stands still, and how it gets going again."""

from collections.abc import Callable, Sequence

from ds4maze.engine.actions import Action
from ds4maze.engine.game import Outcome
from ds4maze.graphics.canvas import Canvas
from ds4maze.input.events import Change, Event
from ds4maze.input.party import Party
from ds4maze.play.race.contest import Race
from ds4maze.play.race.seating import is_bystander
from ds4maze.screens.race.help import show_race_help
from ds4maze.screens.race.lanes import Lane
from ds4maze.screens.race.pause_dialogs import Answer, ask_while_paused, missing_pads_dialog, pause_dialog
from ds4maze.widgets.console import Console
from ds4maze.widgets.dialog import Dialog
from ds4maze.widgets.wording import format_time

_CAUSES = (Action.PAUSE, Action.BACK, Action.RESTART, Action.HELP, Action.QUIT, Change.INTERRUPTED)
_WAYS_OUT = (Answer.RESTART, Answer.LOBBY, Answer.QUIT)


class RacePause:
    """The pauses of one race. `draw_bars` draws what stays in sight during them."""

    def __init__(
        self, console: Console, party: Party, race: Race, lanes: Sequence[Lane], draw_bars: Callable[[Canvas], None]
    ) -> None:
        self._console = console
        self._party = party
        self._race = race
        self._lanes = lanes
        self._draw_bars = draw_bars
        self._people = [lane.player for lane in lanes if lane.player]

    def is_from_bystander(self, event: Event) -> bool:
        return is_bystander(self._party.player(event.player), self._people)

    def is_called_for(self, event: Event) -> bool:
        """By the event, or by a pad that is missing."""
        return (event.kind in _CAUSES and not self.is_from_bystander(event)) or bool(self._missing())

    def run(self, cause: Action | Change) -> Answer:
        """Returns a way out, or RESUME once every pad is back or given up and the players want to go on."""
        if cause is Action.HELP:
            self._show_help()
        awaits_resume = cause in _CAUSES and cause is not Action.HELP
        is_first = True
        while awaits_resume or self._missing():
            dialog = self._dialog(cause)
            if not is_first:
                dialog = dialog._replace(arrives=False, ignored_at_first=())
            is_first = False
            answer = ask_while_paused(self._console, dialog, self._draw_bars, self.is_from_bystander)
            if answer in _WAYS_OUT:
                return answer
            if answer is Answer.RESUME:
                awaits_resume = False
            elif answer is Answer.HELP:
                self._show_help()
            elif answer is Answer.GO_ON_WITHOUT:
                for lane in self._missing():
                    self._race.withdraw(self._race.racers[self._lanes.index(lane)])
        return Answer.RESUME

    def _missing(self) -> list[Lane]:
        """Those who are still playing, and whose pad has dropped out."""
        away = [player for player in self._party.pads.players if not player.pad.connected]
        return [lane for lane in self._lanes if lane.player in away and not lane.game.outcome]

    def _dialog(self, cause: Action | Change) -> Dialog[Answer]:
        title = f"Paused at {format_time(self._race.now_ms)}"
        missing = self._missing()
        if not missing:
            return pause_dialog(title, cause)
        staying = [lane for lane in self._lanes if lane.game.outcome is not Outcome.QUIT]
        return missing_pads_dialog(title, missing, others_can_go_on=len(missing) < len(staying))

    def _show_help(self) -> None:
        show_race_help(self._console, self._party, self._race, self._draw_bars)
