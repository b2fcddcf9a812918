"""A user's templates, as ours change beneath them."""

import re
import shutil
import zipfile

import jinja2
import pytest
from jinja2 import nodes
from PIL import Image

from nuripress import InputError
from nuripress.publish.book.cover import cover_pdf
from nuripress.publish.book.typesetting import typesetter_for
from nuripress.publish.shared import templates
from nuripress.publish.shared.templates import PRINT_TEMPLATES, WEB_TEMPLATES, own_templates
from nuripress.publish.starter import write_starter
from nuripress.publish.typeset.typesetter import Typesetter
from nuripress.publish.web.pages import Web
from nuripress.wording.files import load_wording
from tests.cli.calls import call
from tests.publish.book.books import config_of, made
from tests.publish.pdfs import Pdf
from tests.release1.conftest import unpacked
from tests.release1.files import contents
from tests.samples import SAMPLES


def first(name):
    return zipfile.Path(templates.RELEASE_1, name).read_text("utf-8")


@pytest.fixture(params=["release 1", "today"])
def copies(request, tmp_path):
    """The `templates/` that an `init` wrote."""
    if request.param == "today":
        write_starter(tmp_path / "user")
    else:
        unpacked("release-1-init.tar.xz", tmp_path / "user")
    return tmp_path / "user/templates"


def next_release(tmp_path, packaged=WEB_TEMPLATES):
    """Our templates, each with a line more."""
    folder = shutil.copytree(packaged, tmp_path / "next" / packaged.name)
    for path in templates.template_files(folder).values():
        path.write_bytes(b"a new line\n" + path.read_bytes())
    return folder


def append(path, text):
    path.write_bytes(path.read_bytes() + text.encode())


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.rstrip().encode("utf-16"),
    ],
    ids=["as written", "CRLF and a BOM", "UTF-16 and no last line end"],
)
@pytest.mark.parametrize("packaged", [PRINT_TEMPLATES, WEB_TEMPLATES], ids=["print", "web"])
def test_an_unedited_copy_holds_nothing_back(copies, tmp_path, packaged, saved):
    for path in templates.template_files(copies / packaged.name).values():
        path.write_bytes(saved(path.read_text("utf-8")))
    assert own_templates(copies / packaged.name, packaged) == {}
    assert own_templates(copies / packaged.name, next_release(tmp_path, packaged)) == {}


def test_an_edited_copy_of_todays_template_is_used_without_its_stamp(tmp_path):
    write_starter(tmp_path)
    append(tmp_path / "templates/web/day.html", "Mine")
    own = own_templates(tmp_path / "templates/web", WEB_TEMPLATES)
    assert own == {"day.html": (WEB_TEMPLATES / "day.html").read_bytes() + b"Mine"}


def test_edited_copies_of_changed_templates_are_named_with_a_mend_that_works(copies, tmp_path):
    web, newer = copies / "web", next_release(tmp_path)
    names = ["day.html", "icon.svg", "player/view.js", "styles/board.css"]
    for name in (*names, "page.html", "styles/page.css"):
        append(web / name, "Mine\n")
    with pytest.raises(InputError) as refusal:
        own_templates(web, newer)
    for name, line in zip(names, str(refusal.value).splitlines(), strict=True):
        assert line.startswith(f"{web / name} is an edited copy") and str(newer / name) in line
        append(web / name, line.partition("this line: ")[2])
    own = own_templates(web, newer)
    assert own.keys() == {*names, "page.html", "styles/page.css"}
    assert all(text.endswith(b"Mine\n") for text in own.values())


def test_a_template_that_is_gone_is_refused_only_if_it_was_edited(copies, tmp_path):
    newer = next_release(tmp_path)
    for name in ("soon.html", "card.html"):
        (newer / name).unlink()
    append(copies / "web/soon.html", "Mine")
    with pytest.raises(InputError, match=r"^\S+soon\.html .* no longer has[^\n]*$"):
        own_templates(copies / "web", newer)


def test_a_copy_made_by_hand_is_used_if_it_has_what_is_new(tmp_path):
    newer = next_release(tmp_path)
    mine = shutil.copytree(newer, tmp_path / "mine")
    append(mine / "day.html", "Mine")
    assert own_templates(mine, newer).keys() == {"day.html"}


def test_a_template_written_from_nothing_is_used_with_a_warning(tmp_path, caplog):
    (mine := tmp_path / "mine").mkdir()
    (mine / "day.html").write_text("<p>Mine</p>\n")
    newer = next_release(tmp_path)
    assert own_templates(mine, newer) == {"day.html": b"<p>Mine</p>\n"}
    (warning,) = caplog.messages
    append(mine / "day.html", warning.partition("this line: ")[2])
    assert own_templates(mine, newer) == {"day.html": b"<p>Mine</p>\n"}
    assert caplog.messages == [warning]


