"""A cover's own art, and the inks that can be read on it."""

import io
import logging
import math

import numpy
from PIL import Image, ImageOps

from nuripress.errors import located
from nuripress.publish.book.config import BookConfig
from nuripress.publish.book.cover_shape import CoverShape
from nuripress.publish.book.pictures import read_picture
from nuripress.publish.book.printers import SHARP_PPI
from nuripress.publish.typeset.style import INCH

log = logging.getLogger(__name__)

ART = "cover-art"
"""The name of the user's art among the templates."""
DARK, LIGHT = "#14181c", "#ffffff"

_LEAST_CONTRAST = 4
_DARK_LUMINANCE = 0.009


def art_files(config: BookConfig) -> dict[str, bytes]:
    """The user's art for the templates."""
    if (path := config.cover.art) is None:
        return {}
    with located(config.cover.where("art")):
        art = read_picture(path, config.cover.background)
    if art.format == "JPEG":
        return {ART: path.read_bytes()}
    art.save(file := io.BytesIO(), "png", compress_level=1)
    return {ART: file.getvalue()}


def ink_on(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return DARK if 299 * red + 587 * green + 114 * blue > 140_000 else LIGHT


def inks_on_art(config: BookConfig, art: bytes, shape: CoverShape) -> dict[str, str | None]:
    """The ink for each piece of lettering that lies on the art; None where it needs a panel."""
    left = 0 if config.cover.wrap else shape.fold
    width, height = shape.size.width - left, shape.size.height
    picture = ImageOps.exif_transpose(Image.open(io.BytesIO(art))).convert("RGB")
    wanted = [math.ceil(side / INCH * SHARP_PPI - 0.01) for side in (width, height)]
    if config.binding != "tablet" and min(numpy.subtract(picture.size, wanted)) < -1:
        advice = f"`cover.art` should be {wanted[0]}x{wanted[1]} pixels or more"
        log.warning(config.cover.placed("art", f"{config.cover.art} will print blurred: {advice}"))
    # A pixel to the point, cropped as the template crops it.
    levels = numpy.asarray(ImageOps.fit(picture, (round(width), round(height)))) / 255
    luminance = levels**2.2 @ (0.2126, 0.7152, 0.0722)
    margin = shape.bleed + 0.4 * INCH
    front = shape.fold - left + 0.4 * INCH, width - margin
    areas = {
        "head": (*front, margin, margin + 0.33 * shape.panel.height),
        "foot": (*front, height - margin - 0.12 * shape.panel.height, height - margin),
    }
    if config.cover.wrap:
        spine = shape.fold - shape.spine
        areas["back"] = margin, spine - 0.4 * INCH, margin, height - margin
        areas["spine"] = spine - 1, shape.fold + 1, margin, height - margin
    return {
        name: config.cover.ink or _legible(luminance[int(top) : int(bottom), int(west) : int(east)])
        for name, (west, east, top, bottom) in areas.items()
    }


def _legible(luminance: numpy.ndarray) -> str | None:
    """The ink that stands out from nearly all of an area, by WCAG's ratio of contrast."""
    darkest, lightest = numpy.percentile(luminance, (1, 99))
    contrasts = {LIGHT: 1.05 / (lightest + 0.05), DARK: (darkest + 0.05) / (_DARK_LUMINANCE + 0.05)}
    ink = max(contrasts, key=contrasts.__getitem__)
    return ink if contrasts[ink] >= _LEAST_CONTRAST else None
