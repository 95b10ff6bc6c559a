"""The boards that the lobby offers: each game's free play, and the board that the command line named."""

from typing import NamedTuple

from ds4maze import games
from ds4maze.engine.definition import SetupRequest, SomeDefinition
from ds4maze.engine.match import Match, make_match
from ds4maze.engine.options import Option, OptionValue
from ds4maze.graphics.geometry import Size
from ds4maze.play import menu_boards
from ds4maze.play.menu_boards import Showing

GAME = "game"
BOARD = "board"  # chooses between the named board and free play
FREE_PLAY = "free play"

# Where a game's usual board is too long or too short for a race, or is the same every time.
_FIRST_VALUES: dict[str, dict[str, OptionValue]] = {
    "slider": {"size": Size(3, 3)},
    "labyrinth": {"random": True, "stage": 4},
}
_UNFIT_OPTION = "lab"  # its maze may have no way through
_BOARD_MEANING = "The board that the command line named, or free play"
_GAMES_IN_STAGES = ("breakout", "labyrinth")  # their free play has stages too, so the lobby offers those


class Choice(NamedTuple):
    """One thing about the board that can be changed."""

    name: str
    value: OptionValue
    meaning: str
    is_used: bool = True  # otherwise it means nothing beside the other values


def usual_race(game: str, request: SetupRequest) -> Match:
    """What the lobby first offers for a game, where no board was named."""
    return menu_boards.free_match(games.load(game), _FIRST_VALUES.get(game, {}), request)


class LobbyBoards:
    """Remembers what was chosen for each game, from one race to the next."""

    def __init__(self, first_offer: Match) -> None:
        self.game = first_offer.definition.name
        self._values = {name: dict(_FIRST_VALUES.get(name, {})) for name in games.GAMES}
        self._named: Match | None = None  # the first offer, unless free play can make it too
        self._wants_named = False
        self.start_from(first_offer)

    def start_from(self, match: Match) -> None:
        """Offer boards like this one, which is of the game that is chosen."""
        values: dict[str, OptionValue] = {}
        for option in _options_of(match.definition):
            value = getattr(match.options, option.name)
            if value in option.choices[1:]:
                values[option.name] = value
        request = SetupRequest(match.seed, match.setup.tilt)
        is_possible = menu_boards.can_be_played(match.definition, values, request)
        if is_possible and menu_boards.free_match(match.definition, values, request).setup == match.setup:
            self._values[self.game] = values
            self._wants_named = False
        else:
            self._named = match
            self._wants_named = True

    def match(self, request: SetupRequest) -> Match:
        if self._named and self._is_on_named:
            assert self._named.options is not None, "a race is never on a recording's board"
            return make_match(self._named.definition, self._named.options, request)
        return menu_boards.free_match(games.load(self.game), self._values[self.game], request)

    def showing(self, request: SetupRequest) -> Showing:
        """For the preview: another board of the kind. One that no seed changes is not played, to give no way away."""
        match = self.match(menu_boards.with_other_seed(request))
        return Showing(match, plays=match.is_seeded)

    def choices(self, request: SetupRequest) -> list[Choice]:
        definition, values = games.load(self.game), self._values[self.game]
        choices = [Choice(GAME, self.game.capitalize(), games.GAMES[self.game])]
        if self._named and self._named.definition.name == self.game:
            name = menu_boards.board_name(definition.campaign, self._named.label)
            choices.append(Choice(BOARD, name if self._wants_named else FREE_PLAY, _BOARD_MEANING))
        if self._is_on_named:
            return choices
        unused = menu_boards.unused_options(definition, values, request)
        for option in _options_of(definition):
            value = values.get(option.name, option.choices[0])
            choices.append(Choice(option.name, value, menu_boards.meaning_of(option), option.name not in unused))
        return choices

    def change(self, name: str, step: int, request: SetupRequest) -> None:
        """Move one of the choices to its next value, or to the one before."""
        if name == GAME:
            names = list(games.GAMES)
            self.game = names[(names.index(self.game) + step) % len(names)]
        elif name == BOARD:
            self._wants_named = not self._wants_named
        else:
            definition = games.load(self.game)
            option = next(option for option in _options_of(definition) if option.name == name)
            self._values[self.game] = menu_boards.with_value(definition, self._values[self.game], option, step, request)

    @property
    def _is_on_named(self) -> bool:
        return self._wants_named and self._named is not None and self._named.definition.name == self.game


def _options_of(definition: SomeDefinition) -> list[Option]:
    options = [option for option in menu_boards.menu_options(definition) if option.name != _UNFIT_OPTION]
    if definition.name in _GAMES_IN_STAGES:
        numbers = tuple(stage.number for stage in definition.campaign.stages)
        options.append(Option("--stage", "later stages are harder", choices=numbers))
    return options
