"""The keys of a book's config."""

import re
from dataclasses import replace
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, PlainValidator, model_validator

from nuripress.batch.options import KindName, PuzzleOptions
from nuripress.batch.plan import Code
from nuripress.errors import InputError
from nuripress.formats.config import (
    ANY_CASE,
    ONE_OR_MORE,
    AnyConfigPath,
    BadKeyError,
    ConfigFolder,
    ConfigModel,
    ConfigPath,
)
from nuripress.publish.book.printers import (
    Binding,
    Printer,
    Stock,
    Trim,
    parse_length,
    parse_trim,
    printer_for,
)
from nuripress.publish.typeset.keys import Line, PerPage
from nuripress.publish.typeset.style import INCH
from nuripress.recipe import Recipe

MOST_PUZZLES = 10_000
INTERIOR, COVER, SCREEN = PDFS = "interior.pdf", "cover.pdf", "screen.pdf"
STORE = "puzzles.json"
SHOP = "shop"
SHOP_FRONT = f"{SHOP}/front.jpg"
SHOP_SPREADS = tuple(f"{SHOP}/spread-{number}.jpg" for number in range(1, 5))
OUTPUTS = (*PDFS, SHOP_FRONT, *SHOP_SPREADS)
"""Every file that an edition may have."""
FRONT_PICTURE = "front-cover.jpg"
"""The name among the templates of the picture on a tablet's first page."""
_MAKING_KEYS = {*PuzzleOptions.model_fields, "code", "ramp"} - {"kind"}


