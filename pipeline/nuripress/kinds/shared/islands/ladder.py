"""Every technique of islands."""

from nuripress.kinds.shared.islands.hard_techniques import HARD_STEPS
from nuripress.kinds.shared.islands.techniques import COUNTING_STEPS, PLAIN_STEPS

ISLAND_STEPS = (*PLAIN_STEPS, *COUNTING_STEPS, *HARD_STEPS)
