"""Several pads at once, through the fake hidapi and a DSU server on loopback."""

import json


def test_headless_pads_take_seats_in_order(plug_pads, cli):
    first, second = plug_pads(2)
    result = json.loads(cli("maze", "--headless", "--input", "pad", "--players", 2, "--max-ms", 500).stdout)
    assert len(result["players"]) == 2
    assert first.lights[0] != second.lights[0]
    assert "only 2 were found" in cli("maze", "--headless", "--input", "pad", "--players", 3, status=1).stderr
