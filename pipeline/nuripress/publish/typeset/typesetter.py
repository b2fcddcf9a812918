"""Running Typst on the templates, with the same bytes on every machine."""

import base64
import json
import logging
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

import typst

from nuripress.errors import InputError, WorkError
from nuripress.formats.text import texts_in
from nuripress.publish.shared.templates import PRINT_TEMPLATES, packaged_templates
from nuripress.publish.typeset.fonts import Fonts
from nuripress.publish.typeset.style import PrintStyle
from nuripress.wording.files import load_wording
from nuripress.wording.lines import Wording

log = logging.getLogger(__name__)

DATA_FORMAT = 1
"""The version of the data that templates are given."""

_CACHE_AGE = 10
_ANY_WIDTH = 1000
_DATA = "data.json"
_STYLE, _OUR_STYLE = "style.typ", "packaged-style.typ"
_CONTROL_ESCAPES = r"\u", r"\b", r"\f"

Data = dict[str, Any]
PictureForm = Literal["svg", "png", "pdf"]


@dataclass(frozen=True)
class Typesetter:
    """Everything but the puzzles that decides how pages look."""

    style: PrintStyle = field(default_factory=PrintStyle)
    wording: Wording = field(default_factory=load_wording)
    fonts: Fonts = field(default_factory=Fonts)
    own_files: Mapping[str, bytes] = field(default_factory=dict)
    """Templates that take the place of ours, and pictures, by their paths among the templates."""
    warned: set[str] = field(default_factory=set, repr=False)
    """What Typst has warned of. Copies share it, so that each edition does not say it again."""
    _needs: dict[tuple[str, float, PrintStyle], Data] = field(default_factory=dict, repr=False)
    """Copies in another style share this too."""

    def render(
        self, template: str, data: Data, form: PictureForm = "pdf", ppi: float | None = None
    ) -> bytes:
        """The document that `template` makes of `data`. An SVG or PNG must be one page."""
        made = self._compiled(template, data, form, ppi)
        if len(made) != 1:
            raise InputError(f"{template} made more than the one page that a picture can hold.")
        return made[0]

    def embedded(self, figures: Iterable[Data]) -> list[str]:
        """The `src` of an image of each figure. One that does not ask for its key has none."""
        data = {"figures": [{"key": False} | figure for figure in figures]}
        svgs = self._compiled("picture.typ", data, "svg", None)
        return list(map(svg_source, svgs))

    def _compiled(
        self, template: str, data: Data, form: PictureForm, ppi: float | None
    ) -> list[bytes]:
        # Tags are for tablets, which would show black ink as a dark grey.
        rgb = form != "pdf" or self.style.tagged
        with self._compiler(template, data | {"rgb": rgb}) as compiler:
            made, warnings = compiler.compile_with_warnings(
                format=form, ppi=ppi, timestamp=0, pdf_tags=self.style.tagged
            )
        for warning in map(_described, warnings):
            if warning not in self.warned:
                self.warned.add(warning)
                log.warning("Typst: %s", warning.removeprefix("warning: "))
        return [made] if isinstance(made, bytes) else list(made or ())

    def measure(self, template: str, data: Data) -> list[Any]:
        """The values that `template` labels `<measured>`, in order."""
        with self._compiler(template, data) as compiler:
            try:
                return list(json.loads(compiler.query("<measured>", field="value")))
            except RuntimeError:
                compiler.compile()  # It fails too, and unlike a query it says on which line.
                raise

    def needs(self, kind: str, width: float) -> Data:
        """The `working_grids` and `key_height` of a kind's drawer, where text is `width` wide."""
        if (key := (kind, width, self.style)) not in self._needs:
            (self._needs[key],) = self.measure("needs.typ", {"kind": kind, "width": width})
        return self._needs[key]

    def has_key(self, kind: str, width: float) -> bool:
        return bool(self.needs(kind, width)["key_height"])

    def working_grids(self, kind: str) -> int:
        return int(self.needs(kind, _ANY_WIDTH)["working_grids"])

    def forget(self) -> None:
        """Empty Typst's cache, so that the next document can reuse its memory.

        An entry goes once so many compilations have not used it, and there is no other way.
        """
        for _ in range(_CACHE_AGE + 1):
            typst.compile(b"", font_paths=self.fonts.book, ignore_system_fonts=True)

    @contextmanager
    def _compiler(self, template: str, data: Data) -> Iterator[typst.Compiler]:
        language, *subtags = self.wording.say("language").split("-")
        shared = {
            "rgb": False,
            "format": DATA_FORMAT,
            "style": asdict(self.style),
            "language": language,
            "region": next((part for part in subtags if len(part) == 2), None),
            "marks": {"S": self.wording.say("puzzle.start"), "G": self.wording.say("puzzle.goal")},
        }
        data = shared | data
        text = json.dumps(data | {"fonts": self.fonts.families}, ensure_ascii=False)
        # Going through a whole book line by line is slow, and only an escape can hide a character.
        if not self.fonts.have(set(text)) or any(sign in text for sign in _CONTROL_ESCAPES):
            self.fonts.check(texts_in(data))
        # As a file, and not in `sys.inputs`, new data leaves the rest of Typst's cache valid, so
        # the screen edition reuses the grids that were drawn for paper.
        with _folder_of(self._files() | {_DATA: text.encode()}) as root:
            try:
                yield typst.Compiler(
                    root / template, root=root, font_paths=self.fonts.book, ignore_system_fonts=True
                )
            except RuntimeError as error:
                message = f"the template {template} failed: {_described(error)}"
                if own := ", ".join(name for name in self.own_files if name.endswith(".typ")):
                    message += f"\nMend your own {own}, or delete what fails to use ours."
                raise InputError(message) from None

    def _files(self) -> dict[str, bytes]:
        ours = {name: text.encode() for name, text in packaged_templates(PRINT_TEMPLATES).items()}
        files = {**ours, **self.own_files}
        if _STYLE in self.own_files:
            # Ours supplies the helpers and inks that an older copy lacks. Lines keep their numbers.
            before = f'#import "{_OUR_STYLE}": *; #let our-style = style; '
            after = "\n#let style = our-style + style"
            files[_OUR_STYLE] = ours[_STYLE]
            files[_STYLE] = before.encode() + files[_STYLE] + after.encode()
        return files


def svg_source(svg: bytes) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(svg).decode()}"


def _described(problem: Exception) -> str:
    """Typst's own words, but not the path of our temporary copy, which the user cannot mend."""
    text = getattr(problem, "diagnostic", "") or str(problem)
    return re.sub(r"[^\s(]*nuripress-\w+\.typst[/\\]", "", text).strip()


@contextmanager
def _folder_of(files: Mapping[str, bytes]) -> Iterator[Path]:
    """Typst takes files from memory too, but then no pictures, and its errors lose their place."""
    with TemporaryDirectory(prefix="nuripress-", suffix=".typst") as name:
        for file, content in files.items():
            path = Path(name, file)
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
            except OSError as error:
                raise WorkError(f"cannot write the temporary {path}: {error.strerror}") from None
        yield Path(name)
