import csv
import re
import shutil
from functools import cache

import pytest

from boardgen.design import load_design
from boardgen.engine import Kind, Move
from boardgen.engine.language.values import in_order
from boardgen.kit.options import Options
from boardgen.table.view.whole_view import view_of
from boardgen.web.play.setup import open_session
from tests.support import ROOT, built_pdf, run, write

EXAMPLES = ROOT / "layouts" / "examples"
GAMES = (
    "pig",
    "shut-the-box",
    "yacht",
    "farkle",
    "bee-line",
    "forage",
    "lantern-quay",
    "puffin-isle",
)
each_example = pytest.mark.parametrize(
    "layout", sorted(EXAMPLES.glob("*.yaml")), ids=lambda path: path.stem
)
each_game = pytest.mark.parametrize("name", GAMES)


def after(game, *events, players=None):
    """The state after these throws and moves. Each turn begins by itself."""
    state = game.start(players or game.seats[0])
    for event in events:
        if game.kind(state) is Kind.BETWEEN:
            state = game.apply(state, None)
        assert (
            event in game.moves(state)
            if isinstance(event, Move)
            else game.throw(state).allows(event)
        )
        state = game.apply(state, event)
    return state


def chance(game, state, holds):
    return sum(
        odds for faces, odds in game.throw(state).outcomes if holds(game.apply(state, faces))
    )


@pytest.mark.slow
@each_example
def test_an_example_has_no_warnings_wherever_it_is_copied(layout, tmp_path):
    for path in EXAMPLES.glob(f"{layout.stem}*"):
        (shutil.copytree if path.is_dir() else shutil.copy)(path, tmp_path / path.name)
    result = run("check", tmp_path / layout.name)
    assert (result.status, result.err) == (0, "")


@pytest.mark.slow
@each_example
def test_an_example_prints_by_its_name_on_letter_in_low_ink(layout, tmp_path):
    pdf = built_pdf(tmp_path, layout.stem, "--paper", "letter", "--ink", "low")
    assert pdf.colliding_text(0) == pdf.colliding_text(1) == []


def test_a_layout_nearby_comes_before_the_example_of_its_name(tmp_path, monkeypatch):
    write(tmp_path / "pig.yaml", "extends: pig\nrules: {target: 7}")
    monkeypatch.chdir(tmp_path)
    assert load_design("pig").values == {"target": 7}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "rules", "words"),
    [
        ("pig", "{target: 250}", "bank 250 points"),
        ("shut-the-box", "{tiles: 12}", "from 1 to 12"),
        ("yacht", "{yacht: 77}", "77 points"),
        ("farkle", "{straight: 2222, three_pairs: 0}", "2222"),
        ("bee-line", "{rounds: 9}", "each of 9 rounds"),
        ("forage", "{cards: {morel: null, truffle: {copies: 1, points: 9}}}", "all 33 cards"),
        ("puffin-isle", "{rounds: 9, shapes: {6: '#../#../###'}}", "each of 9 rounds"),
        ("lantern-quay", "{quay: 6, cards: {Bakery: null, Inn: {kind: shop, cost: 5}}}", "6 cards"),
    ],
)
def test_a_variant_with_a_long_title_prints_its_own_rules(name, rules, words, tmp_path):
    layout = f"extends: {name}\ntitle: The game that we play on Fridays\nrules: {rules}"
    assert words in built_pdf(tmp_path, layout).texts[0]


