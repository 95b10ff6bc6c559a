"""The game loop. It knows no game by name."""

from ds4maze.app import recordings
from ds4maze.app.bindings import COMMANDS
from ds4maze.app.clock import Clock, slice_of_time
from ds4maze.app.ghost import Ghost
from ds4maze.app.interludes import Leave, count_down, obey
from ds4maze.app.recordings import Recording, Shelf
from ds4maze.app.scene import Scene
from ds4maze.engine.controls import Controls, Press
from ds4maze.engine.game import Outcome
from ds4maze.engine.run import Run
from ds4maze.engine.script import NotReady


def play(scene: Scene, shelf: Shelf, rival: Recording | None) -> str:
    """From the countdown to the result screen. Returns AGAIN, NEXT or MENU."""
    console, match, source = scene.console, scene.match, scene.source
    scene.show()  # before anything slow
    source.attach(console)
    if scene.game.progress() and (rival := rival or (recordings.best(match) if source.steerable else None)):
        scene.ghost = Ghost(rival)
    console.keyboard.latching = match.definition.latches_keys
    console.session.set_mouse(match.definition.takes_mouse)
    try:
        count_down(scene)
        loop = Loop(scene)
        recent = recordings.recent_tape() if source.live else None
        with recordings.recording(match, loop.run, shelf.tapes() + ([recent] if recent else [])):
            loop.until_over()
    except Leave as leave:
        return str(leave)
    finally:
        console.keyboard.latching = False
        console.keyboard.let_go()
        console.session.set_mouse(False)
    from ds4maze.app.result import show_result

    return show_result(scene, recent)


class Loop:
    def __init__(self, scene: Scene) -> None:
        kind, source = scene.match.definition, scene.source
        self.run = Run(scene.game, source.script(kind, scene.game), source.args.max_ms)
        self._scene = scene
        self._clock = Clock(1 if source.live else source.args.speed)
        self._hold: NotReady | None = None
        self._hints = kind.hints(scene.game) if kind.hints else None
        self._wants_hint = False

    def until_over(self) -> None:
        scene = self._scene
        game, pad = scene.game, scene.console.pad
        press = None
        pad.light("playing")
        self._clock.set(0)
        while True:
            self._steer(press)
            if game.cues:
                pad.play(game.cues)
                game.cues.clear()
            if game.outcome:
                return
            if obey(scene, press):
                pad.light("playing")
                self._clock.set(game.now_ms)
            scene.show()
            if self.run.recorder:  # only now, since the player was waiting for the frame
                self.run.recorder.flush()
            press = self._sleep()

    def _sleep(self) -> Press | None:
        """Until input or the next timer. Then play up to that moment."""
        run, clock, console, source = self.run, self._clock, self._scene.console, self._scene.source
        due_ms = self._next_ms()
        due_s = clock.seconds_until(due_ms)
        thinking = self._wants_hint or self._hold is NotReady.THINKING
        press = console.wait(0 if thinking else None if self._hold else due_s)
        if self._hold:
            clock.set(run.game.now_ms)
        now_ms = clock.read()
        if source.live:
            run.drop_script()  # a pipe may prove to be live only now
            if not press and now_ms >= due_ms:  # let the timer that woke us feel the newest tilt
                run.advance(due_ms - 1)
                run.steer(console.controls)
        self._hold = run.advance(now_ms, slice_of_time())
        if source.live and source.spent:
            source.check()
            run.game.end(Outcome.UNFINISHED)
        return press

    def _next_ms(self) -> int:
        """The status line's clock ticks each second."""
        now_ms, ghost = self.run.game.now_ms, self._scene.ghost
        times = (self.run.next_ms, ghost.next_move_ms(now_ms) if ghost else None, now_ms - now_ms % 1000 + 1000)
        return min(t_ms for t_ms in times if t_ms is not None)

    def _steer(self, press: Press | None) -> None:
        if not self._scene.source.steerable:
            return
        if press and press.cell:  # a click, in the window's cells
            cell = self._scene.view.cell_at((press.cell[0], press.cell[1] - 1))
            press = press._replace(cell=cell) if cell else None
        controls = self._scene.console.controls
        self.run.steer(controls._replace(presses=(press,)) if press and press.name not in COMMANDS else controls)
        if self._hints:
            if press == Press("hint"):
                self._wants_hint = True
                self._scene.source.hinted.add(self._scene.match.board_id)
            out_of_time = slice_of_time()
            while self._wants_hint and not self.run.game.outcome and not out_of_time():
                if isinstance(hint := next(self._hints), Controls):
                    self.run.steer(controls._replace(presses=hint.presses))
                    self._wants_hint = False
