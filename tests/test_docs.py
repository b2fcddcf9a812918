"""The manual's links lead somewhere, and it names all that a user can type."""

import re
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt
from pydantic import BaseModel
from typer.main import get_command

from nuripress.cli.app import app_for
from nuripress.kinds.registry import kind_named
from nuripress.publish.book.config import BookConfig
from nuripress.publish.daily.config import DailyConfig
from tests.samples import ROOT, SAMPLES

README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").rglob("*.md"))]


def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))


def links(page):
    """The file and anchor of each link and picture that stays within the project."""
    for token in tokens(page):
        for child in token.children or []:
            address = child.attrs.get("href") or child.attrs.get("src")
            if address and not (parts := urlsplit(address)).scheme:
                target = (page.parent / unquote(parts.path)).resolve() if parts.path else page
                yield target, unquote(parts.fragment)


def anchors(page):
    """As GitHub makes them of headings."""
    found = tokens(page)
    headings = [found[at + 1].content for at, it in enumerate(found) if it.type == "heading_open"]
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(target, anchor):
    return target.exists() and (not anchor or anchor in anchors(target))


def text_of(*names):
    return "\n".join((ROOT / "docs" / name).read_text(encoding="utf-8") for name in names)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    assert [link for link in links(page) if not leads_somewhere(*link)] == []


def test_every_page_and_picture_is_linked_to():
    linked = {target for page in PAGES for target, _ in links(page) if target != page}
    assert [path for path in (ROOT / "docs").rglob("*.*") if path not in linked] == []


def test_the_pages_that_other_files_mention_exist():
    folders = ("pipeline", "config", "templates", "tests", "docs")
    endings = {".py", ".yaml", ".typ", ".html", ".js", ".css", ".md", ".txt"}
    files = [path for name in folders for path in (ROOT / name).rglob("*")]
    files = [path for path in files if path.suffix in endings and "node_modules" not in path.parts]
    mentions = [
        (file, page, anchor)
        for file in [*files, ROOT / "Makefile", ROOT / "pyproject.toml"]
        for page, anchor in re.findall(rb"\b(docs/[\w/-]+\.md)#?([\w-]*)", file.read_bytes())
    ]
    assert mentions
    assert [
        it for it in mentions if not leads_somewhere(ROOT / it[1].decode(), it[2].decode())
    ] == []


def commands(group, name="nuripress"):
    yield name, group
    for word, command in getattr(group, "commands", {}).items():
        yield from commands(command, f"{name} {word}")


COMMANDS = dict(commands(get_command(app_for())))


def usage(name):
    """Where a command's flags are listed: the mention of another command's flag will not do."""
    text = text_of("commands.md")
    if name == "nuripress":
        return text.partition("\n## ")[0]
    if name == "nuripress sheet":
        return text_of("classroom.md") + usage("nuripress generate")
    synopsis = re.search(rf"{name}\b(.|\n +)*", text)
    assert synopsis, f"the manual lacks `{name}`"
    return synopsis[0] + (text_of("runs.md") if name == "nuripress generate" else "")


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_and_flag_is_documented(name):
    flags = {flag for it in COMMANDS[name].params for flag in it.opts if flag.startswith("--")}
    assert flags - set(re.findall(r"--[a-z-]+", usage(name))) == set()


def keys(model):
    for name, field in model.model_fields.items():
        yield field.alias or name
        for inner in models_in(field.annotation):
            yield from keys(inner)


def models_in(annotation):
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in getattr(annotation, "__args__", ()):
        yield from models_in(argument)


@pytest.mark.parametrize("model", [BookConfig, DailyConfig])
def test_every_config_key_is_documented(model):
    named = set(re.findall(r"`(\w+)[`:]", text_of("configs.md", "runs.md")))
    assert {"title", "all_words"} < set(keys(model))
    assert set(keys(model)) - named == set()


def levels_in(text):
    """The techniques in a page's tables, where a row with no level has that of the row above."""
    level = None
    for named, cell in re.findall(r"^\| ?(easy|medium|hard|expert|) \| (`.*?`) \|", text, re.M):
        level = named or level
        yield from ((name, level) for name in re.findall(r"`(.*?)`", cell))


@pytest.mark.parametrize("kind", SAMPLES)
def test_every_technique_is_documented_at_its_level(kind):
    own = f"kinds/{kind}.md"
    pages = [own] if (ROOT / "docs" / own).exists() else ["kinds/variants.md", "kinds/nurikabe.md"]
    steps = {(step.name, step.level.value) for step in kind_named(kind).parts.techniques.steps}
    assert steps - set(levels_in(text_of(*pages))) == set()
