"""The preview's addresses, and who may ask for them."""

import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from os import strerror
from pathlib import PurePosixPath

from flask import Flask, Response, abort, jsonify, request
from werkzeug.exceptions import HTTPException
from werkzeug.serving import make_server

from nuripress.errors import InputError, NuripressError
from nuripress.formats.source import MAX_BYTES
from nuripress.publish.preview.session import Session
from nuripress.publish.preview.worker import GoneError
from nuripress.publish.shared.templates import WEB_TEMPLATES, template_files
from nuripress.resources import TEMPLATES

HOST, USUAL_PORT = "127.0.0.1", 8765
_LONGEST_WAIT = 20
"""Seconds for which a browser's question for news is kept waiting."""
_PIXELS = 100, 3200

# Windows' own table of types can be wrong, and a browser refuses a script of the wrong type.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".otf": "font/otf",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".pdf": "application/pdf",
}
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "SAMEORIGIN",
}
_UNFRAMED = "frame-ancestors 'self'; base-uri 'none'; form-action 'self'"
"""For a PDF, since more would bind the browser's own viewer too."""
_OWN_FILES_ONLY = f"{_UNFRAMED}; default-src 'self'"
_ALL_IN_ONE = f"{_UNFRAMED}; default-src 'unsafe-inline' data:"
"""For a player or a solution, which holds its own script and can send nothing anywhere."""


@contextmanager
def serving(session: Session, port: int | None) -> Iterator[str]:
    """Serve a session in the background, and give its address."""
    logging.getLogger("werkzeug").setLevel(logging.ERROR)  # It would log every request.
    with _listening(port) as listener:
        server = make_server(HOST, 0, make_app(session), threaded=True, fd=listener.fileno())
    threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
    try:
        yield f"http://{HOST}:{server.port}/"
    finally:
        server.shutdown()


def _listening(port: int | None) -> socket.socket:
    if port is None:
        with suppress(OSError):
            return socket.create_server((HOST, USUAL_PORT))
    try:
        return socket.create_server((HOST, port or 0))
    except OSError as error:
        raise InputError(
            f"cannot listen on port {port}: {strerror(error.errno or 0)}. Give another --port, or"
            " leave it out to have a free one."
        ) from None


def make_app(session: Session) -> Flask:
    app = Flask(__name__, static_folder=None)
    # A site that points a name of its own at this machine would otherwise be the same origin.
    app.config.update(TRUSTED_HOSTS=[HOST, "localhost"], MAX_CONTENT_LENGTH=2 * MAX_BYTES)
    app.before_request(_refuse_other_sites)
    app.after_request(_guarded)
    app.register_error_handler(NuripressError, _refusal)
    app.register_error_handler(HTTPException, _refusal)
    _add_pages(app, session)
    _add_book(app, session)
    return app


def _add_pages(app: Flask, session: Session) -> None:
    own = {**template_files(TEMPLATES / "preview"), **template_files(TEMPLATES / "fonts")}
    own["icon.svg"] = WEB_TEMPLATES / "icon.svg"

    @app.get("/", defaults={"name": "index.html"})
    @app.get("/<name>")
    def own_file(name: str) -> Response:
        if name not in own or PurePosixPath(name).suffix not in _TYPES:
            abort(404)
        return _file(name, own[name].read_bytes())

    @app.get("/status")
    def status() -> Response:
        return jsonify(session.status.after(request.args.get("after"), _LONGEST_WAIT))

    @app.get("/puzzles/<mark>/<form>")
    def puzzle(mark: str, form: str) -> Response:
        return _file(form, session.subject.puzzle(mark, form), _ALL_IN_ONE)

    @app.post("/actions/<action>")
    def act(action: str) -> Response:
        # No form can send JSON, and another site's script may not without asking first.
        if not isinstance(given := request.get_json(), dict):
            abort(400)
        session.act(action, given)
        return Response(status=204)


def _add_book(app: Flask, session: Session) -> None:
    @app.get("/drafts/<key>/layout")
    def layout(key: str) -> Response:
        return jsonify(session.book.layout(key, request.args.get("edition", "")))

    @app.get("/drafts/<key>/<int:number>.png")
    def page(key: str, number: int) -> Response:
        pixels = sorted([*_PIXELS, request.args.get("pixels", 800, type=int)])[1]
        edition = request.args.get("edition", "")
        return _file("page.png", session.book.page(key, edition, number, pixels))

    @app.get("/files/<path:name>")
    def finished_file(name: str) -> Response:
        return _file(name, session.book.file(name), _UNFRAMED)


def _file(name: str, content: bytes, policy: str = _OWN_FILES_ONLY) -> Response:
    headers = {"Content-Security-Policy": policy}
    return Response(content, headers=headers, mimetype=_TYPES[PurePosixPath(name).suffix])


def _refuse_other_sites() -> None:
    """Another port of this machine is another site too."""
    ours, headers = f"http://{request.host}", request.headers
    if (
        headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
        or headers.get("Origin", ours) != ours
        or not f"{headers.get('Referer', ours)}/".startswith(f"{ours}/")
    ):
        abort(403, "The preview answers no other site. Paste its address into a new tab.")


def _guarded(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Content-Security-Policy", _OWN_FILES_ONLY)
    return response


def _refusal(error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return Response(error.description, error.code, mimetype="text/plain")
    return Response(str(error), 404 if isinstance(error, GoneError) else 409, mimetype="text/plain")
