"""Running Typst on the templates, with the same bytes on every machine."""

import json
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

import typst

from nuripress.errors import InputError
from nuripress.publish.typeset.fonts import Fonts
from nuripress.publish.typeset.style import Style
from nuripress.publish.wording import Wording, load_wording
from nuripress.resources import TEMPLATES

PRINT_TEMPLATES = TEMPLATES / "print"
DATA_FORMAT = 1
"""The version of the data that templates are given."""

_LARGE_DOCUMENT = 500_000
_CACHE_AGE = 10

Data = dict[str, Any]


@dataclass(frozen=True)
class Needs:
    """What a kind's drawer prints besides one grid."""

    working_grids: int
    key_height: float


@dataclass(frozen=True)
class Press:
    """Everything but the puzzles that decides how pages look."""

    style: Style = field(default_factory=Style)
    wording: Wording = field(default_factory=load_wording)
    fonts: Fonts = field(default_factory=Fonts)
    templates: Path = PRINT_TEMPLATES
    _needs: dict[tuple[str, float], Needs] = field(default_factory=dict, init=False, repr=False)

    def render(
        self,
        template: str,
        data: Data,
        form: Literal["pdf", "svg", "png"] = "pdf",
        ppi: float | None = None,
    ) -> bytes:
        """The document that `template` makes of `data`. An SVG or PNG must be one page."""
        with self._compiler(template, data) as compiler:
            made = compiler.compile(format=form, ppi=ppi, timestamp=0, pdf_tags=False)
        if isinstance(made, bytes) and len(made) > _LARGE_DOCUMENT:
            self._forget()
        if not isinstance(made, bytes):
            raise InputError(f"{template} made more than the one page that a picture can hold.")
        return made

    def measure(self, template: str, data: Data) -> list[Any]:
        """The values that `template` labels `<measured>`, in order."""
        with self._compiler(template, data) as compiler:
            try:
                return list(json.loads(compiler.query("<measured>", field="value")))
            except RuntimeError:
                compiler.compile()  # It fails too, and unlike a query it says on which line.
                raise

    def needs(self, kind: str, width: float) -> Needs:
        """What the drawer of `kind` needs on a page whose text is `width` wide."""
        if (kind, width) not in self._needs:
            (found,) = self.measure("needs.typ", {"kind": kind, "width": width})
            self._needs[kind, width] = Needs(**found)
        return self._needs[kind, width]

    def _forget(self) -> None:
        """Empty Typst's cache of a large document, so that the next can reuse its memory.

        An entry goes once so many compilations have not used it, and there is no other way.
        """
        for _ in range(_CACHE_AGE + 1):
            typst.compile(b"", font_paths=self.fonts.book, ignore_system_fonts=True)

    @contextmanager
    def _compiler(self, template: str, data: Data) -> Iterator[typst.Compiler]:
        data = data | {
            "format": DATA_FORMAT,
            "style": asdict(self.style),
            "language": self.wording.say("language"),
            "marks": {"S": self.wording.say("puzzle.start"), "G": self.wording.say("puzzle.goal")},
        }
        text = json.dumps(data | {"fonts": self.fonts.families}, ensure_ascii=False)
        self.fonts.check(_lines(data))
        try:
            yield typst.Compiler(
                str(self.templates / template),
                root=str(self.templates),
                font_paths=self.fonts.book,
                ignore_system_fonts=True,
                sys_inputs={"data": text},
            )
        except RuntimeError as error:
            cause = getattr(error, "diagnostic", "") or str(error)
            # The path leads to a temporary copy, where the user could not mend it.
            cause = re.sub(rf"\S*{re.escape(self.templates.name)}[/\\]", "", cause)
            raise InputError(f"the template {template} failed: {cause}".strip()) from None


@contextmanager
def own_templates(folder: Path | None, files: Mapping[str, bytes]) -> Iterator[Path]:
    """A folder of our templates, with those in `folder` in their place, and `files` added."""
    if folder is None and not files:
        yield PRINT_TEMPLATES
        return
    with TemporaryDirectory(prefix="nuripress-") as name:
        root = Path(name)
        for source in filter(None, (PRINT_TEMPLATES, folder)):
            # File by file, as a copied tree would keep the modes of a read-only install.
            for path in template_files(source):
                copy = root / path.relative_to(source)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, copy)
        for file, content in files.items():
            (root / file).write_bytes(content)
        yield root


def template_files(folder: Path) -> list[Path]:
    """The files under `folder`, in order, apart from hidden ones."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.is_file()
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )


def _lines(data: Data) -> Iterator[str]:
    waiting: list[Any] = [data]
    while waiting:
        value = waiting.pop()
        if isinstance(value, str):
            yield value
        elif isinstance(value, dict):
            waiting.extend(value.values())
        elif isinstance(value, list | tuple):
            waiting.extend(value)
