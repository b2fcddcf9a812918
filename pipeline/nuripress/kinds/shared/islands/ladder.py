"""Every technique of islands."""

from nuripress.kinds.shared.islands.claim_techniques import CLAIM_STEPS
from nuripress.kinds.shared.islands.room_techniques import ROOM_STEPS
from nuripress.kinds.shared.islands.sea_techniques import SEA_STEPS
from nuripress.kinds.shared.islands.shape_techniques import SHAPE_STEPS
from nuripress.kinds.shared.islands.techniques import COUNTING_STEPS, PLAIN_STEPS

ISLAND_STEPS = (*PLAIN_STEPS, *COUNTING_STEPS, *ROOM_STEPS, *CLAIM_STEPS, *SEA_STEPS, *SHAPE_STEPS)
