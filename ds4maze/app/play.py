"""One game on screen: countdown, the loop, pauses and the result. It knows no game by name."""

import time
from argparse import Namespace
from collections.abc import Callable
from math import ceil

from ds4maze.app import dialogs, hud, recordings
from ds4maze.app.bindings import COMMANDS, INTERRUPTED, PLUGGED, UNPLUGGED
from ds4maze.app.clock import Clock
from ds4maze.app.console import Console
from ds4maze.app.ghost import Ghost
from ds4maze.app.hud import Line
from ds4maze.app.match import Match, show_score
from ds4maze.app.recordings import Recording, Shelf, Tape
from ds4maze.app.sources import Source
from ds4maze.engine.canvas import Canvas
from ds4maze.engine.controls import Controls, Press
from ds4maze.engine.game import Outcome
from ds4maze.engine.grid import Size
from ds4maze.engine.run import Hold, Run

AGAIN, NEXT, MENU = "Again", "Next", "Menu"
THINK_S = 0.001  # a search may keep the loop from its input for no longer


class Leave(Exception):
    """The player has chosen AGAIN or MENU in mid-game."""


def slice_of_time() -> Callable[[], bool]:
    until = time.perf_counter() + THINK_S
    return lambda: time.perf_counter() > until


class Play:
    def __init__(self, console: Console, match: Match, source: Source, args: Namespace) -> None:
        self.console, self.match, self.source, self.args = console, match, source, args
        self.game = match.start()
        self.view = match.kind.view(self.game)
        self.needed = Size(self.view.min_size.cols, self.view.min_size.rows + 2)
        self.key_hints = console.key_hints("pause", "help", "quit")
        self.ghost: Ghost | None = None
        self.hinted = self.wants_hint = False
        self.hints = match.kind.hints(self.game) if match.kind.hints else None

    def run(self, shelf: Shelf, rival: Recording | None) -> str:
        """Returns AGAIN, NEXT or MENU."""
        console, match, source = self.console, self.match, self.source
        console.show(self.draw, self.needed)  # before anything slow
        source.attach(console)
        if self.game.standing() and (rival := rival or (recordings.best(match) if source.steerable else None)):
            self.ghost = Ghost(rival)
        console.keyboard.latching = match.kind.rolling
        console.session.set_mouse(match.kind.mouse)
        try:
            self.count_down()
            run = Run(self.game, source.script(match.kind, self.game), self.args.max_ms)
            recent = recordings.recent_tape() if source.live else None
            with recordings.recording(match, run, shelf.tapes() + ([recent] if recent else [])):
                self.loop(run)
        except Leave as leave:
            return str(leave)
        finally:
            console.keyboard.latching = False
            console.keyboard.let_go()
            console.session.set_mouse(False)
        return self.show_result(recent)

    def loop(self, run: Run) -> None:
        """Sleep until input or the next timer, play up to that moment, and draw."""
        console, game, source = self.console, self.game, self.source
        clock = Clock(1 if source.live else self.args.speed)
        hold: Hold | None = None
        press: Press | None = None
        console.pad.light("playing")
        while True:
            if source.steerable:
                run.steer(console.controls._replace(presses=self.for_game(press)))
            if self.wants_hint:
                self.think_of_hint(run)
            if game.cues:
                console.pad.play(game.cues)
                game.cues.clear()
            if source.live and source.spent:
                source.check()
                game.end(Outcome.UNFINISHED)
            if game.outcome:
                return
            if self.obey(press):
                console.pad.light("playing")
                clock.set(game.now_ms)
            console.show(self.draw, self.needed)
            if run.recorder:  # only now, since the player is waiting for the frame
                run.recorder.flush()

            due_ms = self.next_ms(run)
            due_s = clock.seconds_until(due_ms)
            press = console.wait(0 if self.wants_hint or hold is Hold.THINKING else None if hold else due_s)
            if source.live:  # a pipe may prove to be live only now
                run.drop_script()
            if hold:
                clock.set(game.now_ms)
            now_ms = clock.read()
            if source.live and not press and now_ms >= due_ms:  # so that the timer that woke us feels the newest tilt
                run.advance(due_ms - 1)
                run.steer(console.controls)
            hold = run.advance(now_ms, slice_of_time())

    def next_ms(self, run: Run) -> int:
        now_ms = self.game.now_ms
        times = (run.next_ms, self.ghost.next_move_ms(now_ms) if self.ghost else None, now_ms - now_ms % 1000 + 1000)
        return min(t_ms for t_ms in times if t_ms is not None)

    def for_game(self, press: Press | None) -> tuple[Press, ...]:
        if not press or press.name in COMMANDS:
            return ()
        if press.name == "hint" and self.hints:
            self.hinted = self.wants_hint = True
        if press.cell:  # a click, on the screen's cell
            cell = self.view.cell_at((press.cell[0], press.cell[1] - 1))
            return (press._replace(cell=cell),) if cell else ()
        return (press,)

    def think_of_hint(self, run: Run) -> None:
        out_of_time = slice_of_time()
        while self.hints and self.wants_hint and not self.game.outcome and not out_of_time():
            if isinstance(hint := next(self.hints), Controls):
                run.steer(self.console.controls._replace(presses=hint.presses))
                self.wants_hint = False

    def obey(self, press: Press | None) -> bool:
        """Act on a command. True if the game stood still meanwhile."""
        name = press.name if press else ""
        if name == "restart":
            raise Leave(AGAIN)
        if name == "help":
            self.help()
        elif name in ("pause", "back", INTERRUPTED, UNPLUGGED) or not self.console.fits(self.needed):
            self.pause(name)
        else:
            return False
        if not self.console.session.has_releases:
            self.console.keyboard.let_go()
        return True

    def help(self) -> None:
        kind = self.match.kind
        dialogs.show_help(self.console, self.draw_hidden, kind.name, dialogs.game_help(self.console, kind))

    def pause(self, cause: str) -> None:
        console = self.console
        console.pad.light("waiting")
        while not console.fits(self.needed):
            console.show(self.draw, self.needed)
            console.wait(None)
        lines: list[Line] = [("Paused", "bold cyan")]
        shortcuts = {
            "pause": "Resume",
            "back": "Resume",
            "restart": "Restart",
            "help": "Help",
            UNPLUGGED: UNPLUGGED,
        }
        if cause == UNPLUGGED:
            lines += [("The pad is disconnected or has gone silent.", "orange")]
            lines += [("Reconnect it, or carry on with the keyboard.", "")]
            shortcuts[PLUGGED] = PLUGGED
        choices = ["Resume", "Restart", "Help", *self.ways_out()]
        selected = 3 if cause == "back" else 0
        answer = dialogs.choose(console, self.draw_hidden, lines, choices, shortcuts, selected=selected)
        if answer in ("Restart", MENU):
            raise Leave(MENU if answer == MENU else AGAIN)
        if answer == "Help":
            self.help()
        if answer in ("Help", UNPLUGGED):
            self.pause(UNPLUGGED if answer == UNPLUGGED else cause)
        elif answer == PLUGGED:
            self.count_down()

    def ways_out(self) -> list[str]:
        return [MENU, "Quit"] if type(self.source) is Source else ["Quit"]

    def count_down(self) -> None:
        """Meanwhile the player settles on a way of holding the pad, which then counts as level."""
        console, source = self.console, self.source
        left_s: float = self.args.countdown

        def draw(canvas: Canvas) -> None:
            self.draw(canvas)
            if left_s > 0:
                advice = "Hold the pad as you like" if console.pad.connected else f"{console.key_for('act')} starts now"
                lines = [(f"Get ready: {ceil(left_s)}", "bold yellow"), (advice, "grey")]
            else:
                lines = [("Waiting for the log on the pipe", "grey")]
            hud.box(canvas, lines, top=canvas.height - 6)

        console.pad.light("waiting")
        while left_s > 0 or not source.ready:
            console.show(draw, self.needed)
            started = time.monotonic()
            press = console.wait((left_s % 1 or 1) if left_s > 0 else None)
            left_s = 0 if press == Press("act") else left_s - min(time.monotonic() - started, 1.1)
            source.check()
            if not source.spent:
                self.obey(press)
        source.check()
        console.pad.hand.level()

    def show_result(self, recent: Tape | None) -> str:
        console, game, match = self.console, self.game, self.match
        console.pad.light(str(game.outcome))
        if game.outcome is Outcome.UNFINISHED:
            reason = "Time is up." if game.now_ms == self.args.max_ms else "The input ended before the game did."
            headline, detail = "Unfinished", reason
        else:
            headline, detail = self.view.verdict()
        won = game.outcome is Outcome.WON
        lines = [(headline, "bold green" if won else "bold orange"), (detail, ""), self.score_line(recent)]
        onward = [NEXT] if match.following is not None else []
        choices = [] if self.source.spent else [*onward, AGAIN] if won else [AGAIN]
        choices += self.ways_out()
        shortcuts = {"back": self.ways_out()[0]} | ({} if self.source.spent else {"restart": AGAIN})
        lines = [line for line in lines if line[0]] + [(f"{match.label}, seed {match.seed}", "grey")]
        return dialogs.choose(console, self.draw, lines, choices, shortcuts, at_bottom=True)

    def score_line(self, recent: Tape | None) -> Line:
        """Saves the score, if it counts."""
        from ds4maze.app import scores

        match, score = self.match, self.game.score()
        best = scores.best_of(match, scores.bests())
        words = [] if score is None else [f"Score {show_score(score, match.kind.unit)}"]
        if recent and score is not None and self.game.outcome is not Outcome.UNFINISHED and not self.hinted:
            scores.add(match, score)
            recordings.keep_if_best(match, score, recent)
            if score and (best is None or (score < best if match.kind.better == "lower" else score > best)):
                return f"{words[0]}: a new best!", "bold yellow"
        words += ["(hinted)"] * self.hinted + ([] if best is None else [f"Best {show_score(best, match.kind.unit)}"])
        return "   ".join(words), ""

    def draw(self, canvas: Canvas, covered_rows: int = 0) -> None:
        """Where the board can spare the rows that a dialog covers, it moves out from under it."""
        area = hud.board_area(canvas)
        if area.height - covered_rows >= self.view.min_size.rows:
            area = area.part(0, 0, area.width, area.height - covered_rows)
        self.view.draw(area, self.ghost.follow(self.game) if self.ghost else None)
        self.draw_hidden(canvas)

    def draw_hidden(self, canvas: Canvas, covered_rows: int = 0) -> None:
        """Everything but the board, which a paused player must not study."""
        console, source = self.console, self.source
        status = [
            hud.minutes(self.game.now_ms),
            self.view.status(),
            *([self.ghost.status()] if self.ghost else []),
        ]
        hud.status_line(canvas, self.match.kind.name, "  ".join(status), source.label or hud.source_label(console))
        tilted = console.controls if console.pad.connected else self.game.controls if source.label else None
        hud.footer(canvas, console, tilted, self.key_hints)
