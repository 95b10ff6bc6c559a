"""The tables that the commands print."""

from ds4maze.reports.table import print_table


def test_a_very_long_cell_widens_only_its_own_row(capsys):
    print_table([("Options", "Best"), ("a" * 250, "1"), ("stage 12", "2")])
    assert capsys.readouterr().out.splitlines() == ["Options   Best", "a" * 250 + "  1", "stage 12  2"]
