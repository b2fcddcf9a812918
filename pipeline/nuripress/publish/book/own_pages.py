"""The user's own pages and pictures. Markdown becomes blocks of plain data for `markdown.typ`."""

import hashlib
import itertools
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from nuripress.errors import InputError, located
from nuripress.formats.text import read_small_text
from nuripress.publish.book.config import BookConfig
from nuripress.publish.book.pictures import black_ink, jpeg, read_picture
from nuripress.publish.typeset.fonts import Fonts
from nuripress.publish.typeset.typesetter import Data

_LONGEST_DEDICATION = 400
_MOST_PIXELS = 5100
"""The side of the largest trim, at 300 to the inch."""
_STYLES = {"em": "emphasis", "strong": "strong", "s": "struck"}
_PLAIN = {"emphasis": False, "strong": False, "struck": False, "link": None}


class OwnPages:
    """One Markdown file. Its first heading, if it has one, is its title."""

    def __init__(self, path: Path) -> None:
        self.path, self.title, self._place = path, "", ""
        self.pictures: dict[Path, str] = {}
        """Each picture, and the place that names it."""
        self._texts: list[tuple[str, str]] = []
        # With `html` off, a tag is text like any other.
        parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
        text = read_small_text(self.path, "a Markdown page")
        self.blocks = self._blocks(SyntaxTreeNode(parser.parse(text)))
        if not self.blocks:
            raise InputError(f"{self.path} is empty; write its page, or leave it out of the list.")

    @property
    def is_dedication(self) -> bool:
        """Whether it is a few words with no heading, which stand alone on their page."""
        short = sum(len(text) for text, _ in self._texts) <= _LONGEST_DEDICATION
        return short and all(block["sort"] in ("paragraph", "picture") for block in self.blocks)

    def data(self, fonts: Fonts) -> Data:
        faces = (face for face in fonts.book.fonts() if face.family == fonts.families[0])
        has_italic = any(face.style != "normal" for face in faces)
        look = {"centred": self.is_dedication, "has_italic": has_italic}
        return {"sort": "own", "blocks": self.blocks, **look}

    def check(self, fonts: Fonts) -> None:
        for text, place in self._texts:
            with located(place):
                fonts.check([text])

    def _blocks(self, parent: SyntaxTreeNode) -> list[Data]:
        return [block for node in parent.children for block in self._block(node)]

    def _block(self, node: SyntaxTreeNode) -> Iterator[Data]:
        self._place = f"{self.path} line {node.map[0] + 1 if node.map else 1}"
        match node.type:
            case "heading":
                yield from self._heading(node)
            case "paragraph":
                yield from _around_pictures(list(self._spans(node, _PLAIN)))
            case "bullet_list" | "ordered_list":
                start = node.attrs.get("start", 1) if node.type == "ordered_list" else None
                items = [self._blocks(item) for item in node.children]
                yield {"sort": "list", "start": start, "items": items}
            case "blockquote":
                yield {"sort": "quote", "blocks": self._blocks(node)}
            case "table":
                rows = [row.children for part in node.children for row in part.children]
                cells = [[self._cell(cell) for cell in row] for row in rows]
                yield {"sort": "table", "rows": cells}
            case "hr":
                yield {"sort": "rule"}
            case _:
                code = node.content.rstrip("\n").expandtabs(4).replace("  ", "\xa0 ")
                words = {"sort": "paragraph", "spans": [self._span(code, _PLAIN)]}
                yield {"sort": "quote", "blocks": [words]}

    def _heading(self, node: SyntaxTreeNode) -> Iterator[Data]:
        for block in _around_pictures(list(self._spans(node, _PLAIN))):
            if block["sort"] == "paragraph":
                text = " ".join("".join(span["text"] for span in block["spans"]).split())
                depth = max(2, int(node.tag[1])) if self.title else 1
                self.title = self.title or text
                block |= {"sort": "heading", "depth": depth, "text": text}
            yield block

    def _cell(self, cell: SyntaxTreeNode) -> Data:
        style = _PLAIN | {"strong": cell.type == "th"}
        side = str(cell.attrs.get("style", "left")).removeprefix("text-align:")
        return {"side": side, "blocks": list(_around_pictures(list(self._spans(cell, style))))}

    def _spans(self, parent: SyntaxTreeNode, style: Data) -> Iterator[Data]:
        """Runs of text in one style, and the pictures among them."""
        for node in parent.children:
            if node.type == "image":
                yield self._picture(node)
            elif node.type == "link":
                yield from self._link(node, style)
            elif node.type == "inline":
                yield from self._spans(node, style)
            elif node.type in _STYLES:
                yield from self._spans(node, style | {_STYLES[node.type]: True})
            else:
                text = {"softbreak": " ", "hardbreak": "\n"}.get(node.type, node.content)
                yield self._span(text.replace("\t", " "), style)

    def _span(self, text: str, style: Data) -> Data:
        self._texts.append((text, self._place))
        return {"text": text, **style}

    def _link(self, node: SyntaxTreeNode, style: Data) -> Iterator[Data]:
        """Paper cannot be clicked, so the address is printed too."""
        address = str(node.attrs["href"])
        is_live = address.casefold().startswith(("http://", "https://", "mailto:"))
        spans = list(self._spans(node, style | {"link": address if is_live else None}))
        yield from spans
        words = "".join(span.get("text", "") for span in spans)
        shown = address.removeprefix("mailto:")
        if is_live and words.rstrip("/") not in (bare := shown.rstrip("/"), bare.split("//")[-1]):
            yield self._span(f" ({shown})", style | {"link": address})

    def _picture(self, node: SyntaxTreeNode) -> Data:
        source = str(node.attrs["src"])
        if source.startswith("data:") or "://" in source:
            raise InputError(
                f"{self._place}: a picture must be a file; save {source[:60]} beside the page."
            )
        path = self.path.parent / unquote(source)
        self.pictures.setdefault(path, self._place)
        caption = str(node.attrs.get("title", ""))
        self._texts += (node.content, self._place), (caption, self._place)
        return picture_data(path, node.content or caption) | {"caption": caption}


