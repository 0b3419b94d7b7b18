"""What a spy's chances and habits depend on. `bench/espion_weights.py` tunes them further."""

from typing import NamedTuple


class Weights(NamedTuple):
    """Two logistic models of a cell."""

    safety: tuple[float, ...]
    """The chance that a spy there escapes in the end. A constant; the logarithms of the cell's
    voltage and resistance, and of the exits, flow and forks within one move; and whether it is a
    place."""
    value: tuple[float, ...]
    """How much a shrewd spy likes it. The same; then the roots of the hunter's belief close by and
    round about, and the logarithm of the share of his chances that the likely replies leave."""


LEARNED = Weights(
    safety=(1.48, 0.14, -0.25, 0.68, 0.69, -0.18, -0.23),
    value=(2.0, 0.48, -0.72, 0.51, 0.67, -0.2, 0.02, -4.5, -3.2, 0.77),
)
