"""Turns what each seat has going for it into chances of winning: a conditional logit."""

import math
from collections.abc import Sequence
from operator import mul

Signs = Sequence[float]
"""Measures of one seat's position. `bench/fit_prospects.py` fits their weights."""


def odds(rivals: Sequence[Signs], weights: Sequence[float]) -> list[float]:
    """Share a chance of 1 among rivals."""
    strengths = [sum(map(mul, signs, weights)) for signs in rivals]
    most = max(strengths)
    shares = [math.exp(strength - most) for strength in strengths]
    total = sum(shares)
    return [share / total for share in shares]
