import os
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from boardgen.web.server import listen
from tests.support import built_pdf, run, write
from tests.web.running import previewing, save

LAYOUT = """
rules: {cost: 1}
components:
  cards:
    size: [63, 88]
    front: {fill: navy, color: white, column: ["Costs {rules.cost}", "For {players.count}"]}
"""
FLAGS = ("--set", "cost=7", "--players", "3")


@pytest.fixture(scope="module")
def layout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("game")
    write(folder / "notes.txt", "Private")
    return write(folder / "my game.yaml", LAYOUT)


@pytest.fixture(scope="module")
def preview(layout):
    with previewing(layout, *FLAGS) as running:
        yield running


@pytest.fixture(scope="module")
def proof(preview):
    return f"/proofs/{preview.state_when(bool)['proof']}"


def test_pictures_follow_the_flags_and_are_sent_once(preview, proof):
    for path in (f"{proof}/pieces/0/0", f"{proof}/sheets/0"):
        picture = preview.get(path)
        assert b"Costs 7" in picture.body
        assert b"For 3" in picture.body
        assert preview.get(path, **{"If-None-Match": picture.headers["ETag"]}).status == 304


def test_the_pdf_is_the_one_that_build_writes(preview, layout, tmp_path):
    answer = preview.get("/kit.pdf?paper=letter&ink=low")
    built = built_pdf(tmp_path, layout, *FLAGS, "--paper", "letter", "--ink", "low")
    assert answer.body == built.data
    assert answer.headers["Content-Disposition"].endswith("my%20game-letter.pdf")


def test_it_serves_nothing_but_the_kit(preview, proof):
    files = ("/notes.txt", "/my%20game.yaml", "/../notes.txt", "/app.py", "/page/index.html")
    beyond = (f"{proof}/sheets/1", f"{proof}/pieces/1/0", f"{proof}/pieces/0/1")
    for path in (*files, *beyond, "/proofs/other/sheets/0"):
        assert preview.get(path).status == 404, path
    assert preview.get("/state?paper=napkin").status == 400


def test_it_answers_to_its_own_names_only(preview, proof):
    for path in ("/", "/state", "/kit.pdf", f"{proof}/sheets/0"):
        assert preview.get(path, Host=f"localhost:{preview.port}").status == 200
        assert preview.get(path, Host=f"localhost.example:{preview.port}").status == 400


def test_it_listens_on_loopback_and_moves_on_from_a_busy_port():
    with listen(None) as first, listen(None) as second:
        assert first.getsockname()[0] == second.getsockname()[0] == "127.0.0.1"
        assert first.getsockname() != second.getsockname()


def test_a_port_that_was_asked_for_and_is_busy_is_an_error(layout):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("preview", layout, "--port", port)
    assert result.status == 2
    assert f"port {port} is in use" in result.err


def test_a_layout_that_does_not_exist_is_an_error():
    result = run("preview", "pole-rase")
    assert result.status == 2
    assert "did you mean pole-race?" in result.err


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_a_broken_layout_gives_no_pdf_and_ctrl_c_ends_cleanly(tmp_path):
    layout = write(tmp_path / "game.yaml", LAYOUT)
    with previewing(layout) as preview, ThreadPoolExecutor() as pool:
        save(layout, "titel: Oops\n")
        state = preview.state_when(lambda state: state["problems"])
        waiting = pool.submit(preview.get, f"/state?seen={state['tag']}")
        refusal = preview.get("/kit.pdf")
        assert refusal.status == 409
        assert b"did you mean title?" in refusal.body
        assert preview.interrupt() == (0, "")
        with suppress(ConnectionError):  # Ctrl-C may come before the request has been read.
            assert waiting.result().status == 204
