"""Books and series keep their puzzles when the generator changes."""

from tests.publish.book.books import EASY, gathered
from tests.publish.daily.desk import Desk
from tests.upgrade import GENERATOR, newer_generator


def test_a_section_keeps_its_puzzles_and_grows_by_the_new_generator(tmp_path):
    (before,) = gathered(tmp_path, EASY | {"count": 2})
    with newer_generator():
        assert gathered(tmp_path, EASY | {"count": 2}) == [before]
        (after,) = gathered(tmp_path, EASY | {"count": 4})
        assert gathered(tmp_path, EASY | {"count": 4}) == [after]
    assert [record for record in after if record.origin.generator == GENERATOR] == before
    assert len(after) == 4


def test_the_stock_goes_out_and_is_filled_up_by_the_new_generator(tmp_path, monkeypatch):
    desk = Desk(tmp_path, monkeypatch)
    desk.run(1)
    due, ahead = desk.stocked(2), desk.stocked(4)
    with newer_generator():
        desk.run(2)
    assert [record["id"] for record in desk.puzzles(2)] == [record["id"] for record in due]
    assert desk.stocked(4) == ahead
    assert [record["origin"]["generator"] for record in desk.stocked(5)] == [GENERATOR + 1]
