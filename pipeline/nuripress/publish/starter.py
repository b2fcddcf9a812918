"""Configs and templates for a user to edit."""

from collections.abc import Iterator
from pathlib import Path

from nuripress.errors import InputError
from nuripress.formats.atomic import write_whole
from nuripress.publish.typeset.typesetter import PRINT_TEMPLATES, template_files
from nuripress.publish.web import WEB_TEMPLATES
from nuripress.resources import CONFIG
from nuripress.wording.files import whole_wording

_OWN_WORDING = """
# The copies that `nuripress init` wrote. Remove a line to go back to the packaged one.
wording: ../templates/wording.yaml
"""
_OWN_TEMPLATE = "template: ../templates/{}\n"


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
            templates = PRINT_TEMPLATES if b"\nsections:" in content else WEB_TEMPLATES
            content += (_OWN_WORDING + _OWN_TEMPLATE.format(templates.name)).encode()
        yield "config" / path.relative_to(CONFIG), content
    yield Path("templates/wording.yaml"), whole_wording().encode()
    for templates in (PRINT_TEMPLATES, WEB_TEMPLATES):
        for path in template_files(templates):
            yield "templates" / path.relative_to(templates.parent), path.read_bytes()
