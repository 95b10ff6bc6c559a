import signal
from pathlib import Path

import pytest


@pytest.mark.parametrize("way_out", ["q", "SIGTERM"])
def test_a_loss_rumbles_and_turns_red_and_the_motors_stop_on_the_way_out(screen, pads, way_out):
    Path("level").write_text("A\n.\n*\n.", encoding="utf-8")
    pad = pads().plug()
    game = screen("maze --level level --countdown 0 --input pad")
    game.until(lambda: any(report[5] == 255 for report in pad.outputs))
    game.until(lambda: any(report[6:9] == bytes([160, 0, 0]) for report in pad.outputs))
    if way_out == "q":
        game.send("q")
    else:
        game.process.send_signal(signal.SIGTERM)
    game.finish()
    game.until(lambda: pad.outputs[-1][4:9] == bytes([0, 0, 0, 0, 64]))


def test_output_can_be_switched_off(screen, pads):
    Path("level").write_text("A\n.\n*\n.", encoding="utf-8")
    pad = pads().plug()
    game = screen("maze --level level --countdown 0 --input pad --no-rumble --no-light")
    game.until("You lose")
    game.send("q")
    assert (game.finish(), pad.outputs) == (0, [])
