from calendar import timegm

from ds4maze import games
from ds4maze.engine.steering import TiltResponse
from ds4maze.play.daily import daily_boards, seconds_left
from ds4maze.storage import scores
from tests.support.first_release import board_id

MIDNIGHT_S = timegm((2026, 2, 1, 0, 0, 0))


def test_each_game_has_the_board_that_the_command_line_gives_today(monkeypatch):
    monkeypatch.setattr("time.time", lambda: MIDNIGHT_S)
    boards = daily_boards(MIDNIGHT_S, TiltResponse())
    lines = [f"{name} --daily" + " --random" * (name == "labyrinth") for name in games.GAMES]
    assert [board.match.board_id for board in boards] == [board_id(line) for line in lines]


def test_every_board_and_its_best_change_at_midnight_utc():
    before = daily_boards(MIDNIGHT_S - 0.001, TiltResponse())
    scores.add(before[0].match, 30_000)
    scores.add(before[0].match, 29_000)
    after = daily_boards(MIDNIGHT_S, TiltResponse())
    assert all(old.match.board_id != new.match.board_id for old, new in zip(before, after, strict=True))
    assert after[0].top == []
    assert daily_boards(MIDNIGHT_S - 1, TiltResponse())[0].top[0].score == 29_000
    assert (seconds_left(MIDNIGHT_S - 1), seconds_left(MIDNIGHT_S)) == (1, 86_400)
