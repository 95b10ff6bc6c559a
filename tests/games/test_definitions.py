import pytest

from ds4maze import games
from ds4maze.engine.definition import SetupRequest
from ds4maze.engine.match import make_match

every_game = pytest.mark.parametrize("name", games.GAMES)


def chosen(definition, option, choice):
    """The match that the menu makes when one option has this choice."""
    if option.name == "level" and choice:
        choice = definition.bundled_levels()[choice]
    return make_match(definition, definition.make_options(**{option.name: choice}), SetupRequest(seed=1))


def menu_options(definition):
    options = [option for option in definition.options if option.choices]
    assert options
    return options


@every_game
def test_a_definition_has_its_packages_name(name):
    assert games.load(name).name == name


@every_game
def test_each_option_names_a_field_of_its_own(name):
    definition = games.load(name)
    names = [option.name for option in definition.options]
    assert set(names) <= set(definition.make_options._fields)
    assert len(set(names)) == len(names)


@every_game
def test_each_menu_choice_makes_a_different_setup_that_can_be_played(name):
    definition = games.load(name)
    for option in menu_options(definition):
        matches = [chosen(definition, option, choice) for choice in option.choices]
        assert len({match.setup for match in matches}) == len(option.choices), option.flag
        assert len({match.label for match in matches}) == len(option.choices), option.flag
        for match in matches:
            assert type(match.setup) is definition.setup_type
            assert match.start().outcome is None


@every_game
def test_the_first_menu_choice_is_the_default(name):
    definition = games.load(name)
    default = make_match(definition, definition.make_options(), SetupRequest(seed=1))
    for option in menu_options(definition):
        first = chosen(definition, option, option.choices[0])
        assert (first.setup, first.label) == (default.setup, default.label), option.flag
