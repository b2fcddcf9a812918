"""PDF/X-1a: adding to Typst's PDFs what it asks for, and reading them back for what it forbids."""

import io
import zlib
from collections.abc import Iterator
from typing import Any

import numpy
import pikepdf
from pikepdf import Array, Dictionary, Name, Operator

MOST_INK = 2.4
"""The most that the four inks may add up to."""

_FILLS, _STROKES = ("sc", "scn", "rg"), ("SC", "SCN", "RG")
# The same bytes on every day. The standard wants a date, and not that it be true.
_DATE = "D:19700101000000Z"


def as_pdf_x(pdf: bytes, title: str, bleed: float = 0) -> bytes:
    """`pdf` in CMYK, with its boxes, an output intent and the standard's mark."""
    with pikepdf.open(io.BytesIO(pdf)) as document:
        for page in document.pages:
            _, _, width, height = map(float, page.mediabox)
            page.BleedBox = page.mediabox
            page.TrimBox = Array([bleed, bleed, width - bleed, height - bleed])
        if b"/ICCBased" in pdf or b"/DeviceRGB" in pdf or bleed:
            _separate(document)
        # A registered condition needs no profile. This one is SWOP, on coated paper.
        intent = Dictionary(
            Type=Name.OutputIntent,
            S=Name.GTS_PDFX,
            OutputConditionIdentifier="CGATS TR 001",
            OutputCondition="SWOP",
            Info="SWOP",
            RegistryName="http://www.color.org",
        )
        document.Root.OutputIntents = Array([intent])
        if Name.Metadata in document.Root:
            del document.Root.Metadata
        marks = {
            "/Title": title,
            "/CreationDate": _DATE,
            "/ModDate": _DATE,
            "/Trapped": Name("/False"),
            "/GTS_PDFXVersion": "PDF/X-1:2001",
            "/GTS_PDFXConformance": "PDF/X-1a:2001",
        }
        for key, value in marks.items():
            document.docinfo[key] = value
        file = io.BytesIO()
        document.save(file, force_version="1.3", deterministic_id=True)
        return file.getvalue()


def _inks(rgb: Any) -> Any:
    """CMYK for an array whose last axis is red, green and blue, from 0 to 1. Greys take only K."""
    light = rgb.max(axis=-1, keepdims=True)
    return _limited(numpy.concatenate([(light - rgb) / light.clip(1e-6), 1 - light], axis=-1))


def _limited(cmyk: Any) -> Any:
    colours, black = cmyk[..., :3], cmyk[..., 3:]
    colours *= ((MOST_INK - black) / colours.sum(axis=-1, keepdims=True).clip(1e-6)).clip(0, 1)
    return cmyk


def _of_subtype(document: pikepdf.Pdf, subtype: Name) -> list[Any]:
    streams = (each for each in document.objects if isinstance(each, pikepdf.Stream))
    return [stream for stream in streams if stream.get(Name.Subtype) == subtype]


def _separate(document: pikepdf.Pdf) -> None:
    """Turn every flat colour and picture into inks, whichever template drew it."""
    for page in document.pages:
        page.Contents = document.make_stream(_in_inks(page))
    for form in _of_subtype(document, Name.Form):
        form.write(_in_inks(form))
    for each in (*document.pages, *_of_subtype(document, Name.Form)):
        if Name.ColorSpace in each.get(Name.Resources, ()):
            del each.Resources.ColorSpace
    for image in _of_subtype(document, Name.Image):
        if image.get(Name.ColorSpace) != Name.DeviceGray:
            _separate_picture(image)


def _in_inks(content: Any) -> bytes:
    steps: list[Any] = []
    for step in pikepdf.parse_content_stream(content):
        operator, values = str(step.operator), list(step.operands)
        if operator in ("cs", "CS") and values != [Name.Pattern]:
            continue
        if operator in _FILLS + _STROKES and not isinstance(values[-1], Name):
            levels = numpy.array(values * (3 if len(values) == 1 else 1), dtype=float)
            if len(levels) == 3 and levels.max() < 0.15 and numpy.ptp(levels) < 0.04:
                levels[:] = 0  # Small type in three inks blurs, so near black is black.
            inks = levels if len(levels) == 4 else numpy.floor(_inks(levels) * 1000) / 1000
            steps.append((inks.tolist(), Operator("k" if operator in _FILLS else "K")))
        else:
            steps.append(step)
    return pikepdf.unparse_content_stream(steps)


def _separate_picture(image: Any) -> None:
    read = pikepdf.PdfImage(image).as_pil_image()
    picture = numpy.asarray(read if read.mode == "CMYK" else read.convert("RGB"))
    # Row by row, since a whole cover in floating point would take a gigabyte.
    rows = (row.astype(numpy.float32) / 255 for row in picture)
    inks = map(_limited if picture.shape[2] == 4 else _inks, rows)
    data = b"".join((row * 255 + 0.01).astype(numpy.uint8).tobytes() for row in inks)
    image.write(zlib.compress(data, 3), filter=Name.FlateDecode)
    image.ColorSpace, image.BitsPerComponent = Name.DeviceCMYK, 8
    if Name.Decode in image:
        del image.Decode


def pdf_x_faults(pdf: bytes) -> Iterator[str]:
    """What a template has put into the file that PDF/X-1a or the printer forbids."""
    with pikepdf.open(io.BytesIO(pdf)) as document:
        for keys in _dictionaries(document.objects):
            masked = keys.get("/SMask", Name("/None")) != Name("/None")
            see_through = any(keys.get(key, 1) != 1 for key in ("/ca", "/CA"))
            if masked or see_through or keys.get("/S") == Name.Transparency:
                yield "it has transparency"
            if "/ShadingType" in keys and keys["/ColorSpace"] != Name.DeviceCMYK:
                yield "it has a gradient that is not in cmyk() inks"
        if b"/ICCBased" in pdf or b"/DeviceRGB" in pdf:
            yield "it has a colour that is not in cmyk() inks"
        for content in (*document.pages, *_of_subtype(document, Name.Form)):
            for step in pikepdf.parse_content_stream(content, "k K"):
                if (ink := float(sum(step.operands))) > MOST_INK + 0.005:
                    yield f"it has {ink:.0%} of ink, over the {MOST_INK:.0%} allowed"


def _dictionaries(objects: Any) -> Iterator[Any]:
    """Those of `objects` that are dictionaries, and the ones written out within them."""
    for each in objects:
        if isinstance(each, Dictionary | pikepdf.Stream):
            yield each
            inner = (value for _, value in each.items() if isinstance(value, Dictionary))
            yield from _dictionaries(value for value in inner if not value.is_indirect)
