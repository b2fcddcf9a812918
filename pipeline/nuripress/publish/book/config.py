"""The keys of a book's config."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, model_validator

from nuripress.batch.options import KindName, PuzzleOptions
from nuripress.batch.plan import Code
from nuripress.errors import InputError
from nuripress.formats.config import (
    AnyConfigPath,
    BadKeyError,
    ConfigFolder,
    ConfigModel,
    ConfigPath,
)
from nuripress.publish.book.printers import PRINTERS, Stock, Trim, parse_trim
from nuripress.publish.typeset.keys import Line, PerPage, folded

MOST_PUZZLES = 10_000
INTERIOR, COVER, SCREEN = PDFS = "interior.pdf", "cover.pdf", "screen.pdf"
STORE = "puzzles.json"
_MAKING_KEYS = {*PuzzleOptions.model_fields, "code"} - {"kind"}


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


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


Colour = Annotated[str, AfterValidator(_colour)]
Excluded = Annotated[AnyConfigPath, AfterValidator(lambda at: at / STORE if at.is_dir() else at)]
"""A file of puzzles that a book must not repeat. A folder stands for the store in it."""


class Section(PuzzleOptions):
    """Puzzles to be made, or with `from` to be read. There `kind` is that of typed grids."""

    kind: KindName = ""
    title: Line = ""
    count: int | None = Field(default=None, ge=1, le=MOST_PUZZLES)
    per_page: PerPage | None = None
    order: Annotated[Literal["score", "given"], BeforeValidator(folded)] = "score"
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


class Cover(ConfigModel):
    """The look of the cover."""

    background: Colour = "#12304a"
    accent: Colour = "#f4b63f"
    ink: Colour | None = None
    back: str | None = None
    spine: Line | None = None
    art: ConfigPath | None = None
    lettering: bool = True

    @model_validator(mode="before")
    @classmethod
    def _colours_are_quoted(cls, data: Any) -> Any:
        for key in ("background", "accent", "ink"):
            if isinstance(data, dict) and data.get(key) == "":
                raise BadKeyError(key, f'# starts a comment; write {key}: "#14324a", in quotes.')
        return data


class BookConfig(ConfigModel):
    """A book."""

    title: Annotated[Line, Field(pattern=r"\S")]
    subtitle: Line = ""
    author: Line = ""
    code: Code | None = None
    sections: Annotated[list[Section], Field(min_length=1)]
    exclude: Annotated[list[Excluded], BeforeValidator(_listed)] = Field(default_factory=list)

    year: Line = ""
    isbn: Annotated[Line, AfterValidator(lambda typed: typed and _isbn(typed))] = ""
    copyright: str | None = None
    introduction: str = ""
    hints: bool = False
    qr: bool = False

    trim: Annotated[Trim, PlainValidator(parse_trim)] = parse_trim("6x9")
    per_page: PerPage | None = None
    large_print: bool = False
    ink_saving: bool = False
    printer: Annotated[Literal["kdp", "lulu", "none"], BeforeValidator(folded)] = "kdp"
    paper: Annotated[Stock, BeforeValidator(folded)] = "white"
    cover: Cover = Cover()

    wording: ConfigPath | None = None
    template: ConfigFolder | None = None
    fonts: ConfigFolder | None = None
    font: Line | None = None

    @model_validator(mode="after")
    def _trim_is_offered(self) -> Self:
        printer = PRINTERS[self.printer]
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
