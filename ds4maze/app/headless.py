"""A game with no terminal, whose result is printed as JSON."""

import json
from contextlib import closing

from ds4maze.app import recordings
from ds4maze.app.bindings import COMMANDS, UNPLUGGED
from ds4maze.app.clock import Clock
from ds4maze.app.inputs import Inputs
from ds4maze.app.recordings import Shelf
from ds4maze.app.sources import Source
from ds4maze.engine.controls import Press
from ds4maze.engine.game import Outcome
from ds4maze.engine.match import Match
from ds4maze.engine.run import Run
from ds4maze.errors import BadInput

MAX_MS = 3_600_000


def play(match: Match, source: Source, inputs: Inputs, shelf: Shelf) -> None:
    if source.live and source.args.input != "pad":
        raise BadInput("--headless needs something to play: add --log FILE, --input autopilot or --input pad")
    game = match.start()
    max_ms = MAX_MS if source.args.max_ms is None else source.args.max_ms
    run = Run(game, source.script(match.definition, game), max_ms)
    with closing(inputs.pad):
        source.attach(inputs)
        with recordings.recording(match, run, shelf.tapes()):
            if source.live:
                _in_real_time(run, inputs)
            else:
                run.advance(max_ms)
    print(json.dumps(match.result(game)))


def _in_real_time(run: Run, inputs: Inputs) -> None:
    game, clock = run.game, Clock()
    inputs.pad.light("playing")
    while not game.outcome:
        press = inputs.wait(clock.seconds_until(run.next_ms or 0))
        run.advance(clock.read())
        if press == Press(UNPLUGGED):
            game.end(Outcome.UNFINISHED)
        run.steer(inputs.controls._replace(presses=(press,) if press and press.name not in COMMANDS else ()))
        if game.cues:
            inputs.pad.play(game.cues)
            game.cues.clear()
