"""The menu: the games, their main options, and the autopilot showing off the one selected."""

from typing import Any

from ds4maze import games
from ds4maze.app import dialogs, hud
from ds4maze.app.clock import Clock, slice_of_time
from ds4maze.app.console import Console, Quit
from ds4maze.app.match import deal, first_seed, show_score
from ds4maze.app.sources import Source
from ds4maze.engine.match import Match, next_seed
from ds4maze.engine.options import Option
from ds4maze.engine.run import Run
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.styles import RAINBOW

ITEMS = (*games.GAMES, "settings", "quit")
BLURBS = {**games.GAMES, "settings": "Tolerance, sensitivity, rumble and theme", "quit": ""}
PANEL = 33  # columns
LOGO = (
    ("█▀▄", "█▀▀", "█ █", "█▄ ▄█", "▄▀▄", "▀▀█", "█▀▀"),
    ("█ █", "▀▀█", "▀▀█", "█ ▀ █", "█▀█", "▄▀ ", "█▀ "),
    ("▀▀ ", "▀▀▀", "  ▀", "▀   ▀", "▀ ▀", "▀▀▀", "▀▀▀"),
)


class Preview:
    def __init__(self, match: Match) -> None:
        self.match = match
        self._restart()

    def _restart(self) -> None:
        self.game = self.match.start()
        self.view = self.match.definition.view(self.game)
        self._run = Run(self.game, self.match.definition.autopilot(self.game))
        self._clock = Clock()

    def advance(self) -> float:
        """Returns the seconds until it next needs to."""
        if self.game.outcome:
            self._restart()
        if self._run.advance(self._clock.read(), slice_of_time()):
            self._clock.set(self.game.now_ms)
            return 0
        return 1.5 if self.game.outcome else self._clock.seconds_until(self._run.next_ms or 0)


class Menu:
    _dealt: Match

    def __init__(self, console: Console, source: Source) -> None:
        self._console, self._source = console, source
        self._seed = first_seed(source.args)
        self._item = 0
        self._option: int | None = None  # the row in focus, once the player has gone right, into the options
        self._chosen: dict[str, dict[str, Any]] = {name: {} for name in games.GAMES}
        self._preview: Preview | None = None
        self._best = ""

    @property
    def _name(self) -> str:
        return ITEMS[self._item]

    @property
    def _options(self) -> list[Option]:
        return [option for option in games.load(self._name).options if option.choices] if self._preview else []

    def run(self) -> Match:
        console = self._console
        self._show_item()
        self._source.attach(console)
        console.pad.light("waiting")
        console.enter_menu()
        while True:
            due_s = self._preview.advance() if self._preview else None
            console.show(self._draw)
            press = console.wait_in_menu(due_s)
            if press and press.name == "act" and self._preview:
                self._seed = next_seed(self._seed)
                return self._dealt
            if press:
                self._obey(press.name)

    def _obey(self, action: str) -> None:
        step = -1 if action in ("up", "left") else 1
        match action, self._option:
            case "act", _ if self._name == "quit":
                raise Quit
            case "act", _:
                from ds4maze.app.settings_screen import edit_settings

                edit_settings(self._console)
            case "help", _ if self._preview:
                text = dialogs.game_help(self._console, self._preview.match.definition)
                dialogs.show_help(self._console, lambda *_: None, self._name, text)
            case "up" | "down", None:
                self._item = (self._item + step) % len(ITEMS)
                self._show_item()
            case "right", None if self._options:
                self._option = 0
            case "up" | "down", int(row):
                self._option = min(row + step, len(self._options) - 1) if row + step >= 0 else None
            case "left" | "right", int(row):
                option, chosen = self._options[row], self._chosen[self._name]
                index = option.choices.index(chosen.get(option.name, option.choices[0]))
                chosen[option.name] = option.choices[(index + step) % len(option.choices)]
                self._show_item()
            case "back", _:
                self._option = None

    def _deal(self, seed: int) -> Match:
        return deal(games.load(self._name), seed, self._chosen[self._name], self._console.settings.tilt)

    def _show_item(self) -> None:
        """The preview plays another board than the player will get."""
        self._preview = Preview(self._deal(self._seed ^ 1)) if self._name in games.GAMES else None
        self._best = ""
        self._console.show(self._draw)  # before the scores are fetched
        if self._preview:
            from ds4maze.app import scores

            match = self._dealt = self._deal(self._seed)  # now, so that the press that starts it shows at once
            best = scores.best_of(match)
            self._best = "No best yet" if best is None else f"Best {show_score(best, match.definition.unit)}"

    def _draw(self, canvas: Canvas) -> None:
        console = self._console
        hud.status_line(canvas, "ds4maze", BLURBS[self._name], hud.source_label(console))
        hints = console.key_hints("help", "quit")
        hud.footer(canvas, console, console.controls if console.pad.connected else None, hints)
        area = hud.board_area(canvas)
        panel = area.part(0, max(0, (area.height - 22) // 2), PANEL, area.height)
        roomy = area.height >= 20
        y = self._draw_logo(panel) if roomy else 0
        for index, name in enumerate(ITEMS):
            _draw_row(panel, y + index, name.capitalize(), index == self._item, self._option is None)
        y += len(ITEMS) + roomy
        for index, option in enumerate(self._options):
            shown = hud.show_value(self._chosen[self._name].get(option.name, option.choices[0]))
            _draw_row(panel, y + index, f"{option.name:11}◄ {shown} ►", index == self._option, True)
        if self._preview:
            panel.text(4, y + 3, self._best, "yellow")
            way = "← → change   ↑ games" if self._option is not None else "↑ ↓ choose   → options"
            panel.text(4, y + 5, way, "grey")
            panel.text(4, y + 6, f"{console.key_for('act')} or Cross plays", "grey")
            stage, view = area.part(PANEL, 0, (area.width - PANEL) // 2 * 2, area.height), self._preview.view
            if stage.width >= view.min_size.cols and stage.height >= view.min_size.rows:
                view.draw(stage)

    def _draw_logo(self, panel: Canvas) -> int:
        for y, letters in enumerate(LOGO if not panel.ascii_only else [list("  DS4MAZE")], 1):
            x = 2
            for letter, colour in zip(letters, RAINBOW, strict=False):
                x = panel.text(x, y, letter, colour) + 1
        return 5


def _draw_row(panel: Canvas, y: int, text: str, selected: bool, in_focus: bool) -> None:
    style = "bold ink on yellow" if selected and in_focus else "bold" if selected else ""
    panel.text(2, y, f"{'►' if selected else ' '} {text}".ljust(PANEL - 6), style)
