"""How many islands a grid holds.

An island of n cells in a line, straight or bent, lies on 2n + 2 corners of cells: its footprint.
Every inner corner must be in some footprint, or the block around it is a pool, and islands share
few corners. So the footprints add up to a load between the grid's inner corners and all of them.
"""

from nuripress.engine.kernel import inline


@inline
def footprint(length: int) -> int:
    return 2 * length + 2


def load_at(width: int, height: int, percent: int) -> int:
    """The footprints that cover the inner corners, and so many percent of those on the rim."""
    return (width - 1) * (height - 1) + 2 * (width + height) * percent // 100