@pytest.mark.slow
@each_game
def test_a_sample_log_is_a_whole_verified_game(name):
    result = run("validate", EXAMPLES / "logs" / f"{name}.log", "--json")
    assert '"verdict": "verified"' in result.out
    assert '"finished": true' in result.out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "turns", "kind", "marked"),
    [
        ("pig", "Ann: 4 5 stop", "pawn", [[1], [0]]),
        ("shut-the-box", "Ann: 3 4 shut 1 6", "tick", [True, True]),
        ("yacht", "Ann: 22555 fill fives\nBob: 12356 fill yacht", "write", "Ann Bob 15 0 15 0"),
        ("farkle", "Ann: 111246 bank\nBob: 223346\nAnn: 223346", "write", "Ann 1000 Bob"),
        ("bee-line", "round 1: 235\nAnn: visit 2", "write", "Ann 8 2 1 0 3 Bob 0 0 0 0"),
        ("forage", "Ann: morel toadstool morel ...", "count", [0, 0, 0, 2, 1]),
    ],
)
def test_the_play_page_marks_an_examples_own_boards(name, turns, kind, marked, tmp_path):
    players = "Ann" if name == "shut-the-box" else "Ann, Bob"
    log = write(tmp_path / "game.log", f"game: {name}\nplayers: {players}\n{turns}\n")
    view = view_of(open_session(EXAMPLES / f"{name}.yaml", Options(), None, log, None))
    faces = [face for pane in view["boards"] for face in pane["faces"]]
    values = [mark["value"] for face in faces for mark in face["marks"] if mark["kind"] == kind]
    assert (" ".join(values) if kind == "write" else values) == marked
    assert view["notices"] == []


@pytest.mark.slow
def test_the_best_chance_to_shut_the_box_is_the_known_one():
    game = load_design("shut-the-box").play

    @cache
    def best(state):
        def next_best(event):
            return best(game.canonical(game.apply(state, event)))

        if (kind := game.kind(state)) is Kind.END:
            return len(game.outcome(state).winners)
        if kind is Kind.THROW:
            return sum(odds * next_best(faces) for faces, odds in game.throw(state).outcomes)
        return max(map(next_best, game.moves(state) if kind is Kind.CHOICE else [None]))

    assert best(game.start(1)) == pytest.approx(0.0976137, abs=5e-8)


@pytest.mark.parametrize(
    ("dice", "box", "points"),
    [
        ((3, 3, 3, 3, 3), "full_house", 15),
        ((3, 3, 3, 3, 3), "four_of_a_kind", 15),
        ((3, 3, 3, 3, 3), "yacht", 50),
        ((3, 3, 3, 3, 6), "full_house", 0),
        ((3, 3, 3, 3, 6), "yacht", 0),
        ((3, 3, 3, 6, 6), "four_of_a_kind", 0),
        ((1, 2, 3, 4, 5), "little_straight", 30),
        ((1, 2, 3, 4, 5), "big_straight", 0),
        ((1, 2, 3, 4, 6), "little_straight", 0),
        ((2, 3, 4, 5, 6), "big_straight", 30),
    ],
)
def test_yacht_scores_a_box(dice, box, points):
    game = load_design("yacht").play
    assert game.value(after(game, dice, Move("fill", (box,))), "score", 0) == points


def test_the_pictures_in_yachts_rules_score_what_they_say():
    design = load_design("yacht")
    for box, example in design.tree["values"]["boxes"].items():
        dice = tuple(sorted(map(int, example["dice"])))
        state = after(design.play, dice, Move("fill", (box,)))
        assert design.play.value(state, "score", 0) == int(
            example.get("gives") or design.values[box]
        )


@pytest.mark.parametrize(("three_pairs", "of_six"), [(1500, 1080), (0, 1440)])
def test_farkles_come_as_often_as_is_known(three_pairs, of_six):
    game = load_design("farkle", [f"three_pairs={three_pairs}"]).play
    for count, ways in enumerate([4, 16, 60, 204, 600, of_six], 1):
        # Setting all six aside gives six to throw again.
        aside = (1,) * (6 - count or 6)
        state = after(game, (1,) * 6, Move("keep", (aside,)))
        lost = chance(game, state, lambda state: game.kind(state) is Kind.BETWEEN)
        assert lost == pytest.approx(ways / 6**count)


def test_farkle_scores_each_throw_alone_and_holds_back_a_small_first_bank():
    game, bank = load_design("farkle").play, Move("bank", ())
    start = ((2, 3, 4, 4, 4, 6), Move("keep", ((4, 4, 4),)))
    assert game.refusal(after(game, *start, (3, 4, 5)), bank).rule == "opening"
    assert game.value(after(game, *start, (1, 4, 5), bank), "score", 0) == 400 + 150
    assert game.value(after(game, (1, 2, 2, 2, 2, 3), bank), "score", 0) == 400 + 100


