"""The race screen: one race, from its countdown until it ends or the players leave it."""

import time
from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from ds4maze.engine.actions import Action
from ds4maze.graphics.canvas import Canvas
from ds4maze.input.events import NO_EVENT, Change, Event
from ds4maze.input.party import Party
from ds4maze.play.clock import thinking_limit
from ds4maze.play.options import PlayOptions
from ds4maze.play.race.contest import Race, Racer
from ds4maze.play.race.live_race import LiveRace
from ds4maze.screens.countdown import RESUME_S
from ds4maze.screens.race.countdown import count_down
from ds4maze.screens.race.display import RaceDisplay
from ds4maze.screens.race.lanes import Lane, RaceClock
from ds4maze.screens.race.pause import RacePause
from ds4maze.screens.race.pause_dialogs import Answer
from ds4maze.screens.race.sound import RaceSound
from ds4maze.storage.recording_writer import RecordingWriter
from ds4maze.widgets import bars
from ds4maze.widgets.board import FASTEST_ANIMATED_SPEED
from ds4maze.widgets.console import Console, Quit
from ds4maze.widgets.wording import key_hints, key_label

_SKIP_AFTER_S = 1.0  # until so long after the last person's game has ended, a press was meant for that game
_SKIPPING_FRAME_S = 0.05
_SHARED_KEYBOARD_ADVICE = "Taps always count. If a held key stops, press it again."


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
        self._race = race
        self._options = options
        self._display = RaceDisplay(console, race.match, self.lanes)
        self._pause = RacePause(console, party, race, self.lanes, self._draw_bars)
        self._people = [lane.player for lane in self.lanes if lane.player]
        self._asks_before_quitting = party.letters in self._people and len(self._people) > 1  # Q is next to W and A
        self._shares_keyboard = party.letters in self._people and party.arrows in self._people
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
            elif self._can_skip() and event.kind is Action.ACT and not self._pause.is_from_bystander(event):
                self._skip_to_end()
            if not race.playing:
                break
            self._show(running=live_race.speed <= FASTEST_ANIMATED_SPEED, thinking_s=live_race.thinking_s)
            if self._console.is_painting:
                live_race.resume()
            for racer in race.racers:  # only now, since the players were waiting for the frame
                if racer.run.recorder:
                    racer.run.recorder.flush()
            event = live_race.step(self._wait)
            sound.play(live_race.speed)
            if live_race.speed <= FASTEST_ANIMATED_SPEED:
                sound.count_last_seconds(self._clock.last_seconds)
        return RaceEnd.FINISHED

    def _wait(self, timeout_s: float | None) -> Event:
        definition = self._race.match.definition
        try:
            return self._console.wait(timeout_s, definition.key_tap, definition.tilt_use)
        except Quit:
            if self._asks_before_quitting:
                return Event(Action.QUIT)
            raise

    # Standing still.

    def _stands_still_for(self, event: Event) -> bool:
        return self._pause.is_called_for(event) or not self._console.fits(self._display.needed)

    def _get_ready(self, event: Event, countdown_s: float) -> RaceEnd | None:
        """Pause if there is cause, and then count down, as often as it takes. Returns the way out, if one is chosen."""
        while True:
            if self._stands_still_for(event) and (end := self._stand_still(event.kind)):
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

    def _stand_still(self, cause: Action | Change) -> RaceEnd | None:
        while not self._console.fits(self._display.needed):
            cause = Change.INTERRUPTED
            self._show(running=False)  # which says what size is needed
            self._console.wait(None)
        answer = self._pause.run(cause)
        if answer is Answer.QUIT:
            raise Quit
        return {Answer.RESTART: RaceEnd.RESTART, Answer.LOBBY: RaceEnd.LOBBY}.get(answer)

    # The end.

    def _can_skip(self) -> bool:
        """Whether only the computer is still playing, so that nobody need watch."""
        if any(racer.entrant.player for racer in self._race.playing):
            return False
        self._people_done_s = self._people_done_s or time.monotonic()
        return time.monotonic() - self._people_done_s >= _SKIP_AFTER_S

    def _skip_to_end(self) -> None:
        self._console.speaker.roll(0)
        started_s = time.monotonic()
        while self._race.playing:
            self._race.play_on(thinking_limit(_SKIPPING_FRAME_S))
            for board in self._display.boards:
                board.settle()
            self._show(running=False, thinking_s=time.monotonic() - started_s)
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

    def _show(self, running: bool, thinking_s: float = 0) -> None:
        self._console.show(partial(self._draw, running, thinking_s), self._display.needed)

    def _show_countdown(self, left_s: float) -> None:
        self._console.show(partial(self._draw_countdown, left_s), self._display.needed)

    def _draw(self, running: bool, thinking_s: float, canvas: Canvas) -> None:
        self._display.draw(canvas, self._clock, running)
        self._draw_footer(canvas)
        bars.draw_wait(canvas, bars.THINKING, thinking_s)

    def _draw_countdown(self, left_s: float, canvas: Canvas) -> None:
        self._display.draw(canvas, self._clock, running=False, countdown_s=left_s)
        self._draw_footer(canvas)
        if self._shares_keyboard and not self._console.player.keyboard.hears_releases:
            bars.clear_bar(canvas, canvas.height - 1)
            canvas.text(1, canvas.height - 1, _SHARED_KEYBOARD_ADVICE, bars.on_bar("white"))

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