def _around_pictures(spans: list[Data]) -> Iterator[Data]:
    """A picture stands between paragraphs, even where it was typed within one."""
    for is_picture, run in itertools.groupby(spans, lambda span: "sort" in span):
        group = list(run)
        if is_picture:
            yield from group
        elif any(span["text"].strip() for span in group):
            yield {"sort": "paragraph", "spans": group}


def picture_data(path: Path, alt: str) -> Data:
    """A picture among the files that `picture_files` gives."""
    return {"sort": "picture", "file": _file_name(path), "alt": alt}


def _file_name(path: Path) -> str:
    return f"picture-{hashlib.sha256(bytes(path)).hexdigest()[:16]}.jpg"


def own_pages(config: BookConfig, key: str) -> list[OwnPages]:
    """The files listed under `front` or `back`."""
    with located(config.where(key)):
        return [OwnPages(path) for path in getattr(config, key)]


def picture_places(config: BookConfig) -> dict[Path, str]:
    """Every picture inside the book, and the place that names it."""
    places = {each.picture: each.where("picture") for each in config.sections if each.picture}
    for pages in (*own_pages(config, "front"), *own_pages(config, "back")):
        places |= pages.pictures
    return places


def picture_files(config: BookConfig) -> dict[str, bytes]:
    """The pictures for the templates: in black ink alone, except for a tablet."""
    files = {}
    for path, place in picture_places(config).items():
        with located(place):
            picture = read_picture(path, "#ffffff")
        picture.thumbnail((_MOST_PIXELS, _MOST_PIXELS))
        ink = picture if config.binding == "tablet" else black_ink(picture)
        files[_file_name(path)] = jpeg(ink)
    return files
