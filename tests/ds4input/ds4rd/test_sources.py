"""The pace of ds4rd's lines from a pad, measured by the stamps of synthetic samples rather than by a clock."""

from contextlib import ExitStack, nullcontext

import pytest

from ds4input import Sample
from ds4input.ds4rd import sources
from ds4input.ds4rd.arguments import parse_arguments


@pytest.mark.parametrize(("flags", "step_ms"), [("", 16), ("--interval-ms 0", 4), ("--interval-ms 40", 40)])
def test_a_pads_samples_are_thinned_to_the_interval_and_stamped_from_over_zero(monkeypatch, flags, step_ms):
    samples = [Sample(t_ms, (0, 1, 0)) for t_ms in range(0, 200, 4)]
    monkeypatch.setattr(sources, "connect", lambda number, backend, dsu: nullcontext(samples))
    with ExitStack() as stack:
        printed = sources.open_source(parse_arguments(["-t", *flags.split()]), stack, print)
        assert [sample.t_ms for sample in printed] == list(range(4, 204, step_ms))
