"""What an owner gets round the days: pages, a logo, embeds, previews, a sitemap, and notices."""

import logging
import shutil
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from nuripress.errors import InputError, WorkError
from nuripress.kinds.registry import kind_named
from nuripress.publish.daily import editor, look, surroundings
from tests.publish.daily.desk import BASE_URL, OTHER, SMALL, day
from tests.samples import SAMPLES

LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 1"><path d="M0 0h4v1z"/></svg>'


def beside(desk, name, text, encoding="utf-8"):
    path = desk.config.parent / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding=encoding)


def soup(desk, name):
    return BeautifulSoup(desk.text(name), "html.parser")


def test_own_pages_are_markdown_in_which_markup_stays_text(desk):
    text = "# Über *us* & <b>\r\n\r\n**Bold** <script>x</script> {{ 1 + 1 }} [a](javascript:x)\r\n"
    beside(desk, "About Us.md", f"{text}\n![Map](<a map.svg>) [Terms](terms.md)", "utf-8-sig")
    beside(desk, "terms.md", "No heading.\n\n# Late")
    beside(desk, "a map.svg", LOGO)
    desk.edit(pages="[About Us.md, terms.md]", logo="a map.svg")
    desk.run(1)
    page = soup(desk, "about-us.html")
    assert page.h1.text == "Über us & <b>" and page.main.strong.text == "Bold"
    assert page.find(property="og:title")["content"] == "Über us & <b> · The Test"
    assert "<script>x</script> {{ 1 + 1 }}" in page.main.text
    assert [link["href"] for link in page.main("a")] == ["terms.html"]
    assert desk.text(page.main.img["src"]) == desk.text(page.header.img["src"]) == LOGO
    assert [heading.text for heading in soup(desk, "terms.html")("h1")] == ["Terms"]
    assert soup(desk, f"{day(1)}/index.html").find(href="../about-us.html").text == page.h1.text
    assert desk.dead_links(*(name for name in desk.files() if name.endswith(".html"))) == []

    desk.edit(pages="terms.md")
    desk.run(1)
    assert not (desk.public / "about-us.html").exists()


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"pages": "[Index.md]"}, "'index.html', which is not free"),
        ({"pages": "[a.md, sub/A.md]"}, "'a.html', which is not free"),
        ({"pages": "[gone.md]"}, r"gone\.md"),
        ({"pages": "[a.md]"}, r"a\.md: there is no file .*gone\.png"),
        ({"logo": "gone.png"}, "line 8: logo: there is no file"),
        ({"logo": "a.md"}, "line 8: logo: .* is not a picture"),
    ],
)
def test_a_bad_page_or_logo_publishes_nothing(desk, keys, message):
    beside(desk, "a.md", "![](gone.png)")
    desk.edit(**keys)
    with pytest.raises(InputError, match=message):
        desk.run(1)
    assert not desk.public.exists()


def test_an_owners_own_files_are_left_alone(desk):
    desk.public.mkdir(parents=True)
    for name in ("404.html", "sitemap.xml"):
        (desk.public / name).write_text("Mine, beside nuripress")
    desk.run(1, rebuild=True)
    assert desk.text("404.html") == desk.text("sitemap.xml") == "Mine, beside nuripress"


def test_the_sitemap_lists_every_page_and_a_night_writes_one_year(desk):
    desk.edit(start=day(-1))
    desk.run(2)
    before = desk.files()
    desk.run(3)
    assert desk.files()["sitemap-2026.xml"] == before["sitemap-2026.xml"]

    def listed(name):
        found = ElementTree.fromstring(desk.text(name)).iterfind(".//{*}loc")
        return [place.text.removeprefix(BASE_URL) for place in found]

    addresses = [address for name in listed("sitemap.xml") for address in listed(name)]
    indexes = [name for name in desk.files() if name.endswith("index.html")]
    assert sorted(addresses) == sorted(name.removesuffix("index.html") for name in indexes)


