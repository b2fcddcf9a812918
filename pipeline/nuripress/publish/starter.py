"""Configs and templates for a user to edit."""

from collections.abc import Iterator
from pathlib import Path

from nuripress.atomic import write_whole
from nuripress.errors import InputError
from nuripress.formats.yaml_tree import Keys, read_yaml
from nuripress.publish.shared.templates import (
    PRINT_TEMPLATES,
    WEB_TEMPLATES,
    packaged_templates,
    stamped,
    template_files,
)
from nuripress.resources import CONFIG
from nuripress.wording.files import language_of, whole_wording

_NOTE = "# The copies that `nuripress init` wrote. Only what you edit in them replaces ours."
_WORDING = Path("templates/wording.yaml")
_TEMPLATES = {"sections": PRINT_TEMPLATES, "schedule": WEB_TEMPLATES}
"""The templates of a book and of a series, by the key that their configs cannot do without."""


def write_starter(folder: Path, language: str | None = None) -> tuple[list[Path], list[Path]]:
    """Write the files under `folder`. Returns those written, and those left as they were."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file; give a folder.")
    written, left = [], []
    for name, content in _files(language and language_of(None, language)):
        path = folder / name
        if path.exists():
            left.append(path)
        else:
            write_whole(path, content)
            written.append(path)
    return written, left


def unconnected_configs(folder: Path) -> dict[Path, list[str]]:
    """Each config in `folder` or its `config/` that lacks lines to use the copies, with those."""
    configs = sorted([*folder.glob("*.y*ml"), *folder.glob("config/*.y*ml")])
    lacking = {config: _connecting_lines(config, config.relative_to(folder)) for config in configs}
    return {config: lines for config, lines in lacking.items() if lines}


def _connecting_lines(config: Path, name: Path) -> list[str]:
    """What the file at `config` needs to use the copies, when it lies at `name` beside them."""
    try:
        keys = read_yaml(config)
    except InputError:
        return []  # It may be some other program's.
    if not isinstance(keys, Keys) or not (marks := [key for key in _TEMPLATES if key in keys]):
        return []
    copies = {"wording": _WORDING, "template": Path("templates", _TEMPLATES[marks[0]].name)}
    paths = {key: Path("../" * len(name.parent.parts), copy) for key, copy in copies.items()}
    return [
        f"{key}: {path.as_posix()}"
        for key, path in paths.items()
        if (config.parent / str(keys.get(key))).resolve() != (config.parent / path).resolve()
    ]


def _files(language: str | None) -> Iterator[tuple[Path, bytes]]:
    for name, path in template_files(CONFIG).items():
        content = path.read_bytes()
        if path.suffix == ".yaml" and language:
            content += f"\nlanguage: {language}\n".encode()
        if path.suffix == ".yaml" and (lines := _connecting_lines(path, Path("config", name))):
            content += "\n".join(["", _NOTE, *lines, ""]).encode()
        yield Path("config", name), content
    yield _WORDING, whole_wording(language or "en").encode()
    for packaged in _TEMPLATES.values():
        for name, text in packaged_templates(packaged).items():
            yield Path("templates", packaged.name, name), stamped(name, text).encode()
