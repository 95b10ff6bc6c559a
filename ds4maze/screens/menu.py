"""The menu: the games, each ready to go on where the player left off, and the way to every other page."""

from enum import StrEnum, auto
from typing import TYPE_CHECKING, NamedTuple

from ds4maze import games
from ds4maze.engine.actions import Action
from ds4maze.engine.definition import SetupRequest
from ds4maze.engine.match import Match, next_seed
from ds4maze.engine.options import Option, OptionValue
from ds4maze.graphics.canvas import Canvas
from ds4maze.input.events import Change
from ds4maze.input.sources.source import Source
from ds4maze.play import feedback, menu_boards
from ds4maze.play.feedback import Light
from ds4maze.play.menu_boards import Offer
from ds4maze.play.options import PlayOptions
from ds4maze.screens.help import Control, show_game_help, show_help
from ds4maze.screens.menu_card import Card, Hints, draw_side
from ds4maze.screens.menu_panel import MenuPanel
from ds4maze.screens.preview import Preview
from ds4maze.widgets import bars
from ds4maze.widgets.console import Console
from ds4maze.widgets.dialog import SELECTION_STEPS
from ds4maze.widgets.menu_input import MenuInput
from ds4maze.widgets.wording import ARROW_GLYPHS, format_value, key_hints, with_keys

if TYPE_CHECKING:
    from ds4maze.screens.menu_page import MenuPage


class OtherItem(StrEnum):
    """The items of the menu that are not games."""

    RACE = auto()
    DAILY = auto()
    SCORES = auto()
    REPLAYS = auto()
    LEVELS = auto()
    SETTINGS = auto()
    QUIT = auto()


class RaceWish(NamedTuple):
    """The player has chosen Race. Its lobby opens on this game, with a board of this seed."""

    game: str
    seed: int


DESCRIPTIONS = {
    **games.GAMES,
    OtherItem.RACE: "Race your friends or the computer, up to four at once",
    OtherItem.DAILY: "Today's boards, the same for everybody",
    OtherItem.SCORES: "Your ten best on each board",
    OtherItem.REPLAYS: "Watch your last games and races, and your best runs",
    OtherItem.LEVELS: "Play the levels that you have made",
    OtherItem.SETTINGS: "Steering, graphics, sound and rumble",
    OtherItem.QUIT: "",
}
ITEMS = list(DESCRIPTIONS)

_CONTROLS = (
    Control("select", "{up}, {down}", "d-pad, tilt"),
    Control("play, open", "{act}", "Cross"),
    Control("a game's stages", "{left}", "d-pad, tilt"),
    Control("its free play", "{right}", "d-pad, tilt"),
    Control("back", "{back}", "Circle"),
)
_NAME_COLS = len(" DS4MAZE  ")  # in the status line


