"""The size of a cover: by the printer's formula, or by the figures from its calculator."""

from dataclasses import dataclass

from nuripress.publish.book.config import BookConfig
from nuripress.publish.book.printers import BLEED
from nuripress.publish.typeset.style import Frame


@dataclass(frozen=True)
class CoverShape:
    """Back, spine and front. `bleed` lies all round; on a hardcover it wraps the boards."""

    panel: Frame
    spine: float = 0
    bleed: float = 0
    hinge: float = 0

    @property
    def size(self) -> Frame:
        width, height = self.panel.width, self.panel.height
        return Frame(2 * (width + self.bleed) + self.spine, height + 2 * self.bleed)

    @property
    def fold(self) -> float:
        """Where the front begins."""
        return self.bleed + self.panel.width + self.spine


def cover_shape(config: BookConfig, pages: int) -> CoverShape | None:
    """The cover of a book of `pages`, or None if that takes figures which the config lacks."""
    page, figures = config.trim, config.cover_size
    if config.binding in ("booklet", "tablet"):
        return CoverShape(page)
    if figures is None and config.press.has_formula:
        return CoverShape(page, config.press.spine(pages, config.paper), BLEED)
    if figures is None or figures.pages != pages:
        return None
    if figures.width is None or figures.height is None:
        return CoverShape(page, figures.spine, BLEED)
    # All that reaches beyond the pages is treated as bleed, so no type comes near a board's edge.
    bleed = (figures.height - page.height) / 2
    panel = Frame((figures.width - figures.spine) / 2 - bleed, page.height)
    return CoverShape(panel, figures.spine, bleed, figures.hinge)


def drawn_shape(config: BookConfig, pages: int) -> CoverShape:
    """While figures are lacking, the cover is drawn with no spine and no bleed."""
    return cover_shape(config, pages) or CoverShape(config.trim)


def figures_wanted(config: BookConfig, pages: int) -> str:
    """Which figures to enter, and for what book."""
    keys = [f"pages: {pages}", "spine: WIDTH OF THE SPINE"]
    if config.binding == "hardcover":
        keys += "width: WIDTH OF THE WHOLE COVER", "height: ITS HEIGHT", "hinge: IF IT GIVES ONE"
    cause = (
        f"`cover_size` is for {config.cover_size.pages} pages, and the book now has {pages}"
        if config.cover_size
        else f"there is no sure formula for the size of this {config.binding}'s cover"
    )
    return (
        f"no cover is written, since {cause}. Ask {config.press.name}'s cover calculator for a"
        f" {config.binding} of {config.trim.name} with {pages} pages on {config.paper} paper, and"
        " enter its figures, such as 0.42in or 10.7mm:\n  cover_size:\n    " + "\n    ".join(keys)
    )
