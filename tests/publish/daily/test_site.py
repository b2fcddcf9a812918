"""A site with its real PDFs and pictures, and with its own wording and templates."""

import errno
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from nuripress.errors import InputError
from nuripress.publish.daily.config import load_daily_config
from nuripress.publish.daily.renderer import DayRenderer
from nuripress.publish.starter import write_starter
from nuripress.publish.typeset.style import MM
from nuripress.puzzle import Puzzle, Record
from nuripress.wording.files import load_wording
from tests.publish.daily.desk import BASE_URL, CODE, Desk, day
from tests.samples import SAMPLES


@pytest.fixture
def printing_desk(tmp_path, monkeypatch):
    return Desk(tmp_path, monkeypatch, typeset=True)


def test_the_pdfs_and_pictures_are_real_and_the_same_each_time(printing_desk):
    desk = printing_desk
    desk.edit(title='"#1 <b> & Co"', paper="Letter")
    desk.run(2)
    for name, heading in (("puzzles", "#1 <b> & Co\r"), ("answers", "#1 <b> & Co: answers")):
        (page,) = pypdfium2.PdfDocument(desk.public / f"{day(1)}/{name}.pdf")
        text = page.get_textpage().get_text_range()
        assert heading in text and "No. 1 · Friday 1 January 2027" in text and CODE not in text
        assert page.get_size() == (612, 792)
    with Image.open(desk.public / f"{day(2)}/puzzle-1.png") as picture:
        assert 700 < picture.width < 800
        greys = picture.convert("L").histogram()
        assert 0.85 < greys[255] / sum(greys) < 0.99, "it shows a grid, and no paint"
    before = desk.files()
    desk.run(2, rebuild=True)
    assert desk.files() == before


@pytest.mark.parametrize("answers", [False, True])
def test_a_grid_too_large_for_the_paper_alone_gets_a_larger_page(desk, answers):
    desk.edit(paper="letter")
    large = Record(Puzzle("nurikabe", 64, 64, ((None,) * 64,) * 64), ("#" * 64,) * 64, author="Ann")
    renderer = DayRenderer(load_daily_config(desk.config), load_wording())
    pdf = renderer.pdf("No. 1", [SAMPLES["nurikabe"], large, SAMPLES["word"]], answers=answers)
    pages = list(pypdfium2.PdfDocument(pdf))
    assert [page.get_size() == (612, 792) for page in pages] == [True, False, True]
    texts = [page.get_textpage().get_text_range() for page in pages]
    assert all(part in text for text in texts for part in ("The Test", "No. 1", BASE_URL))
    if not answers:
        assert pages[1].get_width() > 64 * 6 * MM
        assert "Paint some cells" in texts[0] and "by Ann" in texts[1]


def test_a_title_that_cannot_be_printed_is_refused_before_the_start(printing_desk):
    printing_desk.edit(title="\U00013000")
    with pytest.raises(InputError, match="line 1: title: no font has"):
        printing_desk.run(-9)


def test_a_wording_file_translates_the_site(desk):
    wording = "language: de\nweb:\n  number: Nr. {number}\n  months: {january: Jänner}\n"
    (desk.config.parent / "de.yaml").write_text(wording, encoding="utf-8")
    desk.edit(wording="de.yaml")
    desk.run(1)
    assert all(text in desk.text("index.html") for text in ('lang="de"', "Nr. 1", "1 Jänner 2027"))


def test_a_language_that_we_lack_is_refused_at_its_line(desk):
    desk.edit(language="tlh")
    with pytest.raises(InputError, match="line 8: there is no wording in 'tlh'"):
        desk.run(1)
    (desk.config.parent / "own.yaml").write_text("site: {learn: ghoj}")
    desk.edit(wording="own.yaml")
    desk.run(1)
    assert all(text in desk.text("index.html") for text in ('lang="tlh"', ">ghoj<"))


def test_the_templates_that_init_writes_are_the_ones_used(desk, tmp_path):
    write_starter(tmp_path)
    starter = load_daily_config(tmp_path / "config" / "daily.yaml")
    page = tmp_path / "templates" / "web" / "page.html"
    page.write_text(page.read_text("utf-8").replace("</footer>", "Ours</footer>"), "utf-8")
    desk.edit(template=starter.template, wording=starter.wording)
    desk.run(1)
    assert "Ours</footer>" in desk.text("index.html")


def test_the_site_may_lie_on_another_disk(desk, monkeypatch):
    replace = Path.replace

    def within_a_disk(source, target):
        if source.is_relative_to(desk.public) != target.is_relative_to(desk.public):
            raise OSError(errno.EXDEV, "Invalid cross-device link")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", within_a_disk)
    desk.run(2)
    assert desk.dead_links("index.html", "atom.xml") == []
