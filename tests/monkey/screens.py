"""Names the screens, tells which one is drawing, and lists the routes that lead to them all."""

import sys
from typing import NamedTuple

from ds4maze import games
from ds4maze.screens.menu import ITEMS

PADS_JOIN = "two pads join"  # a step of a route
WAITING = "waiting"  # the box that shows during slow work. It has no route, since the work is not always slow

# A screen is known by a function that is running while it draws, or by the class of that function's `self`.
_BY_CALLER = {
    "Menu": "menu",
    "StageMapPage": "stage map",
    "DailyPage": "daily",
    "ScoresPage": "scores",
    "TenBestPage": "ten best",
    "ReplaysPage": "replays",
    "OwnLevelsPage": "own levels",
    "SettingsScreen": "settings",
    "show_help": "help",
    "screens.countdown.count_down": "countdown",
    "GameScreen": "game",
    "screens.pause_dialog.ask_while_paused": "pause",
    "show_result": "result",
    "ReplayScreen": "replay",
    "LobbyScreen": "lobby",
    "_show_countdown": "race countdown",
    "RaceScreen": "race",
    "RacePause": "race pause",
    "show_podium": "podium",
    "watch_race": "side by side",
    "MonitorScreen": "monitor",
}
SCREENS = (set(_BY_CALLER.values()) - {"game"}) | set(games.GAMES)


def screen_that_is_drawing():
    frame = sys._getframe(1)
    while frame:
        module, function = frame.f_globals["__name__"].removeprefix("ds4maze."), frame.f_code.co_name
        if module == "widgets.waiting":
            return WAITING
        if module.startswith("screens."):
            owner = frame.f_locals.get("self")
            for caller in (f"{module}.{function}", function, type(owner).__name__):
                name = _BY_CALLER.get(caller)
                if name == "game":
                    return owner.display.match.definition.name
                if name:
                    return name
        frame = frame.f_back
    raise AssertionError("the monkey has no name for this screen: give it one, and a route")


class Route(NamedTuple):
    """A command line, and the steps from its start: keys, screens to wait for, and seconds to wait."""

    line: str
    steps: tuple


def routes(dice):
    """In an order in which the earlier ones leave the scores and recordings that the later ones show."""
    first, second = dice.sample(list(games.GAMES), 2)
    timed = dice.choice(["maze", "snake", "breakout", "labyrinth"])
    short = f"--max-ms {dice.choice([800, 1500])}"
    return [
        Route(f"{timed} --countdown 1", ("countdown", timed, "p", "pause", "?", "help", "escape")),
        *(Route(f"{game} {_some_board(game, dice)} --countdown 0", (game,)) for game in games.GAMES),
        Route(f"{timed} {short} --countdown 0", ("result",)),
        Route("replay --last", ("replay",)),
        Route("maze --level LEVELS/maze/long.txt --countdown 0", ("result", 4.0, "r", "maze")),  # its ghost
        Route("slider --size 2x2 --countdown 0", ("slider", *["left", "up", "right", "down"] * 3, "result")),
        Route(f"{first} {_some_board(first, dice)} --input autopilot --speed 4 --max-ms 20000", ()),
        Route(f"{second} {_some_board(second, dice)} --players 3 --input autopilot --max-ms 4000", ()),
        Route(f"{first} {_some_board(first, dice)} --players {dice.randint(2, 4)} --countdown 0", ("lobby",)),
        Route(
            f"{timed} --players 2 --countdown 1", ("lobby", PADS_JOIN, "p", "race countdown", "race", "p", "race pause")
        ),
        Route(
            f"{second} --players {_seats(second, dice)} {short} --countdown 0",
            ("lobby", "enter", "p", "race", "podium"),
        ),
        Route("replay LAST_RACE", ("side by side",)),
        Route("--countdown 0", ("menu", "left", "stage map")),
        _from_menu("race", "lobby", PADS_JOIN, "p", "race"),
        _from_menu("daily", "daily"),
        _from_menu("levels", "own levels"),
        _from_menu("scores", "scores", "enter", "ten best"),
        _from_menu("replays", "replays"),
        _from_menu("settings", "settings"),
        Route("monitor", ("monitor",)),
    ]


def _from_menu(item, *steps):
    """With a seed, the menu opens on the first game."""
    ups = ["up"] * (len(ITEMS) - ITEMS.index(item))
    return Route("--seed 1 --countdown 0 --max-ms 2500", ("menu", *ups, "enter", *steps))


def _seats(game, dice):
    """As many as can start a race at 80 x 24."""
    return min(dice.randint(2, 4), 2 if game == "breakout" else 4)


def _some_board(game, dice):
    boards = ["", f"--stage {dice.randint(1, len(games.load(game).campaign.stages))}"]
    if game == "slider":
        boards += ["--size 2x2", "--size 3x2 --cursor"]
    else:
        boards += [f"--level LEVELS/{game}/{name}" for name in ("迷路.txt", "long.txt")]
    return dice.choice(boards)
