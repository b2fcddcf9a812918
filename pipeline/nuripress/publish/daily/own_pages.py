"""The owner's pages, written in Markdown. HTML in them stays text."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from nuripress.errors import InputError, located
from nuripress.formats.text import read_small_text
from nuripress.publish.daily.assets import Asset, picture_asset

_OURS = re.compile(r"(index|404|offline|embed(-\d+)?)\.html")


@dataclass(frozen=True)
class OwnPage:
    address: str
    title: str
    body: Markup
    pictures: list[Asset] = field(repr=False)


def read_pages(paths: Sequence[Path]) -> list[OwnPage]:
    """`About us.md` becomes `about-us.html`, and takes its title from its first heading."""
    addresses: dict[Path, str] = {}
    for path in paths:
        name = "-".join(re.findall(r"\w+", unicodedata.normalize("NFC", path.stem).lower()))
        if not name or _OURS.fullmatch(name := f"{name}.html") or name in addresses.values():
            raise InputError(f"{path} would be the page {name!r}, which is not free; rename it.")
        addresses[path.resolve()] = name
    return [_read(path, addresses) for path in paths]


def _read(path: Path, addresses: dict[Path, str]) -> OwnPage:
    markdown = MarkdownIt("js-default", {"html": False})
    tokens = markdown.parse(read_small_text(path, "a page"))
    title = path.stem.replace("-", " ").replace("_", " ").capitalize()
    if tokens and tokens[0].type == "heading_open" and (heading := _plain(tokens[1])):
        title, tokens = heading, tokens[3:]
    pictures = []
    for block in tokens:
        if block.tag == "h1":  # The page's frame has the one main heading.
            block.tag = "h2"
        for token in block.children or ():
            if token.type == "image" and (file := _beside(path, str(token.attrs["src"]))):
                with located(str(path)):
                    pictures.append(picture_asset("picture", file))
                token.attrs["src"] = pictures[-1].name
            elif token.type == "link_open":
                file = _beside(path, str(token.attrs["href"]))
                if file and file.resolve() in addresses:
                    token.attrs["href"] = quote(addresses[file.resolve()])
    body = Markup(markdown.renderer.render(tokens, markdown.options, {}))
    return OwnPage(addresses[path.resolve()], title, body, pictures)


def _plain(inline: Token) -> str:
    return " ".join("".join(token.content for token in inline.children or ()).split())


def _beside(page: Path, address: str) -> Path | None:
    """The file that a relative address names."""
    parts = urlsplit(address)
    is_relative = parts.path and not (parts.scheme or address.startswith("/"))
    return page.parent / unquote(parts.path) if is_relative else None