def test_bee_lines_players_share_a_throw_and_must_fly_up_then_down():
    game = load_design("bee-line").play
    two, three, five = (Move("visit", (die,)) for die in (2, 3, 5))
    state = after(game, (2, 3, 5), two, five, (2, 3, 5), three, three, players=2)
    assert [game.value(state, "last", seat) for seat in (0, 1)] == [8, 7]
    assert [game.value(state, "score", seat) for seat in (0, 1)] == [2 + 2, 4 + 2]


def test_forages_deck_runs_down_and_is_shuffled_without_the_basket():
    few = [f"cards.{kind}.copies=1" for kind in ("button", "chanterelle", "porcini", "morel")]
    game = load_design("forage", [*few, "cards.toadstool.copies=2"]).play
    again, home = Move("again", ()), Move("home", ())
    feast = (("button",), again, ("chanterelle",), again, ("porcini",), again, ("morel",), home)
    assert game.value(after(game, *feast), "score", 0) == 11 + 5
    spoiled = after(game, *feast, ("toadstool",), again, ("toadstool",))
    assert (game.kind(spoiled), game.value(spoiled, "score", 1)) == (Kind.BETWEEN, 0)
    last_card = after(game, ("toadstool",), again, ("toadstool",), *feast[:-1], again)
    assert game.throw(last_card).faces == ("toadstool", "toadstool")


def test_lantern_quays_cards_do_what_their_cells_say():
    game = load_design("lantern-quay", ["start_coins=14", "quay=4"]).play

    def cards(*names):
        return in_order(game.values["cards"][name] for name in names)

    def move(name, card):
        return Move(name, cards(card))

    setup = cards("Ferry", "Barge", "Lighthouse", "Cottage"), cards("Admiral", "Mayor", "Merchant")
    ferry = move("build", "Ferry"), cards("Houseboat"), move("also", "Barge"), cards("Bakery")
    bob = move("trade", "Bakery"), cards("Mansion")
    turns = *setup, *ferry, *bob, move("build", "Houseboat"), cards("Bakery"), *bob
    state = after(game, *turns)
    assert game.value(state, "coins", 0) == 14 - 4 - (3 - 2) + 2 - 3
    assert game.value(state, "won", 0) == cards("Admiral")
    state = after(game, *turns, move("build", "Lighthouse"), cards("Bakery"), *bob)
    while game.kind(state) is Kind.BETWEEN:
        state = game.apply(state, None)
    on_cards, honour, houseboat, lighthouse = 2 + 2 + 1 + 3, 3, 3, 2 * 3
    assert game.value(state, "score", 0) == on_cards + honour + houseboat + lighthouse
    assert game.outcome(state).winners == (0,)


def test_lantern_quays_texts_have_the_numbers_of_their_effects():
    for card in load_design("lantern-quay").values["cards"].values():
        code = " ".join(card[column] for column in ("effect", "scores", "goal"))
        printed = {"1", "4", *re.findall(r"\*\*(\d+)\*\*", card["text"])}
        assert set(re.findall(r"\d+", code)) <= printed, card["name"]


def test_the_deck_has_the_54_cards_of_its_spreadsheet(tmp_path):
    pdf = built_pdf(tmp_path, EXAMPLES / "rock-pool.yaml", "--only", "cards", "--backs", "duplex")
    with (EXAMPLES / "rock-pool.csv").open(encoding="utf-8", newline="") as file:
        counts = {row["name"]: int(row["count"]) for row in csv.DictReader(file)}
    assert sum(counts.values()) == 54
    assert {name: pdf.text.count(name) for name in counts} == counts
    assert len(pdf) == 12
    assert ":pearl:" not in pdf.text
    assert "**" not in pdf.text


def test_the_sheet_follows_its_rules(tmp_path):
    changes = ("--set", "bouquet=15", "--set", "visits=[2, 5, 9, 77]")
    pdf = built_pdf(tmp_path, "bee-line", "--only", "sheet", *changes)
    sheets_on_a_page, flowers = 2, 6
    assert pdf.texts[0].count("15 if you visited") == sheets_on_a_page
    assert len(pdf.find(0, "77")) == sheets_on_a_page * flowers
