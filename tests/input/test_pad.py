from tests.support import AVATAR, STILL_MAZE


def column(game):
    return (game.find(AVATAR) or (39, 0))[0]


def test_real_captured_reports_steer_the_avatar_on_screen(screen, pads, captured_stream):
    _, calibration, stream = captured_stream("ds4_bt_linux_a")  # it starts with the left grip down
    pad = pads(product=0x05C4, bluetooth=True, features=[calibration])
    pad.stream = stream
    pad.plug()
    game = screen(STILL_MAZE)
    game.until("DualShock 4 v1 (Bluetooth) 95%")
    game.until(lambda: column(game) < 39)