def test_a_link_previews_its_day_and_the_404_page_works_at_any_depth(desk):
    desk.run(2)
    tags = soup(desk, f"{day(1)}/index.html")(property=True)
    preview = {tag["property"]: tag["content"] for tag in tags}
    assert preview["og:url"] == f"{BASE_URL}{day(1)}/"
    assert preview["og:image"] == f"{BASE_URL}{day(1)}/puzzle-1.png"
    assert preview["og:description"].startswith("Nurikabe, Easy, 6")
    assert all(tag["href"].startswith("/a/b/") for tag in soup(desk, "404.html")(href=True))


def test_an_embed_always_shows_a_puzzle_of_the_latest_day(desk):
    def shown(name):
        (puzzle,) = soup(desk, name).select(".puzzle")
        return str(puzzle)

    desk.edit(schedule=f"{{default: [{SMALL}, {OTHER}]}}")
    desk.run(1)
    both = [*map(str, soup(desk, "index.html").select(".puzzle"))]
    assert [shown("embed.html"), shown("embed-2.html")] == both
    desk.edit(schedule=f"{{default: [{SMALL}]}}")
    desk.run(2)
    assert shown("embed.html") == shown("embed-2.html") == shown("index.html")


def test_each_kind_of_the_series_has_a_lesson_for_each_technique(desk):
    desk.run(1)
    editor.pin(desk.config, desk.out, day(2), SAMPLES["nurimeizu"])
    desk.run(2)
    desk.run(5)
    assert len(soup(desk, "learn/index.html").select("main a")) == 2
    for kind in ("nurikabe", "nurimeizu"):
        lessons = soup(desk, f"learn/{kind}/index.html").select("article:has(.puzzle)")
        names = {technique.name for technique in kind_named(kind).ladder}
        assert sorted(lesson["id"] for lesson in lessons) == sorted(names)


def test_a_day_goes_out_although_its_lessons_cannot_be_drawn(desk, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(WorkError, match="could not be drawn"):
        patch.setattr(surroundings, "teaching", lambda web, kind: 1 / 0)
        desk.run(1)
    assert desk.days() == [day(1)]
    desk.run(1)
    assert desk.dead_links("index.html") == []


@pytest.mark.parametrize("changed", ["title", "wording", "template", "pages", "nuripress"])
def test_a_change_asks_for_a_rebuild_until_it_has_one(desk, caplog, monkeypatch, changed):
    def notices(**options):
        caplog.clear()
        with caplog.at_level(logging.INFO, "nuripress"):
            desk.run(**options)
        found = [record for record in caplog.records if "--rebuild" in record.message]
        assert all(f"change to {changed}." in each.message.replace("`", "") for each in found)
        return [record.levelname for record in found]

    files = {
        "wording": ("w.yaml", "web: {latest: %s}"),
        "template": ("web/styles/page.css", "/* %s */"),
        "pages": ("a.md", "# %s"),
    }
    for name, text in files.values():
        beside(desk, name, text % "Old")
    desk.edit(wording="w.yaml", template="web", pages="a.md")
    assert notices(number=3) == []
    desk.edit(code="another", stock=1, schedule=f"{{default: [{OTHER}]}}")
    beside(desk, "a.md", "# Old\n\nA new paragraph.")
    assert notices(number=4) == []

    if changed in files:
        beside(desk, files[changed][0], files[changed][1] % "New")
    elif changed == "title":
        desk.edit(title="New")
    else:
        monkeypatch.setattr(look, "_program", lambda: "newer")
    assert [notices(number=5), notices(number=6)] == [["WARNING"], ["INFO"]]
    assert notices(rebuild=True) == notices() == []


def test_a_site_that_is_drawn_from_nothing_needs_no_rebuild(desk, caplog):
    desk.run(2)
    shutil.rmtree(desk.public)
    desk.edit(title="New")
    desk.run(2)
    assert "--rebuild" not in caplog.text


def test_a_logo_that_an_own_frame_does_not_show_gets_a_warning(desk, caplog):
    beside(desk, "logo.svg", LOGO)
    beside(
        desk, "web/page.html", "{% block head %}{% endblock %}{% block main %}{% endblock %}</html>"
    )
    desk.edit(logo="logo.svg", template="web")
    desk.run(1)
    assert "line 8: your page.html shows no logo" in caplog.text
