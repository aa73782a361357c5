"""Who can reach the game. Every request here goes over loopback."""

import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support import run
from tests.web.running import playing

JSON = {"Content-Type": "application/json"}


def throw_of(server):
    at = json.loads(server.get(f"{server.root}state").body)["at"]
    return json.dumps({"at": at, "do": "throw", "faces": [3]})


@pytest.mark.slow
def test_only_its_own_page_can_play_and_each_tap_counts_once(pig, folder):
    with playing(pig, "--players", "Ann,Bob", "--log", "a.log") as server:
        tap, untouched = throw_of(server), (folder / "a.log").read_bytes()
        for headers, status in [
            ({"Host": f"games.example:{server.port}"}, 400),
            ({"Origin": "http://games.example"}, 403),
            ({"Origin": "http://127.0.0.1:1"}, 403),
            ({"Origin": "null"}, 403),
            ({"Content-Type": "text/plain"}, 415),
        ]:
            assert server.request("POST", "/act", tap, **JSON | headers).status == status
        assert server.get("/state", Origin="http://games.example").status == 403
        assert server.request("POST", "/act", tap + " " * 30_000, **JSON).status == 413
        for body in (
            "",
            "[]",
            '{"do": "fly"}',
            tap.replace("3]", "-1]"),
            tap.replace("3]", '"3"]'),
        ):
            assert server.request("POST", "/act", body, **JSON).status == 400
        assert server.request("POST", "/act", tap.replace("3]", "6]"), **JSON).status == 409
        for path in ("/a.log", "/pig.yaml", "/fonts/..%2Fa.ttf", "/pictures/a.log"):
            assert server.get(path).status == 404
        assert (folder / "a.log").read_bytes() == untouched

        with ThreadPoolExecutor(4) as pool:
            answers = pool.map(lambda _: server.request("POST", "/act", tap, **JSON), range(4))
            assert sorted(answer.status for answer in answers) == [200, 409, 409, 409]
        assert (folder / "a.log").read_text(encoding="utf-8").endswith("Ann: 4 ...\n")


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_with_lan_nothing_is_read_or_changed_without_the_token(pig):
    with playing(pig, "--players", "Ann,Bob", "--lan") as server:
        tap, token = throw_of(server), server.root.strip("/")
        assert len(token) == 32
        for root in ("/", f"/{token[:-1]}/", f"/{token}0/", f"/x/{token}/", "/%C3%A9/"):
            for path in ("", "state", "page.js", "fonts/bold.ttf"):
                assert server.get(root + path).status == 403
            assert server.request("POST", f"{root}act", tap, **JSON).status == 403
        assert server.get(server.root, Host="games.example").status == 400
        assert server.get(server.root).status == 200
        assert server.request("POST", f"{server.root}act", tap, **JSON).status == 200
        printed = "".join(iter(server.process.stdout.readline, "Press Ctrl-C to stop.\n"))
        assert printed.count("█") > 100
        assert server.interrupt() == (0, "")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--players", "Ann"], "for 2 to 6 players, not 1"),
        (["--players", "Ann,ann"], "two players are called ann"),
        (["--players", "Ann,,Bob"], "player 2 needs a name"),
        (["--log", "games.xlsx"], "not as a sheet"),
        (["--log", "."], "is not a file"),
        (["--log", "pig.yaml/a.log"], "cannot write"),
    ],
)
def test_bad_options_are_refused_before_the_page_opens(pig, arguments, message):
    result = run("play", pig, "--port", "0", *arguments)
    assert (result.status, result.out) == (2, "")
    assert message in result.err
