"""The computer's runs and those of model players, each alone on a board, to be compared as a race would.

A `first_time_*` model stands for someone new to a game, and a `practised_*` one for someone who knows it. Each takes a
match and a seed, and gives the game that it played.
"""

from ds4maze.engine.actions import Action
from ds4maze.engine.controls import tap
from ds4maze.engine.game import Outcome
from ds4maze.engine.run import Run
from ds4maze.play.race.computer import computer
from ds4maze.play.race.contest import POINTS_LIMIT_MS
from ds4maze.play.race.ranking import is_for_points, places
from tests.support import breakout_players, hand_players, labyrinth_player, snake_hand
from tests.support.hand import ModelHand
from tests.support.hand_play import HandPlay
from tests.support.maze_player import MazePlayer
from tests.support.slider_method import moves_by_method

LONGEST_MS = 3_600_000
LABYRINTH_LIMIT_MS = 180_000
CASUAL_SLIDE_MS = 2000  # these two are assumed, and include the time to think
PRACTISED_SLIDE_MS = 500
PRACTISED_ROLLER = labyrinth_player.Style(speed=330, caution=0.5, guard_gap=0.6)


def limit_ms(match):
    return POINTS_LIMIT_MS if is_for_points(match.scoring) else LONGEST_MS


def computer_run(match, strength, seat=0):
    game = match.start()
    return Run(game, computer(match, game, strength, seat), limit_ms(match))


def computer_game(match, strength, seat=0):
    run = computer_run(match, strength, seat)
    run.advance(run.max_ms)
    return run.game


def beats(match, game, other):
    return places([game, other], match.scoring) == [1, 2]


class MazeRacer(MazePlayer):
    """It leaves the gems even when it is keen, and plays a maze of walls alone too."""

    def __init__(self, match, seed, keen):
        super().__init__(match, seed, keen)
        self._limit_ms = limit_ms(match)
        if not hasattr(self.game, "quickened"):
            self.game.quickened = lambda delay_ms: delay_ms

    def _decide(self):
        if self.game.now_ms >= self._limit_ms:
            self.game.end(Outcome.UNFINISHED)
        super()._decide()

    def _plan(self, maze):
        keen, self._keen = self._keen, False
        route = super()._plan(maze)
        self._keen = keen
        return route


def first_time_maze(match, seed):
    return MazeRacer(match, seed, keen=False).play()


def practised_maze(match, seed):
    return MazeRacer(match, seed, keen=True).play()


def first_time_labyrinth(match, seed):
    play = labyrinth_player.QuickPlay(ModelHand(seed), match)
    return labyrinth_player.Player(play).play_until(LABYRINTH_LIMIT_MS)


def practised_labyrinth(match, seed):
    play = labyrinth_player.QuickPlay(ModelHand(seed), match)
    return labyrinth_player.Player(play, PRACTISED_ROLLER, knows_board=True).play_until(LABYRINTH_LIMIT_MS)


def first_time_snake(match, seed):
    play = _hand_play(match, seed)
    hand_players.play_snake(play, bites=1000, ms=POINTS_LIMIT_MS)
    return play.game


def practised_snake(match, seed):
    play = _hand_play(match, seed)
    snake_hand.play_stage(play, seed, wants_stars=True)
    return play.game


def first_time_breakout(match, seed):
    play = _hand_play(match, seed)
    hand_players.play_breakout(play, POINTS_LIMIT_MS)
    return play.game


def practised_breakout(match, seed):
    game = match.start()
    Run(game, breakout_players.good_player_by_tilt(game), POINTS_LIMIT_MS).advance(POINTS_LIMIT_MS)
    return game


def first_time_slider(match, seed):
    return _slid_by_method(match, CASUAL_SLIDE_MS)


def practised_slider(match, seed):
    return _slid_by_method(match, PRACTISED_SLIDE_MS)


def _hand_play(match, seed):
    play = HandPlay(ModelHand(seed)).count_down().start(match)
    play.game_run.max_ms = POINTS_LIMIT_MS
    return play


def _slid_by_method(match, slide_ms):
    game = match.start()
    for place in moves_by_method(game.tiles, game.cols):
        game.advance(game.now_ms + slide_ms)
        game.apply(tap(Action.CLICK, game.cell_of(place)))
    return game
