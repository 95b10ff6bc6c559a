"""Prints how the autopilot and some model players score in each stage of breakout, over many seeds."""

import argparse
import sys
from collections import Counter
from statistics import median

from environment import ROOT

sys.path.insert(0, str(ROOT))

from ds4maze.engine.campaign import Medal
from ds4maze.games.breakout.autopilot import autopilot
from ds4maze.games.breakout.campaign import CAMPAIGN
from tests.support import breakout_players as players

PLAYERS = {
    "autopilot": autopilot,
    "tilt": players.good_player_by_tilt,
    "keys": players.good_player_on_keys,
    "tireless": players.tireless_player,
    "plain": players.plain_player,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=50, help="how many")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--stages", type=int, nargs="+", default=[stage.number for stage in CAMPAIGN.stages])
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=list(PLAYERS))
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.seeds)
    print("stage player     least median    90%   most seconds  gold silver  lost")
    for number in args.stages:
        for name in args.players:
            games = [players.one_stage(number, seed, PLAYERS[name]) for seed in seeds]
            print(f"{number:5} {name:9} {figures(CAMPAIGN.stage(number), games)}", flush=True)


def figures(stage, games):
    scores = sorted(score for game in games for score in game.stage_scores())
    medals = Counter(CAMPAIGN.medal_for(stage, score) for score in scores)
    seconds = median(game.now_ms for game in games) / 1000
    spread = " ".join(f"{scores[int(share * (len(scores) - 1))] if scores else 0:6}" for share in (0, 0.5, 0.9, 1))
    return f"{spread} {seconds:7.0f} {medals[Medal.GOLD]:5} {medals[Medal.SILVER]:6} {len(games) - len(scores):5}"


if __name__ == "__main__":
    main()
