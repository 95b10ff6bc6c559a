"""Prints how the computer's three strengths do against model players and each other, and how long it thinks."""

import argparse
import gc
import sys
import time
from statistics import median

from environment import ROOT

sys.path.insert(0, str(ROOT))

from ds4maze.engine.game import Outcome
from ds4maze.graphics.geometry import Size
from ds4maze.play.race.contest import Race
from ds4maze.play.race.entrants import Entrant, Strength
from ds4maze.play.race.ranking import is_for_points
from tests.support import rivals
from tests.support.playing import match

BOARDS = {
    "maze": lambda seed: match("maze", seed),
    "maze-stages": lambda seed: match("maze", stage=1 + 7 * seed % 20),
    "endless": lambda seed: match("maze", seed, endless=True),
    "labyrinth": lambda seed: match("labyrinth", stage=1 + 7 * seed % 20),
    "slider-3": lambda seed: match("slider", seed, size=Size(3, 3)),
    "slider-4": lambda seed: match("slider", seed),
    "snake": lambda seed: match("snake", seed),
    "breakout": lambda seed: match("breakout", seed),
}
EARLY_MS = 20_000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10, help="how many")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--boards", nargs="+", choices=BOARDS, default=list(BOARDS))
    parser.add_argument("--only", choices=("strengths", "races"))
    args = parser.parse_args()
    gc.freeze()  # or collecting among the tests' imports would count as thinking
    for name in args.boards:
        matches = [BOARDS[name](seed) for seed in range(args.first_seed, args.first_seed + args.seeds)]
        print(name)
        if args.only != "races":
            print_strengths(matches)
        if args.only != "strengths":
            print_races(matches)
        sys.stdout.flush()


def print_strengths(matches):
    games = {strength: [rivals.computer_game(each, strength) for each in matches] for strength in Strength}
    for kind in ("first_time", "practised"):
        model = getattr(rivals, f"{kind}_{matches[0].definition.name}")
        games[kind] = [model(each, seed) for seed, each in enumerate(matches)]
    for player, played in games.items():
        wins = [
            f"{strength} {sum(map(rivals.beats, matches, played, games[strength]))}"
            for strength in Strength
            if strength != player
        ]
        early = sum(game.outcome is Outcome.LOST and game.now_ms < EARLY_MS for game in played)
        print(f"  {player:10} {summary(matches[0], played)}, {early} lost early; beats {', '.join(wins)}")


def summary(played, games):
    if is_for_points(played.scoring):
        return f"median score {median(game.score() for game in games):.0f}"
    times_s = [game.now_ms / 1000 for game in games if game.outcome is Outcome.WON]
    return f"median {median(times_s):.1f} s, {len(times_s)} finished"


def print_races(matches):
    """Three hard seats, stepped from one due time to the next as on screen. Times are the processor's."""
    setups_s, stills_s, steps_s = [], [], []
    ties = finished = 0
    for each in matches:
        started_s = time.process_time()
        race = Race(each, [Entrant(strength=Strength.HARD)] * 3)
        setups_s.append(time.process_time() - started_s)
        stills_s.append(play_timed(race, steps_s))
        ties += race.places.count(1) > 1
        finished += sum(game.outcome is Outcome.WON for game in race.games)
    steps_s.sort()
    print(f"  3 hard seats: {ties} races tied, {finished} of {3 * len(matches)} seats finished")
    print(f"  before the countdown {max(setups_s) * 1000:.0f} ms at most", end="; ")
    print(f"clock stopped {max(stills_s) * 1000:.0f} ms in a race at most", end="; ")
    print(f"a step {steps_s[len(steps_s) * 99 // 100] * 1000:.1f} ms at the 99th, {steps_s[-1] * 1000:.0f} at most")


def play_timed(race, steps_s):
    """Adds the time of each step to `steps_s`. Returns the time of those in which the race's clock stood still."""
    still_s = 0
    while race.playing:
        to_ms = min(race.next_check_ms, *(racer.run.next_ms for racer in race.playing))
        started_s = time.process_time()
        not_ready = [racer.run.advance(to_ms, lambda: True) for racer in race.playing]
        steps_s.append(time.process_time() - started_s)
        if any(not_ready):
            still_s += steps_s[-1]
        race.judge()
    return still_s


if __name__ == "__main__":
    main()
