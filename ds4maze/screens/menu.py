"""The menu: a list of the games, the main options of the selected one, its best score and a preview of it."""

from enum import StrEnum, auto

from ds4maze import games
from ds4maze.engine.actions import Action
from ds4maze.engine.definition import SetupRequest
from ds4maze.engine.match import Match, make_match, next_seed
from ds4maze.engine.options import Option, OptionValue
from ds4maze.graphics.canvas import Canvas
from ds4maze.input.events import Change
from ds4maze.input.sources.source import Source
from ds4maze.play import feedback
from ds4maze.play.feedback import Light
from ds4maze.screens.help import show_game_help
from ds4maze.screens.menu_panel import Details, Item, MenuPanel
from ds4maze.screens.preview import Preview
from ds4maze.screens.settings import SettingsScreen
from ds4maze.storage import scores
from ds4maze.storage.level_files import load_options
from ds4maze.widgets import bars
from ds4maze.widgets.console import Console
from ds4maze.widgets.dialog import SELECTION_STEPS
from ds4maze.widgets.menu_input import MenuInput
from ds4maze.widgets.wording import ARROW_GLYPHS, format_score, format_value, key_hints, with_keys


class OtherItem(StrEnum):
    """The items of the menu that are not games."""

    SETTINGS = auto()
    QUIT = auto()


DESCRIPTIONS = {**games.GAMES, OtherItem.SETTINGS: "Steering, graphics, sound and rumble", OtherItem.QUIT: ""}
ITEMS = list(DESCRIPTIONS)

ITEMS_HINT = "{up} {down} choose   {right} options"
OPTIONS_HINT = "{left} {right} change   {up} games"
OTHER_ITEMS_HINT = "{up} {down} choose"
VERBS: dict[str, str] = {OtherItem.SETTINGS: "opens", OtherItem.QUIT: "quits"}  # for what choosing the item does
_NAME_COLS = len(" DS4MAZE  ")  # in the status line


class Menu:
    """Lets the player choose a match, and remembers their choices between visits.

    `seed` is the first board's, and `game` is the one that is selected at first.
    """

    def __init__(self, console: Console, source: Source, seed: int, game: str | None = None) -> None:
        self._console = console
        self._source = source
        self._seed = seed
        self._item = game or ITEMS[0]
        self._option_row: int | None = None  # the one in focus, once the player has gone right into the options
        self._values: dict[str, dict[str, OptionValue]] = {name: {} for name in games.GAMES}
        items = [Item(name.capitalize(), DESCRIPTIONS[name], name in games.GAMES) for name in ITEMS]
        self._panel = MenuPanel(console, items)
        self._preview: Preview | None = None  # of the game that was last selected
        # While a game is selected:
        self._match: Match | None = None  # made ahead, so that the press which starts it shows at once
        self._best = ""

    def run(self) -> Match | None:
        """Returns the match that the player has chosen, or None for Quit."""
        console = self._console
        self._load_item()
        self._source.attach(console.player, console.wait)
        feedback.show_light(console.player.pad, Light.WAITING)
        menu_input = MenuInput(console)
        while True:
            console.show(self._draw)
            event = self._preview.step(menu_input.wait) if self._preview else menu_input.wait(None)
            if event.kind is Action.ACT and self._item is OtherItem.QUIT:
                return None
            if event.kind is Action.ACT and self._item is OtherItem.SETTINGS:
                SettingsScreen(console).run()
                menu_input.reset()
            elif event.kind is Action.ACT:
                self._seed = next_seed(self._seed)
                return self._match
            elif event.kind is Action.HELP and self._match:
                show_game_help(console, self._match, draw_behind=lambda _: None)
                menu_input.reset()
            elif self._option_row is None:
                self._move_among_items(event.kind)
            else:
                self._move_among_options(event.kind, self._option_row)

    @property
    def _options(self) -> list[Option]:
        """The selected game's options that the menu offers."""
        if self._item not in games.GAMES:
            return []
        return [option for option in games.load(self._item).options if option.choices]

    def _value_of(self, option: Option) -> OptionValue:
        return self._values[self._item].get(option.name, option.choices[0])

    def _move_among_items(self, kind: Action | Change) -> None:
        if kind is Action.UP or kind is Action.DOWN:
            self._item = ITEMS[(ITEMS.index(self._item) + SELECTION_STEPS[kind]) % len(ITEMS)]
            self._load_item()
        elif kind is Action.RIGHT and self._options:
            self._option_row = 0

    def _move_among_options(self, kind: Action | Change, row: int) -> None:
        if kind is Action.BACK or (kind is Action.UP and row == 0):
            self._option_row = None
        elif kind is Action.UP or kind is Action.DOWN:
            self._option_row = min(row + SELECTION_STEPS[kind], len(self._options) - 1)
        elif kind is Action.LEFT or kind is Action.RIGHT:
            option = self._options[row]
            index = option.choices.index(self._value_of(option)) + SELECTION_STEPS[kind]
            self._values[self._item][option.name] = option.choices[index % len(option.choices)]
            self._load_item()

    def _load_item(self) -> None:
        """Start the preview, make the match and fetch the best score, for an item or options that have changed."""
        is_game = self._item in games.GAMES
        other_seed = self._seed ^ 1  # so that the preview does not give the player's board away
        if is_game:
            self._preview = Preview(self._console, self._make_match(other_seed))
        elif self._preview:
            self._preview.stop()
        self._match = None
        self._best = ""
        self._console.show(self._draw)  # before the slow part
        if is_game:
            self._match = self._make_match(self._seed)
            best = scores.best_of(self._match)
            self._best = "No best yet" if best is None else f"Best {format_score(best, self._match.scoring.unit)}"

    def _make_match(self, seed: int) -> Match:
        definition = games.load(self._item)
        options = load_options(definition, self._values[self._item])
        return make_match(definition, options, SetupRequest(seed, self._console.settings.tilt))

    def _draw(self, canvas: Canvas) -> None:
        player, settings = self._console.player, self._console.settings
        description = DESCRIPTIONS[self._item]
        if _NAME_COLS + len(description) > canvas.width:
            description = ""
        bars.draw_status_line(canvas, "ds4maze", description, bars.pad_label(player.pad))
        tilted = player.controls if player.pad.connected else None
        hints = key_hints(self._console.keys, Action.HELP, Action.QUIT)
        bars.draw_footer(canvas, player.pad, tilted, settings.tilt, hints)
        area = bars.board_area(canvas)
        if self._preview:
            left = self._panel.layout_for(area).cols + 1
            even_width = (area.width - left) // 2 * 2  # a board's cells are two columns wide
            self._preview.draw(area.part(left, 0, even_width, area.height))
        self._panel.draw(area, ITEMS.index(self._item), self._details())

    def _details(self) -> Details:
        options = [(option.name, format_value(self._value_of(option))) for option in self._options]
        keys = self._console.keys
        arrows = ITEMS_HINT if self._option_row is None else OPTIONS_HINT
        if self._item not in games.GAMES:
            arrows = OTHER_ITEMS_HINT
        press = "{act}" if self._console.player.pad.may_lack_buttons else "{act} or Cross"
        verb = VERBS.get(self._item, "plays")
        hints = with_keys(arrows, keys, ARROW_GLYPHS), with_keys(f"{press} {verb}", keys)
        return Details(options, self._option_row, self._best, hints)
