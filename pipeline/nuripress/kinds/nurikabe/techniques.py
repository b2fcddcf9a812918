"""Nurikabe is solved by the techniques of islands."""

from nuripress.kinds.interfaces.parts import Techniques
from nuripress.kinds.shared.islands.flaws import ISLAND_FLAWS
from nuripress.kinds.shared.islands.ladder import ISLAND_STEPS
from nuripress.kinds.shared.islands.position import Islands, load

TECHNIQUES = Techniques(
    Islands,
    load,
    ISLAND_STEPS,
    ISLAND_FLAWS,
    last_resort=60,
    easy_discount=8,
    subsumed=(
        "overfull-join",
        "island-bottleneck",
        "bars-the-way",
        "every-shape",
        "either-way",
        "rival-shapes",
        "many-shapes",
    ),
)