def _colour(typed: str) -> str:
    if not (found := re.fullmatch("#?([0-9a-f]{3}|[0-9a-f]{6})", typed.strip().casefold())):
        raise InputError(f'{typed[:60]!r} is not a colour; write one as "#14324a", in quotes.')
    return "#" + "".join(digit * (6 // len(found[1])) for digit in found[1])


def _isbn(typed: str) -> str:
    """It is printed as typed, with any note such as (paperback), but the page adds the label."""
    text = re.sub(r"(?i)^\s*ISBN(-1[03]\b| 1[03]:)?[\s:]*", "", typed)
    signs = re.sub(r"[-\s\u2010-\u2015]|\(.*\)", "", text).upper()
    if re.fullmatch("97[89][0-9]{10}", signs):
        wrong = (sum(map(int, signs[::2])) + 3 * sum(map(int, signs[1::2]))) % 10
    elif re.fullmatch("[0-9]{9}[0-9X]", signs):
        wrong = sum(at * "0123456789X".index(sign) for at, sign in enumerate(signs, 1)) % 11
    else:
        raise InputError("an ISBN has 13 digits and begins 978 or 979; an old one has 10.")
    if wrong:
        raise InputError(
            f"the check digit of {text} does not agree; look for a slip in copying it."
        )
    return text


Colour = Annotated[str, AfterValidator(_colour)]
Length = Annotated[float, PlainValidator(parse_length)]
Pages = Annotated[list[ConfigPath], ONE_OR_MORE]
BuiltIn = Annotated[
    Literal["title", "copyright", "contents", "dividers", "rules", "answers", "notes"], ANY_CASE
]
Excluded = Annotated[AnyConfigPath, AfterValidator(lambda at: at / STORE if at.is_dir() else at)]
"""A file of puzzles that a book must not repeat. A folder stands for the store in it."""


class Section(PuzzleOptions):
    """Puzzles to be made, or with `from` to be read. There `kind` is that of typed grids."""

    kind: KindName = ""
    title: Line = ""
    count: int | None = Field(default=None, ge=1, le=MOST_PUZZLES)
    per_page: PerPage | None = None
    order: Annotated[Literal["score", "given"], ANY_CASE] = "score"
    ramp: bool = False
    picture: ConfigPath | None = None
    code: Code | None = None
    source: ConfigPath | None = Field(default=None, alias="from")

    @model_validator(mode="after")
    def _made_or_read(self) -> Self:
        if self.source is None and not self.kind:
            raise InputError("a section needs a `kind` to make, or a file to take puzzles `from`.")
        if self.source is None and self.count is None:
            raise InputError("a section needs a `count`: how many puzzles to make.")
        if self.source and (keys := sorted(self.model_fields_set & _MAKING_KEYS)):
            raise BadKeyError(keys[0], f"a section with `from` makes no puzzles; remove {keys[0]}.")
        return self

    def recipe(self) -> Recipe:
        return replace(super().recipe(), ramp=self.ramp)


class Cover(ConfigModel):
    """The look of the cover."""

    background: Colour = "#12304a"
    accent: Colour = "#f4b63f"
    ink: Colour | None = None
    back: str | None = None
    spine: Line | None = None
    art: ConfigPath | None = None
    wrap: bool = False
    lettering: bool = True

    @model_validator(mode="after")
    def _has_art_to_wrap(self) -> Self:
        if self.wrap and self.art is None:
            raise BadKeyError("wrap", "to wrap art round the cover, give the `art` too.")
        return self

    @model_validator(mode="before")
    @classmethod
    def _colours_are_quoted(cls, data: Any) -> Any:
        for key in ("background", "accent", "ink"):
            if isinstance(data, dict) and data.get(key) == "":
                raise BadKeyError(key, f'# starts a comment; write {key}: "#14324a", in quotes.')
        return data


class CoverSize(ConfigModel):
    """What a printer's calculator gives for a book of `pages`."""

    pages: int = Field(ge=1)
    spine: Length
    width: Length | None = None
    height: Length | None = None
    hinge: Length = 0

    def fault(self, trim: Trim, binding: Binding) -> str | None:
        """Why the figures cannot be those of this book, such as millimetres with no unit."""
        if not 0 < self.spine <= min(4, 0.5 + 0.005 * self.pages) * INCH or self.hinge > INCH:
            return "the spine or hinge is not that of such a book. Add mm for millimetres."
        if self.width is None or self.height is None:
            lacks = binding == "hardcover" or self.width or self.height
            return "give both the `width` and the `height` of the whole cover." if lacks else None
        beside, above = self.width - self.spine - 2 * trim.width, self.height - trim.height
        if 0 < above <= 3 * INCH and -0.5 * INCH <= beside - above <= 1.5 * INCH:
            return None
        return (
            f"that width and height do not go round pages of {trim.name}. Give those of the"
            " whole cover with its wrap, and add mm for millimetres."
        )


class BookConfig(ConfigModel):
    """A book."""

    title: Annotated[Line, Field(pattern=r"\S")]
    subtitle: Line = ""
    author: Line = ""
    series: Line = ""
    volume: Line = ""
    publisher: Line = ""
    code: Code | None = None
    sections: Annotated[list[Section], Field(min_length=1)]
    exclude: Annotated[list[Excluded], ONE_OR_MORE] = Field(default_factory=list)

    year: Line = ""
    isbn: Annotated[Line, AfterValidator(lambda typed: typed and _isbn(typed))] = ""
    copyright: str | None = None
    introduction: str = ""
    front: Pages = Field(default_factory=list)
    back: Pages = Field(default_factory=list)
    leave_out: Annotated[list[BuiltIn], ONE_OR_MORE] = Field(default_factory=list)
    hints: bool = False
    qr: bool = False

    trim: Annotated[Trim, PlainValidator(parse_trim)] = parse_trim("6x9")
    per_page: PerPage | None = None
    large_print: bool = False
    ink_saving: bool = False
    printer: Annotated[Literal["kdp", "lulu", "ingramspark", "none"], ANY_CASE] = "kdp"
    binding: Annotated[Binding, ANY_CASE] = "paperback"
    paper: Annotated[Stock, ANY_CASE] = "white"
    cover: Cover = Cover()
    cover_size: CoverSize | None = None
    shop: bool = False
    editions: dict[str, Any] = Field(default_factory=dict)
    """The keys of each as they were typed; `load_editions` lays them over the book's."""

    language: Line | None = None
    wording: ConfigPath | None = None
    template: ConfigFolder | None = None
    fonts: ConfigFolder | None = None
    font: Line | None = None

    @property
    def press(self) -> Printer:
        """The rules that this printer and binding set."""
        return printer_for(self.printer, self.binding)

    def has(self, page: BuiltIn) -> bool:
        return page not in self.leave_out

    @model_validator(mode="after")
    def _words_suit_the_language(self) -> Self:
        self.sections[:] = [section.in_language(self.language) for section in self.sections]
        return self

    @model_validator(mode="after")
    def _figures_suit_the_book(self) -> Self:
        if self.cover_size and (fault := self.cover_size.fault(self.trim, self.binding)):
            raise BadKeyError("cover_size", f"cover_size: {fault}")
        return self

    @model_validator(mode="after")
    def _trim_is_offered(self) -> Self:
        printer = self.press
        if offered := printer.offered_instead(self.trim):
            raise BadKeyError(
                "trim",
                f"{printer.name} does not print {self.trim.name}. Its trims are {offered};"
                " `printer: none` allows any.",
            )
        return self

    @model_validator(mode="after")
    def _template_is_for_print(self) -> Self:
        if (
            self.template
            and not any(self.template.glob("*.typ")) | (self.template / "kinds").is_dir()
        ):
            raise BadKeyError(
                "template",
                f"{self.template} holds no .typ file; `nuripress init` writes templates/print.",
            )
        return self
