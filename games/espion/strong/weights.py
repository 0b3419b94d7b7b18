"""What a spy's chances depend on, as fitted by `bench/espion_weights.py`."""

from typing import NamedTuple


class Weights(NamedTuple):
    """Two logistic models of the chance that a spy in some cell escapes in the end."""

    safety: tuple[float, ...]
    """A constant; the logarithms of the cell's voltage and resistance, and of the exits, flow and
    forks within one move; and whether it is a place."""
    value: tuple[float, ...]
    """The same; then the roots of the hunter's belief close by and round about, and the logarithm
    of the share of the spy's chances that the hunter's likely replies would leave."""


LEARNED = Weights(
    safety=(1.48, 0.14, -0.25, 0.68, 0.69, -0.18, -0.23),
    value=(2.9, 0.27, -0.51, 0.69, 0.56, -0.01, 0.09, -3.59, 0.16, 0.58),
)
