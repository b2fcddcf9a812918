"""The picture of a step: true marks, true numbers, and a text that is numbered to match."""

from dataclasses import replace
from itertools import pairwise

import pytest

from nuripress import Record, generate
from nuripress.kinds.operations.moments import moments
from nuripress.kinds.operations.solving import solve
from nuripress.kinds.registry import kind_named
from nuripress.publish.shared.lessons import lesson
from nuripress.publish.typeset.step_cards import plain_card, reason_lines
from nuripress.publish.typeset.step_pictures import StepPicture, outlines
from nuripress.publish.typeset.style import Frame, style_for
from nuripress.publish.typeset.typesetter import Typesetter
from nuripress.puzzle import answer_grids
from nuripress.wording.lines import english
from tests.samples import SAMPLES, every_kind

TYPESETTER = Typesetter()
ROOMY, CRAMPED = Frame(400, 400), Frame(70, 130)


def cells_of(figure):
    """Each mark that is drawn, by its true row, column and grid."""
    top, left = (number - 1 for number in figure["first"])
    grids = [int(tag[-1]) - 1 for tag in figure["tags"]] or [0]
    return {
        (top + row, left + column, grid): mark
        for grid, rows in zip(grids, figure["marks"], strict=True)
        for row, line in enumerate(rows)
        for column, mark in enumerate(line)
    }


@pytest.mark.parametrize("room", [ROOMY, CRAMPED], ids=["whole", "cut"])
@every_kind
def test_no_picture_has_a_wrong_mark_or_misses_what_its_step_finds(kind, room):
    for technique in kind_named(kind).ladder:
        moment = lesson(kind, technique.name)
        truth = answer_grids(moment.puzzle, solve(moment.puzzle).answer)
        figure = StepPicture(TYPESETTER, moment).figure(room, 14)
        assert figure["plan"]["width"] <= room.width and figure["plan"]["height"] <= room.height
        marks = cells_of(figure)
        for (row, column, grid), mark in marks.items():
            sign = truth[grid].rows[row][column]
            assert mark in ".*%" if sign == "#" else mark in ".+-" + sign
        top, left = figure["first"]
        for row, column, clue in figure["given"]:
            assert moment.puzzle.clues[row + top - 1][column + left - 1] == clue
        if room is ROOMY and not moment.step.contradiction:
            found = {(*cell, 0)[:3] for cell in moment.step.paint + moment.step.white}
            assert {cell for cell, mark in marks.items() if mark in "*+"} == found


@every_kind
def test_a_supposition_is_numbered_alike_in_picture_and_text(kind):
    moment = lesson(kind, "suppose")
    lines = reason_lines(english(), kind, moment.step)
    numbers = list(range(1, len(moment.step.chain) + 2))
    assert [line["number"] for line in lines] == [*numbers, None]
    assert " ".join(line["text"] for line in lines) == moment.step.text
    figure = StepPicture(TYPESETTER, moment).figure(ROOMY, 14)
    badges = [badge for notes in figure["notes"] for badge in notes["badges"]]
    assert sorted({badge["number"] for badge in badges}) == numbers
    (first,) = (badge for badge in badges if badge["number"] == 1)
    assert (first["row"], first["column"]) == (moment.step.paint + moment.step.white)[0][:2]
    assert not (first["painted"] and moment.step.paint)


def test_a_large_grid_is_cut_to_a_window_that_holds_the_whole_step():
    (record,) = generate("nurikabe", 16, "easy", code="window")
    typesetter = replace(TYPESETTER, style=style_for(612, large_print=True))
    for moment in moments(Record(record.puzzle), range(0, 100, 7)):
        figure = StepPicture(typesetter, moment).figure(Frame(450, 450), 13)
        marks, step = cells_of(figure), moment.step
        assert all((*cell, 0) in marks for cell in step.paint + step.white + step.because)
        assert ("top" in figure["stubs"]) == (figure["first"][0] > 1)
        assert ("right" in figure["stubs"]) == (figure["first"][1] + figure["width"] <= 16)


def test_an_outline_runs_inside_its_cells_and_round_their_holes():
    (bent,) = outlines({(0, 0), (1, 0), (1, 1)}, 0.1)
    assert set(bent) == {(0.1, 0.1), (0.9, 0.1), (0.9, 1.1), (1.9, 1.1), (1.9, 1.9), (0.1, 1.9)}
    ring = {(row, column) for row in range(3) for column in range(3)} - {(1, 1)}
    assert sorted(map(min, outlines(ring, 0.1))) == [(0.1, 0.1), (0.9, 0.9)]
    assert len(list(outlines({(0, 0), (1, 1)}))) == 2


def test_a_route_step_draws_only_links_of_the_true_route():
    drawn = {}
    for technique in kind_named("nurimeizu").ladder:
        moment = lesson("nurimeizu", technique.name)
        route = kind_named("nurimeizu").parts.route(moment.puzzle, solve(moment.puzzle).answer)
        links = StepPicture(TYPESETTER, moment).figure(ROOMY, 14)["links"]
        assert set(map(frozenset, links)) <= set(map(frozenset, pairwise(route)))
        drawn[technique.name] = len(links)
    assert drawn["route-way"] and not drawn["white-block"]


def test_a_word_step_says_which_words_have_their_letters():
    record, named = SAMPLES["word"], []
    for moment in moments(record):
        note = plain_card(english(), moment)["note"]
        assert note.count(" at ") == len(named) and all(each in note for each in named)
        if moment.step.technique != "spell-word" and not moment.step.paint + moment.step.white:
            named.append("{word} at r{row}c{column}".format(**moment.step.facts))
    assert len(named) == len(record.puzzle.words)


def test_the_outline_of_a_contradiction_runs_outside_the_discs():
    moment = lesson("nurikabe", "suppose")
    (notes,) = StepPicture(TYPESETTER, moment).figure(ROOMY, 14)["notes"]
    top, left = min(moment.step.contradiction.cells)
    y, x = min((y, x) for line in notes["outlines"] for x, y in line)
    assert (y, x) == pytest.approx((top - 0.09, left - 0.09))
