"""Prints how the autopilot and two model players score in each stage of breakout, over many seeds."""

import argparse
import sys
from collections import Counter
from statistics import median

from environment import ROOT

sys.path.insert(0, str(ROOT))

from ds4maze.engine.campaign import Medal
from ds4maze.games.breakout.autopilot import autopilot
from ds4maze.games.breakout.campaign import CAMPAIGN
from tests.support.breakout_players import good_player, one_stage, plain_player

PLAYERS = {"autopilot": autopilot, "good": good_player, "plain": plain_player}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=50, help="how many")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--stages", type=int, nargs="+", default=[stage.number for stage in CAMPAIGN.stages])
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=list(PLAYERS))
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.seeds)
    print("stage player     least median   most seconds  gold silver  lost")
    for number in args.stages:
        for name in args.players:
            games = [one_stage(number, seed, PLAYERS[name]) for seed in seeds]
            print(f"{number:5} {name:9} {figures(CAMPAIGN.stage(number), games)}", flush=True)


def figures(stage, games):
    scores = [score for game in games for score in game.stage_scores()]
    medals = Counter(CAMPAIGN.medal_for(stage, score) for score in scores)
    seconds = median(game.now_ms for game in games) / 1000
    spread = f"{min(scores, default=0):6} {median(scores or [0]):6.0f} {max(scores, default=0):6}"
    return f"{spread} {seconds:7.0f} {medals[Medal.GOLD]:5} {medals[Medal.SILVER]:6} {len(games) - len(scores):5}"


if __name__ == "__main__":
    main()
