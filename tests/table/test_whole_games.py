"""Every test layout is tapped to its end, with an undo and a restart on the way."""

import json
import re
from random import Random

import pytest

import boardgen
from tests.engine.order_games import order_game
from tests.support import ROOT, write
from tests.table.games import MARKET, PONDS, Sitter

LAYOUTS = sorted((ROOT / "tests" / "games").rglob("*.yaml"))
_VIEWED = 8
"""So many actions are made through the page's view. The rest of a long game is played directly."""


def seats_for(layout, with_bot):
    count = max(boardgen.load(layout).play.seats[0], 2)
    return ",".join(["Ann", "bot" if with_bot else "Bob", "Cy", "Di"][:count])


def shown(view):
    """What a restart must bring back."""
    return {key: view[key] for key in ("players", "table", "zones", "stage", "actor", "story")}


def play_directly(sitter, random):
    match = sitter.table.match
    while not match.game.outcome(match.state):
        game, state = match.game, match.state
        is_throw = game.steps[state.step].throw
        event = game.throw(state).sample(random.random) if is_throw else None
        match = match.after(event or random.choice(game.moves(state))).settled()
    sitter.table.match = match
    sitter.do("settings", dice="page")


def check_whole_game(layout, seed):
    random, seats = Random(seed), seats_for(layout, with_bot=seed % 2)
    sitter = Sitter(layout, seats, seed=seed)
    start = sitter.log, shown(sitter.view)
    for _ in range(3):
        sitter.tap_at_random(random)
    while sitter.view["canUndo"]:
        sitter.do("undo")
    if "bot" not in seats:
        assert (sitter.log, shown(sitter.view)) == start
    for _ in range(_VIEWED):
        if not sitter.view["result"]:
            sitter.tap_at_random(random)
    if not sitter.view["result"]:
        sitter.table.match, sitter.table.draft = sitter.table.match.revealed.settled(), None
        before, sitter = (sitter.log, shown(sitter.view)), Sitter(layout, seats, seed=seed)
        assert (sitter.log, shown(sitter.view)) == before
        play_directly(sitter, random)
    view = sitter.view
    assert [notice for notice in view["notices"] if notice.get("isFault")] == []
    assert not re.search(r'"(text|label|prompt)": "([^"]*: )?[_ ]', json.dumps(view))
    (report,) = boardgen.validate("playtests")
    assert (report.verdict, report.finished) == ("verified", True)
    assert all(name in view["result"]["headline"] for name in report.winners)


@pytest.mark.slow
@pytest.mark.parametrize("layout", LAYOUTS, ids=lambda path: path.stem)
def test_a_test_layout_is_played_to_its_end_and_its_log_verified(layout):
    check_whole_game(layout, seed=len(layout.stem))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["lantern-quay", "puffin-isle"])
def test_an_example_needs_no_screen(folder, name):
    check_whole_game(write(folder / "bare.yaml", f"extends: {name}\nscreen: null\n"), seed=1)


@pytest.mark.slow
@pytest.mark.parametrize("text", [MARKET, PONDS], ids=["market", "ponds"])
def test_a_market_and_a_map_are_played_to_the_end(folder, text):
    check_whole_game(write(folder / "game.yaml", text), seed=2)


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "is_typed"), [(1, False), (30, False), (22, True), (35, True)])
def test_a_game_in_a_made_up_order_goes_on_from_its_log_at_any_point(folder, seed, is_typed):
    """With no bookmark, all lines count as typed, and the page adds to them."""
    layout, log, random = write(folder / "g.yaml", order_game(seed)), folder / "g.log", Random(seed)
    sitter = Sitter(layout, "Ann,Bob,Cy", log)
    for count in range(10):
        if count == 2 and not is_typed:
            sitter.do("set", seat=2, figure="score", value=4)
        sitter.tap_at_random(random)
        if sitter.view["result"]:
            break
        for bookmark in folder.glob(".*.bookmark") if is_typed else ():
            bookmark.unlink()
        state, text = sitter.table.match.revealed.settled().state, sitter.log
        sitter = Sitter(layout, "Ann,Bob,Cy", log)
        sitter.do("settings", dice="page")
        assert (sitter.table.match.state, sitter.log) == (state, text)
    (report,) = boardgen.validate(log)
    assert report.verdict == ("verified" if is_typed else "consistent")
