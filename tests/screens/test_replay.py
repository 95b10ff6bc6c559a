from tests.support import LEFT, RIGHT, UP


def test_the_viewer_pauses_steps_seeks_and_changes_speed(screen, headless):
    headless("maze", 0, "--input", "autopilot", "--record", "tape")
    viewer = screen("replay tape --speed 0.01")
    viewer.until("0:00.0 / 0:24")
    for keys, seen in (
        (" ", "paused, 0.01x"),
        (".", "depth 1/"),
        (RIGHT * 2, "0:10.3"),
        (LEFT, "depth 15/"),
        (UP * 3, "paused, 0.25x"),
        (UP * 12 + " ", "won, 24.85 s"),
    ):
        viewer.send(keys)
        viewer.until(seen)
