"""The race screen: one race, from its countdown until it ends or the players leave it."""

import time
from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from ds4maze.engine.actions import Action
from ds4maze.engine.game import Outcome
from ds4maze.graphics.canvas import Canvas
from ds4maze.input.events import NO_EVENT, Change, Event
from ds4maze.input.party import Party
from ds4maze.play.clock import thinking_limit
from ds4maze.play.options import PlayOptions
from ds4maze.play.race.contest import Race, Racer
from ds4maze.play.race.live_race import LiveRace
from ds4maze.play.race.seating import is_bystander
from ds4maze.screens.countdown import RESUME_S
from ds4maze.screens.race import pause
from ds4maze.screens.race.countdown import count_down
from ds4maze.screens.race.display import RaceDisplay
from ds4maze.screens.race.help import show_race_help
from ds4maze.screens.race.lanes import Lane, RaceClock
from ds4maze.screens.race.pause import Answer
from ds4maze.screens.race.sound import RaceSound
from ds4maze.storage.recording_writer import RecordingWriter
from ds4maze.widgets import bars
from ds4maze.widgets.board import FASTEST_ANIMATED_SPEED
from ds4maze.widgets.console import Console, Quit
from ds4maze.widgets.wording import format_time, key_hints, key_label

_PAUSES = (Action.PAUSE, Action.BACK, Action.RESTART, Action.HELP, Change.INTERRUPTED)
_SKIP_AFTER_S = 1.0  # until so long after the last person's game has ended, a press was meant for that game
_SKIPPING_FRAME_S = 0.05


class RaceEnd(Enum):
    """Why the race screen closed."""

    FINISHED = auto()
    RESTART = auto()
    LOBBY = auto()


