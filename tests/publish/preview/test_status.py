import logging

from nuripress.batch.plan import new_code
from nuripress.publish.preview.status import PageStatus


def test_a_warning_is_shown_once_and_a_drawn_code_only_in_the_terminal(tmp_path, caplog):
    status, code = PageStatus(tmp_path / "book.yaml"), new_code()
    warning = {"name": "nuripress", "levelno": logging.WARNING, "levelname": "WARNING"}
    for _ in range(2):
        status.hear(logging.makeLogRecord(warning | {"msg": f"add `code: {code}` to it."}))
    (finding,) = status.after(None, 0)["findings"]
    assert finding["text"] == "add `code: [see the terminal]` to it."
    assert caplog.text.count(code) == 1