class Menu:
    """Lets the player choose a match, and remembers where they were between visits."""

    def __init__(self, console: Console, source: Source, options: PlayOptions) -> None:
        self._console = console
        self._source = source
        self._names_a_seed = options.names_a_seed  # then a press plays that seed's board, and not the campaign
        self._free_seed = options.first_seed()
        self._other_seed = next_seed(self._free_seed)  # for all else, so that it does not use up a named seed
        self._item = self._last_game = menu_boards.first_game(options)
        self._option_row: int | None = None  # the one in focus, once the player has gone right into free play
        self._values: dict[str, dict[str, OptionValue]] = {name: {} for name in games.GAMES}
        self._offer: Offer | None = None  # made ahead, so that the press which starts it shows at once
        self._page: MenuPage | None = None  # the one that the game in play was chosen on
        self._panel = MenuPanel(console, list(games.GAMES), list(OtherItem))
        self._preview = Preview(console)

    def run(self, last_played: Match | None = None) -> Match | RaceWish | None:
        """Returns what the player has chosen to play, or None for Quit."""
        if last_played:
            self._last_game = last_played.definition.name
            self._item = self._last_game if self._item in games.GAMES else self._item
        feedback.show_light(self._console.player.pad, Light.WAITING)
        if self._page and (match := self._run_page(self._page, last_played)):
            return match
        self._load_item()
        self._source.attach(self._console.player, self._console.wait)
        feedback.show_light(self._console.player.pad, Light.WAITING)
        return self._choose()

    def _choose(self) -> Match | RaceWish | None:
        console = self._console
        menu_input = MenuInput(console)
        while True:
            console.show(self._draw)
            kind = self._preview.step(menu_input.wait).kind
            if kind is Action.ACT and self._offer:
                self._take_seed()
                return self._offer.match
            if kind is Action.ACT and self._item is OtherItem.RACE:
                return RaceWish(self._last_game, self._take_seed())
            if kind is Action.ACT and self._item is OtherItem.QUIT:
                return None
            if kind is Action.ACT and self._item is OtherItem.SETTINGS:
                self._run_settings()
            elif kind is Action.HELP and self._offer:
                show_game_help(console, self._offer.match, draw_behind=lambda _: None)
            elif kind is Action.HELP:
                show_help(console, "menu", (), _CONTROLS, lambda _: None, on_wallpaper=True)
            elif kind is Action.ACT or (kind is Action.LEFT and self._offer and self._option_row is None):
                if match := self._run_page(self._new_page()):
                    return match
                self._load_item()
            else:
                self._move(kind)
                continue
            menu_input.reset()
            self._preview.resume()

    def _run_settings(self) -> None:
        # Imported late, since the first frame does not need it.
        from ds4maze.screens.settings import SettingsScreen

        SettingsScreen(self._console).run()

    def _take_seed(self) -> int:
        """Use up the seed of what is selected."""
        seed = self._request.seed
        if self._is_free_play:
            self._free_seed = next_seed(self._free_seed)
        else:
            self._other_seed = next_seed(self._other_seed)
        return seed

    def _new_page(self) -> "MenuPage":
        """The selected item's page, which for a game is its map."""
        # Imported late, since the first frame needs none of the pages.
        from ds4maze.screens import daily_page, menu_page, own_levels_page, replays, scores, stage_map_page

        pages: dict[str, type[MenuPage]] = {
            OtherItem.DAILY: daily_page.DailyPage,
            OtherItem.SCORES: scores.ScoresPage,
            OtherItem.REPLAYS: replays.ReplaysPage,
            OtherItem.LEVELS: own_levels_page.OwnLevelsPage,
        }
        self._other_seed = next_seed(self._other_seed)
        game = self._item if self._item in games.GAMES else self._last_game
        visit = menu_page.Visit(self._console, self._source, game, self._other_seed)
        return pages.get(self._item, stage_map_page.StageMapPage)(visit)

    def _run_page(self, page: "MenuPage", last_played: Match | None = None) -> Match | None:
        match = page.run(last_played)
        self._page = page if match else None
        return match

    @property
    def _is_free_play(self) -> bool:
        return self._names_a_seed or self._option_row is not None

    @property
    def _options(self) -> list[Option]:
        return menu_boards.menu_options(self._offer.match.definition) if self._offer else []

    @property
    def _request(self) -> SetupRequest:
        return SetupRequest(self._free_seed if self._is_free_play else self._other_seed, self._console.settings.tilt)

    def _move(self, kind: Action | Change) -> None:
        if self._option_row is not None:
            self._move_among_options(kind, self._option_row)
        elif kind is Action.UP or kind is Action.DOWN:
            self._select(ITEMS[(ITEMS.index(self._item) + SELECTION_STEPS[kind]) % len(ITEMS)])
        elif kind is Action.RIGHT and self._options:
            self._focus(0)
        elif (kind is Action.LEFT or kind is Action.RIGHT) and self._item not in games.GAMES:
            self._select(self._panel.item_beside(self._item, SELECTION_STEPS[kind]))

    def _move_among_options(self, kind: Action | Change, row: int) -> None:
        if kind is Action.BACK or (kind is Action.UP and row == 0):
            self._focus(None)
        elif kind is Action.UP or kind is Action.DOWN:
            self._option_row = min(row + SELECTION_STEPS[kind], len(self._options) - 1)
        elif kind is Action.LEFT or kind is Action.RIGHT:
            definition, values = games.load(self._item), self._values[self._item]
            option, step = self._options[row], SELECTION_STEPS[kind]
            self._values[self._item] = menu_boards.with_value(definition, values, option, step, self._request)
            self._make_offer()

    def _focus(self, option_row: int | None) -> None:
        self._option_row = option_row
        if not self._names_a_seed:
            self._make_offer()

    def _select(self, item: str) -> None:
        self._item = item
        self._load_item()

    def _load_item(self) -> None:
        """Show the selection at once, and only then load its game and the scores."""
        self._offer = None
        if self._item not in games.GAMES:
            self._preview.stop()
            return
        self._preview.show(None)
        self._console.show(self._draw)
        self._make_offer()

    def _make_offer(self) -> None:
        definition = games.load(self._item)
        if self._is_free_play:
            self._offer = menu_boards.free_offer(definition, self._values[self._item], self._request)
        else:
            self._offer = menu_boards.campaign_offer(definition, self._request)
        self._preview.show(self._offer.showing)

    def _draw(self, canvas: Canvas) -> None:
        player, settings = self._console.player, self._console.settings
        description = DESCRIPTIONS[self._item]
        if _NAME_COLS + len(description) > canvas.width:
            description = ""
        bars.draw_status_line(canvas, "ds4maze", description, bars.pad_label(player.pad))
        tilted = player.controls if player.pad.connected else None
        hints = key_hints(self._console.keys, Action.HELP, Action.QUIT)
        bars.draw_footer(canvas, player.pad, tilted, settings.tilt, hints)
        side = self._panel.draw(bars.board_area(canvas), self._item, has_focus=self._option_row is None)
        draw_side(self._console, side, self._preview, self._card())

    def _card(self) -> Card:
        options = [(option, self._value_in_words(option)) for option in self._options]
        hints = Hints(*(with_keys(hint, self._console.keys, ARROW_GLYPHS) for hint in self._hints()))
        return Card(self._item, DESCRIPTIONS[self._item], hints, self._offer, options, self._option_row)

    def _value_in_words(self, option: Option) -> str:
        if self._offer and option.name in self._offer.unused:
            return "-"
        return format_value(self._values[self._item].get(option.name, option.choices[0]))

    def _hints(self) -> Hints:
        pad = self._console.player.pad
        press = "Cross" if pad.connected and not pad.may_lack_buttons else "{act}"
        if self._item not in games.GAMES:
            return Hints("", f"{press} {'quits' if self._item is OtherItem.QUIT else 'opens'}", "{up}/{down} choose")
        if self._option_row is not None:
            return Hints("{up} games", f"{press} plays", "{left}/{right} change")
        return Hints(
            "{left} stages", f"{press} plays", "{right} options" if self._names_a_seed else "{right} free play"
        )
