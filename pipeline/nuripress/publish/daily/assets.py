"""The files that pages share. Each is named by its content, so that old pages keep their own."""

import hashlib
from pathlib import Path
from typing import NamedTuple

from nuripress.errors import InputError

PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
_LARGEST_PICTURE = 10_000_000


class Asset(NamedTuple):
    name: str
    content: bytes


def asset(stem: str, suffix: str, content: bytes | str) -> Asset:
    data = content.encode() if isinstance(content, str) else content
    return Asset(f"assets/{stem}-{hashlib.sha256(data).hexdigest()[:10]}{suffix}", data)


def checked_picture(path: Path) -> Path:
    if path.suffix.lower() not in PICTURES:
        raise InputError(f"{path} is not a picture that browsers show: {', '.join(PICTURES)}.")
    if not path.is_file():
        raise InputError(f"there is no file '{path}'.")
    if not 0 < path.stat().st_size <= _LARGEST_PICTURE:
        raise InputError(f"{path} is empty, or larger than {_LARGEST_PICTURE // 10**6} MB.")
    return path


def picture_asset(stem: str, path: Path) -> Asset:
    return asset(stem, path.suffix.lower(), checked_picture(path).read_bytes())
