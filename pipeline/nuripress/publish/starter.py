"""Configs and templates for a user to edit."""

from collections.abc import Iterator
from pathlib import Path

from nuripress.errors import InputError
from nuripress.formats.atomic import write_whole
from nuripress.publish.typeset.press import PRINT_TEMPLATES, template_files
from nuripress.publish.wording import whole_wording
from nuripress.resources import CONFIG

_OWN_WORDING = """
# The copies that `nuripress init` wrote. Remove a line to go back to the packaged one.
wording: ../templates/wording.yaml
"""
_OWN_TEMPLATE = "template: ../templates/print\n"


def write_starter(folder: Path) -> tuple[list[Path], list[Path]]:
    """Write the files under `folder`. Returns those written, and those left as they were."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file; give a folder.")
    written, left = [], []
    for name, content in _files():
        path = folder / name
        if path.exists():
            left.append(path)
        else:
            write_whole(path, content)
            written.append(path)
    return written, left


def _files() -> Iterator[tuple[Path, bytes]]:
    for path in template_files(CONFIG):
        content = path.read_bytes()
        if path.suffix == ".yaml":
            is_book = b"\nsections:" in content
            content += (_OWN_WORDING + _OWN_TEMPLATE * is_book).encode()
        yield "config" / path.relative_to(CONFIG), content
    yield Path("templates/wording.yaml"), whole_wording().encode()
    for path in template_files(PRINT_TEMPLATES):
        yield "templates/print" / path.relative_to(PRINT_TEMPLATES), path.read_bytes()
