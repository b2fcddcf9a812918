import signal
import socket

import pytest

from nuripress.publish.preview.server import make_app
from nuripress.publish.preview.session import Session
from tests.cli.calls import call
from tests.publish.book.books import EASY, write_config
from tests.publish.preview.running import previewing

OURS = "http://127.0.0.1:8765"


@pytest.fixture
def ask(tmp_path, monkeypatch):
    session, acts = Session(write_config(tmp_path), tmp_path / "out", tmp_path / "out"), []
    monkeypatch.setattr(session, "act", lambda *called: acts.append(called))
    client = make_app(session).test_client()

    def send(path, headers=(), **options):
        return client.open(path, base_url=OURS, headers=dict(headers), **options)

    send.acts = acts
    return send


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.org"},
        {"Host": "localhost.example.org:8765"},
        {"Origin": "https://example.org"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:9000"},
        {"Referer": "http://127.0.0.1:87650/"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_sites_and_host_names_can_neither_read_nor_change(ask, headers):
    for path in ("/", "/status", "/main.js", "/files/cover.pdf"):
        assert ask(path, headers).status_code in (400, 403)
    assert ask("/actions/replace", headers, method="POST", json={}).status_code in (400, 403)
    assert not ask.acts


def test_its_own_page_can(ask):
    own = {"Origin": OURS, "Referer": f"{OURS}/", "Sec-Fetch-Site": "same-origin"}
    assert ask("/actions/replace", own, method="POST", json={}).status_code == 204
    assert ask.acts == [("replace", {})]
    page = ask("/", {"Host": "localhost:8765", "Sec-Fetch-Site": "none"})
    assert page.status_code == 200
    assert "frame-ancestors 'self'" in page.headers["Content-Security-Policy"]


def test_a_change_is_taken_only_as_json(ask):
    assert ask("/actions/replace").status_code == 405
    assert ask("/actions/replace", method="POST", data={"number": 1}).status_code == 415
    assert ask("/actions/replace", method="POST", json=[]).status_code == 400
    assert not ask.acts


def test_a_missing_config_and_a_busy_port_are_refused(tmp_path, capsys):
    status, out, err = call(capsys, "preview", tmp_path / "none.yaml")
    assert (status, out) == (2, "")
    assert "there is no config" in err
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        status, out, err = call(capsys, "preview", write_config(tmp_path), "--port", port)
    assert (status, out) == (2, "")
    assert f"cannot listen on port {port}" in err


@pytest.mark.parametrize(("number", "start"), [(signal.SIGINT, "spawn"), (signal.SIGTERM, "fork")])
def test_a_signal_while_workers_make_puzzles_leaves_nothing_behind(tmp_path, number, start):
    many = EASY | {"size": "12x12", "difficulty": "hard", "count": 9999}
    config, out = write_config(tmp_path, many, printer="none"), tmp_path / "out"
    (scratch := tmp_path / "scratch").mkdir()
    with previewing(config, out, NURIPRESS_START_METHOD=start, TMPDIR=str(scratch)) as preview:
        assert preview.address.startswith("http://127.0.0.1:")
        preview.until(lambda now: "made" in now["detail"] and ": 0 " not in now["detail"], True)
        assert preview.interrupt(number) == []
        assert preview.process.returncode == 128 + number
    assert not (out / "puzzles.json").exists()
    assert not list(scratch.glob("nuripress-*"))
