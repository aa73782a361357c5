"""Five whole games load, play to the end, and keep their trickiest rules."""

import json
import shutil

import pytest

from boardgen.design import load_design
from tests.engine.tables import Table
from tests.support import ROOT, run

DESIGNERS = ROOT / "tests" / "games" / "designers"


def table_of(name, players=2, **starts):
    """`table__deck` stands for the starting value of `deck`, under `table`."""
    settings = [f"play.state.{key.replace('__', '.')}={text}" for key, text in starts.items()]
    return Table(load_design(DESIGNERS / f"{name}.yaml", settings).play, players)


def card(table, name):
    return table.game.values["cards"][name]


def draw(table, *names):
    faces = {face["name"]: face for face in table.game.throw(table.state).faces}
    return table.throw(*(faces[name] for name in names))


def cards(*names):
    return '"[' + ", ".join(f"rules.cards['{name}']" for name in names) + ']"'


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "bot"),
    [
        ("four-rows", "steady"),
        ("surveyors", "random"),
        ("gem-traders", "keen"),
        ("boom-town", "keen"),
        ("last-card", "keen"),
    ],
)
def test_bots_play_to_the_end_with_no_warning_and_their_logs_are_verified(tmp_path, name, bot):
    folder = shutil.copytree(DESIGNERS, tmp_path / "games")
    layout, log = folder / f"{name}.yaml", folder / "bots.log"
    flags = ("--players", 4, "--games", 2, "--seed", 1, "--bots", bot, "--workers", 1)
    result = run("simulate", layout, *flags, "--logs", log)
    assert result.status == 0
    assert "warning" not in result.err
    reports = [json.loads(line) for line in run("validate", "--json", log).out.splitlines()]
    assert [each["verdict"] for each in reports if each["winners"]] == ["verified"] * 2


def test_two_ferries_finish_one_river_at_once_and_its_die_leaves_the_game():
    table = table_of("four-rows", player__calls='"{r: [2, 3, 4, 5, 6] for r in rules.rivers}"')
    table.throw(6, 6).throws(1, 1, 1, 1)
    table.move("call", "red").move("call", "red").move("wait")
    assert (table.each("score"), table["closed"], table.outcome) == ([13, 13], ("red",), None)
    assert table.throw(1, 2).step == "yellow"


def test_bandits_are_drawn_on_a_neighbours_map():
    table = table_of("surveyors", players=3)
    for goal in ("Windbreak", "Ditches", "Boroughs", "Ruled Lines"):
        draw(table, goal)
    draw(draw(table, "Poachers"), "Poachers")
    table.move("raid", ("A1", "B2", "C3"))
    for _ in range(2):
        table.move("raid", ("A4", "B5", "C6"))
    assert [sheet["A1"] for sheet in table.each("drawn")] == [None, None, "bandit"]


def test_gold_pays_for_what_gems_and_workshops_do_not():
    table = table_of(
        "gem-traders",
        player__tokens="[coral, jade, onyx, gold, gold]",
        player__owned=cards("Pearl Pit"),
        player__reserved=cards("Amber Raft"),
    )
    while table.step != "act":
        throw = table.game.throw(table.state)
        table.throw(*throw.faces[-throw.count :])
    table.move("buy", card(table, "Amber Raft"))  # 1 coral, 2 jade, 1 onyx and 1 pearl.
    assert (table.each("tokens")[0], table.each("reserved")[0]) == (("gold",), ())
    assert table["bank"].count("gold") == 6


def test_bars_are_paid_counter_clockwise_and_before_the_thrower_earns():
    town = cards("Saloon", "Cookhouse")
    table = table_of("boom-town", players=3, player__town=town, player__coins="1").throw(3)
    assert table.each("coins") == [1, 1, 2]


def test_a_gift_that_is_turned_up_makes_the_next_player_draw_and_miss_a_turn():
    table = table_of("last-card", players=3)
    for suit in ("Moon", "Leaf", "Wave"):
        draw(table, *(f"{suit} {number}" for number in range(7)))
    draw(draw(draw(table, "Storm"), "Sun Gift"), "Sun 1", "Sun 2")
    assert (list(map(len, table.each("hand"))), table.state.actor) == ([7, 9, 7], 2)
