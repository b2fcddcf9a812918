"""Reading users' pictures, and turning them and our pages into the pictures that are wanted."""

import io
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

from nuripress.errors import InputError
from nuripress.publish.typeset.style import INCH


def read_picture(path: Path, paper: str) -> Image.Image:
    """The picture upright, and laid on the colour `paper`, since printers refuse transparency."""
    try:
        with Image.open(path) as image:
            upright = ImageOps.exif_transpose(image)
            if upright.mode == "I;16":  # Pillow would clip it to white, and not scale it.
                upright = upright.point(lambda level: level / 257)
            upright = upright.convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        cause = getattr(error, "strerror", None) or "it is not a picture of a sensible size"
        raise InputError(f"cannot read {path}: {cause}. Give a PNG or JPEG.") from None
    flat = Image.new("RGB", upright.size, paper)
    flat.paste(upright, mask=upright)
    flat.format = image.format
    return flat


def black_ink(picture: Image.Image) -> Image.Image:
    """CMYK with only K, since Typst gives a grey picture a colour profile."""
    none = Image.new("L", picture.size)
    return Image.merge("CMYK", (none, none, none, ImageOps.invert(picture.convert("L"))))


def jpeg(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "jpeg", quality=93, subsampling=0)
    return file.getvalue()


def page_picture(
    pdf: bytes, number: int, ppi: float, crop: Sequence[float] = (0, 0, 0, 0)
) -> Image.Image:
    """A page, counted from 1. `crop` takes points from its left, bottom, right and top."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        scale = ppi / INCH - 1e-9  # PDFium rounds a size up, even from a hair over a whole pixel.
        drawn: Image.Image = document[number - 1].render(scale=scale, crop=crop).to_pil()
        return drawn.convert("RGB")
