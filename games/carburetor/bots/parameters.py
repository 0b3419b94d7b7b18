"""The settings by which bots value jobs. Turns are counted as the player's own."""

from typing import NamedTuple

from roadgames.games.carburetor.constants import MOST_PROSPECTORS


class Parameters(NamedTuple):
    """How far a bot looks ahead, and how it discounts jobs."""

    horizon: float = 9
    """While cash is short it compounds, so only this many turns' income counts."""
    cash_per_extra_turn: float = 120
    bribe_horizon: float = 20
    """A plant that was bribed can be bribed back."""
    saving_turns: int = 1
    """The turns of income that a job may wait for."""
    per_step: float = 0.7
    """What is left of a job's worth for each step to it."""
    per_obstacle: float = 0.55
    """The same, for waste on a site."""
    per_fusion_obstacle: float = 0.6
    """The same, for each thing on a fusion site, which is worth clearing over several turns."""
    choked_share: float = 0.3
    """What a fuel plant still earns when each burn needs a cell cleaned for it."""
    crew_wanted: int = MOST_PROSPECTORS
    """It hires only while it has fewer prospectors than this."""
    contract_share: float = 0.5
    """The share of the contracts that it expects for adding as much yield as the leader has."""


NORMAL = Parameters()
"""Cash goes to work at once, in cheap plants and in bribes."""
STRONG = Parameters(crew_wanted=2)
"""The strong bot's usual parameters."""
CANDIDATES = (
    STRONG,
    STRONG._replace(horizon=5, per_step=0.55),
    STRONG._replace(horizon=14, per_step=0.85, crew_wanted=MOST_PROSPECTORS),
    STRONG._replace(cash_per_extra_turn=20, bribe_horizon=6, per_fusion_obstacle=0.85),
)
"""The sets whose plans it compares: the usual, short-term, long-term, and keen on fusion."""
