"""What a newspaper is sent, and that nothing afterwards makes it untrue."""

import re
import shutil
from dataclasses import replace
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image

from nuripress.errors import InputError, WorkError
from nuripress.kinds.operations.files import record_from_json
from nuripress.publish.daily import editor
from nuripress.publish.daily.syndicate import parse_width, syndicate
from nuripress.publish.typeset.column import Column
from nuripress.publish.typeset.fonts import Fonts
from nuripress.publish.typeset.style import MM
from nuripress.wording.files import load_wording
from tests.publish.daily.desk import OTHER, SMALL, day
from tests.samples import SAMPLES


@pytest.fixture
def send(desk, tmp_path):
    def send(first, count, into=tmp_path / "paper", **options):
        paths = syndicate(desk.config, desk.out, day(first), count, into, **options)
        return {path.name: path.read_bytes() for path in paths}

    return send


def text_of(pdf):
    (page,) = pypdfium2.PdfDocument(pdf)
    return " ".join(page.get_textpage().get_text_range().split())


def test_each_puzzle_is_a_dated_file_and_nothing_is_published(desk, send):
    desk.edit(title='"#1 <b>"', schedule=f"{{default: [{SMALL}, {OTHER}], sunday: []}}")
    files = {name: text_of(pdf) for name, pdf in send(1, 4).items()}
    assert list(files) == [f"{day(n)}-{slot}.pdf" for n in (1, 2, 4) for slot in (1, 2)]
    assert not desk.public.exists() and not (desk.store / "days").exists()
    for part in ("#1 <b>", "Saturday 2 January 2027", "Nurikabe Easy", "Paint a sea", "Yesterday"):
        assert part in files[f"{day(2)}-1.pdf"]
    assert "Answer for 2 January" in files[f"{day(4)}-2.pdf"]
    assert "nswer" not in files[f"{day(1)}-1.pdf"]


def test_every_answer_is_printed_once_on_the_next_day(desk, send, monkeypatch):
    printed = []

    def render(_, record, form, *, answers, **more):
        printed.append((record.answer, [each.answer for _, each in answers]))
        return b""

    monkeypatch.setattr(Column, "render", render)
    desk.edit(schedule=f"{{default: [{SMALL}, {OTHER}], sunday: [{SMALL}]}}")
    desk.run(1)
    send(2, 3)
    desk.run(4)
    a, b, c, d, e = (tuple(p["answer"]) for n in (1, 2, 3) for p in desk.puzzles(n, "answers.json"))
    assert printed == [(None, answers) for answers in ([a], [b], [c, d], [e], [])]


@pytest.mark.parametrize("kind", SAMPLES)
@pytest.mark.parametrize("width", [48 * MM, 85 * MM])
def test_every_kind_fills_its_column_in_black_ink(kind, width):
    record = replace(SAMPLES[kind], title="Unbreakablylongtitleofapuzzle", author="Ann")
    pdf = Column(width, load_wording(), Fonts()).render(
        record, "pdf", series="The Long Name of a Paper", dateline="Friday", answers=[("A", record)]
    )
    (page,) = pypdfium2.PdfDocument(pdf)
    assert page.get_width() == pytest.approx(width, abs=0.001)
    assert not re.search(rb"ICCBased|DeviceRGB", pdf)
    boxes = [each.get_bounds() for each in page.get_objects()]
    assert min(box[0] for box in boxes) > -2 and max(box[2] for box in boxes) < width + 2


def test_pictures_carry_their_width(send, tmp_path):
    (svg,) = send(1, 1, form="svg", width=parse_width("2in")).values()
    assert ElementTree.fromstring(svg).get("width") == "144pt"
    (name,) = send(1, 1, form="png", width=parse_width("12 pc"))
    with Image.open(tmp_path / "paper" / name) as png:
        assert png.mode == "L" and png.width / png.info["dpi"][0] == pytest.approx(2, abs=0.002)


@pytest.mark.parametrize("restart", [False, True])
def test_a_delivered_day_never_changes(desk, send, restart, tmp_path):
    desk.edit(schedule=f"{{default: [{SMALL}], sunday: []}}")
    desk.run(1)
    sent = send(4, 3)
    puzzles = {number: desk.stocked(number)[0]["id"] for number in (2, 4, 5, 6)}
    with pytest.raises(InputError, match="has been delivered"):
        editor.reject(desk.config, desk.out, day(2))
    with pytest.raises(InputError, match="has been delivered"):
        editor.pin(desk.config, desk.out, day(3), SAMPLES["nurikabe"])
    with pytest.raises(InputError, match=f"delivered for {day(5)}"):
        editor.pin(desk.config, desk.out, day(9), record_from_json(desk.stocked(5)[0]))

    desk.edit(title="Renamed", code="another", schedule=f"{{default: [{OTHER}, {OTHER}]}}")
    desk.edit(start=day(0 if restart else 1))
    shutil.rmtree(desk.store / "stock")
    desk.run(1, restart=restart)
    assert send(4, 3, tmp_path / "again") == sent
    desk.run(7)
    assert {n: [each["id"] for each in desk.puzzles(n)] for n in puzzles} == {
        number: [mark] for number, mark in puzzles.items()
    }
    assert day(3) not in desk.days() and len(desk.puzzles(7)) == 2
    assert send(4, 3, tmp_path / "late") == sent


def test_a_series_without_a_start_begins_with_its_first_delivered_day(desk, send):
    desk.edit(start=None)
    send(1, 2)
    desk.run(3)
    assert desk.days() == [day(1), day(2), day(3)]


def test_a_damaged_delivery_is_never_made_again(desk, send):
    desk.run(1)
    send(2, 1)
    (sent,) = desk.stocked(2)
    (desk.store / f"delivered/{day(2)}.json").write_text("")
    desk.edit(code="another")
    with pytest.raises(WorkError, match=r"delivered.2027-01-02\.json is damaged"):
        desk.run(2)
    assert desk.puzzles(2)[0]["id"] == sent["id"]


def test_a_refused_call_fixes_no_day(desk, send):
    desk.edit(
        schedule=f"{{default: [{SMALL}], sunday: [{SMALL.replace('6x6', '12')}], monday: []}}"
    )
    for first, options, message in [
        (1, {"width": 30 * MM}, r"2027-01-03, slot 1: a 12x12 .* 38mm or more"),
        (1, {"into": desk.public / "paper"}, "is on the site"),
        (1, {"into": desk.config}, "cannot be a folder"),
        (0, {}, "begins on 2027-01-01"),
        (4000, {}, "mistyped"),
    ]:
        with pytest.raises(InputError, match=message):
            send(first, 3, **options)
    with pytest.raises(InputError, match="has no puzzle"):
        send(4, 1)
    assert not (desk.store / "delivered").exists()
    assert len(send(1, 3, width=38 * MM)) == 3