def test_files_of_other_names_are_kept(copies, tmp_path, caplog):
    (copies / "web/logo.png").write_bytes(b"\x89PNG\r\n\0")
    (copies / "web/styles/page.css").rename(copies / "web/page.css")
    own = own_templates(copies / "web", next_release(tmp_path))
    assert own.keys() == {"logo.png", "page.css"} and own["logo.png"] == b"\x89PNG\r\n\0"
    assert "belongs at styles/page.css" in caplog.text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n{{ gone }}", r"puzzle\.html line 2: 'gone' is undefined\. Mend it"),
        ("{{ 1 // 0 }}", r"puzzle\.html line 1: .*by zero"),
        ("{% include 'gone.html' %}", r"puzzle\.html line 1: there is no gone\.html"),
    ],
)
def test_a_web_template_that_fails_is_named(tmp_path, text, message):
    (tmp_path / "puzzle.html").write_text(text)
    with pytest.raises(InputError, match=message):
        Web(load_wording(), tmp_path).players([SAMPLES["full"]], answers=False)


def test_a_template_that_fails_ours_is_named(tmp_path):
    (tmp_path / "board.html").write_text("no macros")
    with pytest.raises(InputError, match=r"Mend board\.html"):
        Web(load_wording(), tmp_path).players([SAMPLES["full"]], answers=False)
    with pytest.raises(InputError, match=r"Mend your own figure\.typ"):
        Typesetter(own_files={"figure.typ": b""}).needs("nurikabe", 100)


def test_an_own_style_gets_the_inks_and_helpers_that_it_lacks():
    files = {
        "style.typ": b"#let style = (hairline: 2pt) // and no line end",
        "probe.typ": b'#import "style.typ": prose, style\n'
        b'#metadata((style.hairline.pt(), "ink" in style, type(prose) == function)) <measured>',
    }
    assert Typesetter(own_files=files).measure("probe.typ", {}) == [[2, True, True]]


def test_the_helpers_of_release_1s_style_keep_their_arguments():
    def helpers(text):
        return set(re.findall(r"^#let [\w-]+\(.*?\) =", text, re.MULTILINE))

    then = helpers(first("print/style.typ"))
    assert len(then) == 5 and then <= helpers((PRINT_TEMPLATES / "style.typ").read_text("utf-8"))


def test_release_1s_cover_draws_art_and_a_spine(tmp_path):
    (tmp_path / "own").mkdir()
    for name in ("cover.typ", "style.typ"):
        (tmp_path / "own" / name).write_text(first(f"print/{name}") + "// edited", "utf-8")
    Image.new("RGB", (60, 90), "red").save(tmp_path / "art.png")
    config = config_of(tmp_path, template="own", cover={"art": "art.png", "spine": "On the spine"})
    typesetter = typesetter_for(config)
    assert {"cover.typ", "style.typ"} < typesetter.own_files.keys()
    cover = Pdf(cover_pdf(config, typesetter, made(), 200))
    assert cover.inches() == pytest.approx((12.7004, 9.25), abs=1e-4)
    assert "On the spine" in cover.text() and cover.pixels()[2, -3].tolist() == [255, 0, 0]


def test_our_pages_count_on_nothing_that_release_1s_page_html_lacks():
    def holes(text):
        page = jinja2.Environment().parse(text)
        assets = set(re.findall(r"assets\.\w+", text))
        return {block.name for block in page.find_all(nodes.Block)} | assets

    assert holes((WEB_TEMPLATES / "page.html").read_text("utf-8")) <= holes(first("web/page.html"))


def test_our_styles_count_on_nothing_that_release_1s_page_css_lacks():
    def names(text):
        return set(re.findall(r"(--[\w-]+):", text)) | set(re.findall(r"\.([a-z][\w-]*)", text))

    ours = dict(templates.packaged_templates(WEB_TEMPLATES))
    new = names(ours.pop("styles/page.css")) - names(first("web/styles/page.css"))
    others = "\n".join(ours.values())
    # A variable may be new if each use has a fallback, as in var(--new, red).
    uses = set(re.findall(r"var\((--[\w-]+)\)", others))
    classes = set(" ".join(re.findall(r'class="([^"]*)"', others)).split())
    assert new & (uses | classes) <= names(others)


def test_the_packaged_archive_holds_what_release_1_wrote(tmp_path):
    written = contents(unpacked("release-1-init.tar.xz", tmp_path) / "templates")
    with zipfile.ZipFile(templates.RELEASE_1) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == {
            name: content for name, content in written.items() if name != "wording.yaml"
        }


def test_init_says_which_lines_connect_a_config_that_was_there(tmp_path, capsys):
    (tmp_path / "config").mkdir()
    (tmp_path / "config/book.yaml").write_text("wording: ../templates/wording.yaml\nsections: []")
    (tmp_path / "mine.yml").write_text("title: Mine\r\nschedule: {}\r\n", "utf-16")
    (tmp_path / "other.yaml").write_text("services: {}")
    (tmp_path / "broken.yaml").write_text("a: [")
    said = call(capsys, "init", tmp_path).err
    assert "book.yaml, give it:\n  template: ../templates/print\n" in said
    assert ".yml, give it:\n  wording: templates/wording.yaml\n  template: templates/web" in said
    assert said.count("give it") == 2
