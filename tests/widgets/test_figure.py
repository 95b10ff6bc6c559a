from ds4maze.widgets.figure import large_number


def test_a_number_is_written_in_half_blocks_with_its_point():
    assert large_number("1.0") == ["▄█    █▀█", " █    █ █", "▀▀▀ ▀ ▀▀▀"]


def test_a_larger_one_has_square_pixels():
    assert large_number("1", scale=2) == ["  ██  ", "████  ", "  ██  ", "  ██  ", "██████"]
