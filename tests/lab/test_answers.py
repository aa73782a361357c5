"""The sentences with which `simulate`, `compare` and `stats` answer."""

import json
import re

import pytest

from tests.support import run, write

THROW = """
    rules: {needed: 4}
    play:
      players: [1, 1]
      state: {player: {points: 0}}
      turn:
        throw: {roll: {into: die}, do: points = die}
      endings:
        won: {when: points >= rules.needed, winner: me}
        lost: {when: points > 0, winner: nobody}
"""


@pytest.fixture
def layout(tmp_path):
    return write(tmp_path / "throw.yaml", THROW)


def compared(layout, needed, games):
    variant = write(layout.with_name("new.yaml"), f"extends: throw\nrules: {{needed: {needed}}}")
    result = run("compare", layout, variant, "--games", games, "--bots", "random", "--workers", 1)
    return " ".join(result.out.split())


def test_compare_opens_with_the_wins(layout):
    pattern = r"The solo game is won more often in new: 8\d\.\d%, against \d\d\.\d% in throw\."
    assert re.match(pattern, compared(layout, 2, 300))


def test_doubt_comes_with_what_could_be_hiding_and_the_games_to_settle_it(layout):
    text = compared(layout, 3, 10)
    assert text.startswith("There are too few games to tell whether the solo game is won more")
    hiding = re.search(r"up to (\d+) points could still be hiding", text)
    games = re.search(r"About ([\d,]+) games of each would settle it", text)
    assert (int(hiding[1]) > 100 / 6, int(games[1].replace(",", "")) > 10) == (True, True)
    assert "noise" not in text


def test_a_sweep_opens_with_the_range_of_wins(layout):
    options = ("--sweep", "needed=4,1,7", "--games", 50, "--bots", "random")
    text = run("simulate", layout, *options).out
    assert text.startswith("Solo wins range from 0.0% with needed=7 to 100.0% with needed=1.")


def test_a_version_that_never_ends_is_named():
    options = ("--sweep", "target=20,3000", "--games", 2, "--bots", "hold-at-20")
    text = run("simulate", "pig", *options).out
    assert text.startswith("No game was played to its end with target=3000")


@pytest.mark.slow
def test_stats_lists_the_notes_and_takes_bare_results(tmp_path):
    game = "game: pig\nplayers: Ann, Bob\nnote: {}\nresult: Ann 104, Bob 87\n"
    log = write(tmp_path / "friday.log", game.format("Bob <b>sulked</b>") + game.format("Too long"))
    options = ("stats", log, "--games", 300, "--bots", "hold-at-20")
    text = run(*options, "--report", tmp_path / "page.html").out
    assert f"{log}:3: Bob <b>sulked</b>\n  {log}:7: Too long" in text
    assert re.search(r"About \d+ recorded games would settle it", text)
    assert "Bob &lt;b&gt;sulked" in (tmp_path / "page.html").read_text(encoding="utf-8")
    assert json.loads(run(*options, "--json").out)["notes"][1]["text"] == "Too long"


def test_stats_with_only_an_illegal_game_still_reports(tmp_path):
    log = write(tmp_path / "slip.log", "game: pig\nplayers: Ann, Bob\nAnn: 4 5 stop | score 99\n")
    result = run("stats", log, "--report", tmp_path / "page.html")
    assert result.out.startswith("Counted 0 of 1 game.")
    assert "--as-played" in (tmp_path / "page.html").read_text(encoding="utf-8")
