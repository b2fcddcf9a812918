"""Pictures for a shop's listing: the front cover, and some spreads from inside."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from nuripress.publish.book.config import SHOP_FRONT, SHOP_SPREADS
from nuripress.publish.book.pictures import jpeg, page_picture

_SPREAD_PPI = 150
_EDGE = "#c8c8c8"


def shop_pictures(
    front: Image.Image, interior: bytes, pages: int, samples: Sequence[int]
) -> dict[str, bytes]:
    """The `front`, and the spreads that hold the pages `samples`, by their files' names."""
    lefts = sorted({max(1, min(page - page % 2, pages - 1)) for page in samples})
    spreads = (_spread(interior, range(left, min(left + 1, pages) + 1)) for left in lefts)
    pictures = {SHOP_FRONT: front, **dict(zip(SHOP_SPREADS, spreads, strict=False))}
    return {name: jpeg(picture) for name, picture in pictures.items()}


def _spread(interior: bytes, numbers: range) -> Image.Image:
    """Facing pages, each outlined so that it shows on a shop's white page."""
    pages = [page_picture(interior, number, _SPREAD_PPI) for number in numbers]
    width, height = pages[0].size
    spread = Image.new("RGB", (len(pages) * width, height))
    for index, page in enumerate(pages):
        ImageDraw.Draw(page).rectangle((0, 0, width - 1, height - 1), outline=_EDGE, width=2)
        spread.paste(page, (index * width, 0))
    return spread