class RaceScreen:
    """Plays one race. It can be run once."""

    def __init__(self, console: Console, party: Party, race: Race, options: PlayOptions) -> None:
        self.lanes = [
            Lane(racer.style, _name_of(racer, party), racer.game, racer.entrant.player) for racer in race.racers
        ]
        self._console = console
        self._party = party
        self._race = race
        self._options = options
        self._display = RaceDisplay(console, race.match, self.lanes)
        self._people = [lane.player for lane in self.lanes if lane.player]
        self._people_done_s: float | None = None  # since when only the computer has been playing

    def count_down(self) -> RaceEnd | None:
        """Returns None once the race can start."""
        self._show(running=False)  # before anything slow
        self._console.speaker.warm_up()
        for lane in self.lanes:
            if lane.player:
                lane.player.pad.light(lane.style.light)
        return self._get_ready(NO_EVENT, self._options.countdown_s)

    def play(self, writers: Sequence[Sequence[RecordingWriter | None]]) -> RaceEnd:
        """`writers` has each seat's files."""
        try:
            with self._race.recorded_to(writers):
                end = self._play()
        finally:
            self._console.speaker.roll(0)
        if end is RaceEnd.FINISHED:
            self._show_ending()
        return end

    def _play(self) -> RaceEnd:
        race = self._race
        self._show(running=False)  # painting the boards takes a moment, which must not count
        live_race = LiveRace(race, self._options.speed)
        sound = RaceSound(self._console.speaker, self.lanes, [board.view for board in self._display.boards])
        event = NO_EVENT
        while race.playing:
            if self._stands_still_for(event):
                self._console.speaker.roll(0)
                if end := self._get_ready(event, min(self._options.countdown_s, RESUME_S)):
                    return end
                live_race.resume()
            elif self._can_skip() and event.kind is Action.ACT and not self._is_from_bystander(event):
                self._skip_to_end()
            if not race.playing:
                break
            self._show(running=live_race.speed <= FASTEST_ANIMATED_SPEED)
            for racer in race.racers:  # only now, since the players were waiting for the frame
                if racer.run.recorder:
                    racer.run.recorder.flush()
            event = live_race.step(self._wait)
            sound.play(live_race.speed)
        return RaceEnd.FINISHED

    def _wait(self, timeout_s: float | None) -> Event:
        definition = self._race.match.definition
        return self._console.wait(timeout_s, definition.key_tap, definition.tilt_use)

    # Standing still.

    def _missing(self) -> list[Racer]:
        """Those who are still playing, and whose pad has dropped out."""
        pads = self._party.pads.players
        players = ((racer, racer.entrant.player) for racer in self._race.playing)
        return [racer for racer, player in players if player and player in pads and not player.pad.connected]

    def _is_from_bystander(self, event: Event) -> bool:
        return is_bystander(self._party.player(event.player), self._people)

    def _stands_still_for(self, event: Event) -> bool:
        if event.kind in _PAUSES and not self._is_from_bystander(event):
            return True
        return bool(self._missing()) or not self._console.fits(self._display.needed)

    def _get_ready(self, event: Event, countdown_s: float) -> RaceEnd | None:
        """Pause if there is cause, and then count down, as often as it takes. Returns the way out, if one is chosen."""
        while True:
            if self._stands_still_for(event) and (end := self._pause(event.kind)):
                return end
            if not self._race.playing:
                return None
            interruption = count_down(
                self._console, self._people, countdown_s, self._show_countdown, self._stands_still_for
            )
            if not interruption:
                if countdown_s:
                    self._display.say_go()
                return None
            event = interruption

    def _pause(self, cause: Action | Change) -> RaceEnd | None:
        """Returns None once every pad is back or given up, and the players want to go on."""
        console = self._console
        is_asked_for = cause in _PAUSES or not console.fits(self._display.needed)
        while not console.fits(self._display.needed):
            self._show(running=False)  # which says what size is needed
            console.wait(None)
        answer = Answer.HELP if cause is Action.HELP else None
        is_first = True
        while True:
            if answer is Answer.HELP:
                show_race_help(console, self._party, self._race, self._draw_bars)
                is_asked_for = cause is not Action.HELP or not is_first
            elif answer is Answer.GO_ON_WITHOUT:
                for racer in self._missing():
                    self._race.withdraw(racer)
            elif answer is Answer.RESUME:
                is_asked_for = False
            elif answer is Answer.RESTART:
                return RaceEnd.RESTART
            elif answer is Answer.LOBBY:
                return RaceEnd.LOBBY
            elif answer is Answer.QUIT:
                raise Quit
            if not is_asked_for and not self._missing():
                return None
            answer = self._ask_while_paused(cause, arrives=is_first)
            is_first = False

    def _ask_while_paused(self, cause: Action | Change, arrives: bool) -> Answer:
        title = f"Paused at {format_time(self._race.now_ms)}"
        missing = [self.lanes[racer.style.number - 1] for racer in self._missing()]
        if missing:
            staying = [lane for lane in self.lanes if lane.game.outcome is not Outcome.QUIT]
            dialog = pause.missing_pads_dialog(title, missing, others_can_go_on=len(missing) < len(staying))
        else:
            dialog = pause.pause_dialog(title, cause)
        if not arrives:
            dialog = dialog._replace(arrives=False, ignored_at_first=())
        return pause.ask_while_paused(self._console, dialog, self._draw_bars, self._is_from_bystander)

    # The end.

    def _can_skip(self) -> bool:
        """Whether only the computer is still playing, so that nobody need watch."""
        if any(racer.entrant.player for racer in self._race.playing) or not self._people:
            return False
        self._people_done_s = self._people_done_s or time.monotonic()
        return time.monotonic() - self._people_done_s >= _SKIP_AFTER_S

    def _skip_to_end(self) -> None:
        self._console.speaker.roll(0)
        while self._race.playing:
            self._race.play_on(thinking_limit(_SKIPPING_FRAME_S))
            for board in self._display.boards:
                board.settle()
            self._show(running=False)
            self._console.wait(0)  # so that the quit key works

    def _show_ending(self) -> None:
        """Leave the boards up while the last game's moment lasts. No press skips it, since all are still pressing."""
        self._show(running=True)
        until_s = time.monotonic() + self._display.ending_left_ms / 1000
        while time.monotonic() < until_s:
            if self._console.wait(until_s - time.monotonic()).kind is Action.BACK:
                return
            self._show(running=True)

    # Drawing.

    @property
    def _clock(self) -> RaceClock:
        return RaceClock(self._race.now_ms, self._race.ends_ms, self._race.is_decided)

    def _show(self, running: bool) -> None:
        self._console.show(partial(self._draw, running), self._display.needed)

    def _show_countdown(self, left_s: float) -> None:
        self._console.show(partial(self._draw_countdown, left_s), self._display.needed)

    def _draw(self, running: bool, canvas: Canvas) -> None:
        self._display.draw(canvas, self._clock, running)
        self._draw_footer(canvas)

    def _draw_countdown(self, left_s: float, canvas: Canvas) -> None:
        self._display.draw(canvas, self._clock, running=False, countdown_s=left_s)
        self._draw_footer(canvas)

    def _draw_bars(self, canvas: Canvas) -> None:
        self._display.draw_status_line(canvas, self._clock)
        bars.clear_bar(canvas, canvas.height - 1)
        bars.draw_hints(canvas, key_hints(self._console.keys, Action.HELP, Action.QUIT))

    def _draw_footer(self, canvas: Canvas) -> None:
        keys = self._console.keys
        hints = key_hints(keys, Action.PAUSE, Action.HELP, Action.QUIT)
        if self._race.playing and self._can_skip():
            hints = f"{key_label(keys, Action.ACT)} skip to the end  {hints}"
        bars.clear_bar(canvas, canvas.height - 1)
        bars.draw_hints(canvas, hints)


def _name_of(racer: Racer, party: Party) -> str:
    player = racer.entrant.player
    return party.name_of(player) if player else f"computer, {racer.entrant.strength}"
