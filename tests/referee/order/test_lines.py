"""What the lines of a log mean in any order of play, and what is said of a slip in them."""

import re

import pytest

from boardgen.engine import Move, Phase
from boardgen.referee.log_writer import continuation_line, game_text, turn_lines
from boardgen.referee.validation import validate
from tests.manual import BLOCK
from tests.referee.order.support import NAMES, design_of, errors, judged, random_game
from tests.support import ROOT, write

THREE = NAMES[:3]
HANDS = "Ann: sun1 sun2 sun3 moon1 moon2; Bob: sun4 sun5 star1 star2 star3; "
DEALT = f"{HANDS}Cy: wave1 wave2 wave3 wave4 wave5; round: sun8; "
BID = f"{DEALT}Ann: bid 2; Bob: bid 0; Cy: bid 1; "
DRAFT = "Ann: fig fig nut yam; Bob: pea pea nut nut; "
DRAFTED = f"{DRAFT}all: Bob pea, Ann fig; all: Ann nut, Bob yam; Ann: keep fig; Bob: keep pea"
ROW = "setup: mill, tower, old well; "


def seats_for(name):
    return THREE if name == "tricks" else NAMES[:2]


@pytest.mark.parametrize(
    ("name", "lines", "same"),
    [
        ("white-dice", "Ann: 3 5, 2; Ann: cross top", "Ann: 3 5, 2, cross top"),
        (
            "white-dice",
            "Ann: 3 5 2; Ann: cross top; Ann: mix bottom 5",
            "Ann: 3 5 2; Ann: cross top mix bottom 5",
        ),
        (
            "white-dice",
            "Ann: 3 5 2 cross top; Bob: cross top",
            "Ann: 3 5 2; all: B top, A cross top",
        ),
        ("white-dice", "Ann: 3 5 2 pass; Bob: pass; Ann: skip", "Ann: 3 5 2"),
        (
            "draft",
            f"{DRAFT}Ann: keep fig",
            "set-up: fig fig nut yam, pea pea nut nut; round 1:; Ann: KEEP Fig",
        ),
        (
            "tricks",
            f"{BID}Ann: play sun3; Bob: play sun5",
            f"{BID}trick 1: Ann sun3;Bob: play SUN5",
        ),
        (
            "shedding",
            "Ann: 1 4 6; Bob: 2 3 5; setup: 3; Ann: fish, 1 2, 3, 2 6",
            "Ann: 146; Bob: 235; setup: 3; Ann: fish red 3 white 21, 6 2",
        ),
    ],
)
def test_two_ways_to_write_one_game(name, lines, same):
    one, other = (judged(name, each, seats_for(name)) for each in (lines, same))
    assert (one.verdict, other.verdict) == ("verified", "verified"), one.text + other.text
    assert one.played == other.played


@pytest.mark.parametrize(
    ("name", "lines", "line", "rule", "message"),
    [
        ("white-dice", "Ann: 3 5 2; Ann: 1 4 6", 4, "turn-order", "it is Bob's turn, not Ann's"),
        (
            "white-dice",
            "Ann: 3 5 2; Bob: cross top; Bob: 1 2 3; Bob: cross top; Ann: 1 1 1",
            6,
            "order",
            "the top row has gone past 3",
        ),
        (
            "white-dice",
            "Ann: 3 5 2 | misses 2; Bob: cross top; Bob: 1 4 6",
            3,
            "checkpoint",
            "Ann's misses are 1, not 2",
        ),
        (
            "draft",
            f"{DRAFT}Bob: keep pea | kept 0; Ann: keep fig",
            5,
            "checkpoint",
            "Bob's kept is 5, not 0",
        ),
        ("draft", f"{DRAFT}Bob: keep yam; Ann: keep fig", 5, "move", "keep cannot pick yam here"),
        (
            "draft",
            f"{DRAFTED}; Ann: score 12; Bob: score 3",
            10,
            "checkpoint",
            "Bob's score is 30, not 3",
        ),
        ("draft", f"{DRAFTED}; winner: Ann", 9, "winner", "the winner is Bob"),
        ("draft", f"{DRAFT}round 2:; Ann: keep fig", 5, "turn-order", "this is round 1, not 2"),
        (
            "tricks",
            f"{DEALT}Bob: bid 0; Ann: bid 2; Cy: bid 1; Ann: play sun1",
            7,
            "turn-order",
            "Ann must act before this",
        ),
        (
            "tricks",
            f"{BID}trick: Ann sun3, Bob star1, Cy wave2",
            10,
            "follow",
            "a sun was led, and you hold one",
        ),
        (
            "tricks",
            f"{BID}trick: Ann sun3, Bob sun5, Cy wave2; Ann: play sun1",
            11,
            "turn-order",
            "it is Bob's turn, not Ann's",
        ),
        (
            "tricks",
            f"{BID}trick: sun3, sun5",
            10,
            "syntax",
            "each part of this line starts with a player's name, as in `Ann MOVE, Bob MOVE`",
        ),
        ("tricks", f"{BID}final: 3", 10, "syntax", "this game has no final lines"),
        ("stall", f"{ROW}Ann: buy keep, mill; Bob: work", 4, "move", "buy cannot pick Keep here"),
        (
            "stall",
            "Ann: work; setup: mill mill keep; Bob: work",
            3,
            "turn-order",
            "a setup line must come before this turn",
        ),
        (
            "auction",
            "Ann: 1; Bob: 2; Ann: raise 1",
            5,
            "turn-order",
            "a round line must come before this turn",
        ),
        (
            "shedding",
            "Ann: 146; Bob: 235; setup: 3; Ann: fish, red 4, white 1 1, 6",
            6,
            "dice",
            "a die shows 1 to 3, not 4",
        ),
    ],
)
def test_a_slip_is_one_error_that_names_its_cause(name, lines, line, rule, message):
    report = judged(name, lines, seats_for(name))
    assert errors(report) == [(line, rule, message)], report.text


def test_an_error_in_the_short_form_points_at_its_player():
    [error] = judged("tricks", f"{BID}trick: Ann sun3, Bob star1, Cy wave2", THREE).findings
    assert error.source[error.column - 1 :][: error.width] == "star1"


def test_the_rest_of_a_game_that_needs_no_word_is_played_at_the_end_of_its_log():
    for ending in ("", "; Ann: score 12; Bob: score 30", "; winner: Ann"):
        report = judged("draft", DRAFTED + ending)
        assert (report.winners, report.players["Bob"]["score"]) == (["Bob"], 30), report.text
    assert "illegal: draft, 4 rounds, won by Bob" in report.text


def test_silence_does_not_play_the_later_rounds_of_a_log_that_breaks_off():
    report = judged("quiet", "round end 2: 1")
    assert (report.verdict, report.finished) == ("verified", False)
    assert judged("quiet", "round end 2: 1; winner: Ann").verdict == "verified"


def test_a_card_that_was_the_only_pick_is_not_taken_for_the_restock():
    lines = "setup: mill tower tower; Ann: buy mill; Bob: work; Ann: work; Bob: buy old well"
    assert judged("stall", lines).verdict == "consistent"


def test_a_card_that_cannot_be_bought_is_not_taken_for_the_restock_after_the_only_pick():
    report = judged("stall", "setup: mill tower tower; Ann: buy keep; Bob: work")
    assert errors(report) == [(4, "move", "buy cannot pick Keep here")]
    assert judged("stall", "setup: mill tower tower; Ann: buy, keep").verdict == "verified"


def test_a_missing_part_leaves_only_that_players_figures_open():
    report = judged("tricks", f"{DEALT}Ann: bid 2; Cy: bid 1; Ann: play sun1", THREE)
    assert (report.verdict, report.last_known) == ("consistent", {"Bob": ["aim", "tricks"]})


@pytest.mark.parametrize("between", ["", "Bob: cross top; "])
def test_a_checkpoint_includes_the_penalty_for_passing(between):
    right, wrong = (f"Ann: 3 5 2 | misses {n}; {between}Bob: 1 4 6" for n in (1, 0))
    assert judged("white-dice", right).verdict == "verified"
    assert errors(judged("white-dice", wrong)) == [(3, "checkpoint", "Ann's misses are 1, not 0")]


def test_a_player_who_is_not_next_can_state_what_a_turn_did_to_them():
    gift = ("play.turn.gift={who: others, do: coins += 1}",)
    right, wrong = (f"{ROW}Ann: work; Cy: coins {n}; Bob: work" for n in (4, 3))
    assert judged("stall", right, THREE, gift).verdict == "verified"
    found = errors(judged("stall", wrong, THREE, gift))
    assert found == [(5, "checkpoint", "Cy's coins are 4, not 3")]


def test_a_card_that_cannot_be_drawn_is_named_in_full():
    report = judged("stall", "setup: old well, old well, old well; Ann: buy old well, old well")
    assert errors(report) == [(4, "draw", "there is no Old Well to draw")]


def test_hints_tell_of_a_missing_name_and_of_commas_among_picks(tmp_path):
    write(tmp_path / "town.yaml", SHAPES)
    logs = (f"game: town\nplayers: Ann\nAnn: xx, {m}\n" for m in ("A1 A2", "place A1, A2"))
    nameless, parted = validate(write(tmp_path / "town.log", "".join(logs)))
    assert "A move starts with its name, as in `place A1 A2`." in nameless.findings[0].hints
    assert parted.findings[0].hints[0].startswith("A comma ends a move")


def test_two_wrong_figures_on_a_line_are_one_error_and_the_game_goes_on():
    report = judged("stall", f"{ROW}Ann: work | score 1, coins 3; Bob: work")
    assert (len(errors(report)), report.turns, report.last_known) == (1, 2, {})


def test_a_wrong_figure_after_a_rounds_end_is_no_part_in_the_next_round():
    pay = ("play.round_end={pay: {who: players, do: score += kept}}",)
    for rest in ("", "; all: Ann nut, Bob yam"):
        report = judged("draft", f"{DRAFT}all: Ann fig, Bob pea; Ann: score 2{rest}", settings=pay)
        assert errors(report) == [(6, "checkpoint", "Ann's score is 1, not 2")], report.text


def test_a_named_die_that_is_not_thrown_is_refused():
    dice = ("play.turn.throw.roll=[{into: white, count: 2}, {into: blue, count: 0}, {into: red}]",)
    lines = "Ann: 146; Bob: 235; setup: 3; Ann: fish, white 1 1, blue 1, red 1, 6"
    message = "no blue die is thrown here, or it is written twice"
    assert errors(judged("shedding", lines, settings=dice)) == [(6, "dice", message)]


def test_a_pick_that_is_not_on_offer_is_not_explained_by_a_require():
    report = judged("white-dice", "Ann: 6 6 1, cross top, mix top 3")
    assert errors(report) == [(3, "move", "mix cannot pick 3 here")]


def test_a_missing_throw_leaves_open_the_figures_of_all_who_use_it():
    report = judged("white-dice", "Ann: 3 5; Bob: 1 2 3")
    assert (report.verdict, set(report.last_known)) == ("consistent", {"Ann", "Bob"})


def test_a_set_line_can_stand_in_mid_turn_and_comes_after_silent_moves():
    report = judged("white-dice", "Ann: 1 1 1; set Bob misses 1; Bob: cross top; Bob: 2 2 2")
    assert (report.turns, report.players["Bob"]) == (2, {"misses": 2})
    assert judged("white-dice", "Ann: 1 1 1; set Ann misses 0").players["Ann"] == {"misses": 0}


def test_a_move_chosen_ahead_of_its_place_waits_at_the_end_of_the_log():
    report = judged("draft", f"{DRAFT}Bob: keep pea")
    assert (report.verdict, report.played.state.actor) == ("verified", 0)
    assert report.chosen_ahead == [(1, Move("keep", ("pea",)))]


def test_the_trace_has_each_line_once_with_the_players_that_it_changed():
    trace = judged("draft", f"{DRAFT}all: Bob pea, Ann fig", trace=True).trace
    assert [step.line for step in trace] == [3, 4, 5]
    assert re.search("Ann: .*kept 1; Bob: .*kept 5", trace[-1].position)


@pytest.mark.parametrize("names", [("Setup", "Final"), ("All", "Trick"), ("Finn", "Allie")])
def test_players_may_have_the_name_of_a_label(names):
    played = random_game("stall", 0)
    lines = game_text(design_of("stall"), names, played).splitlines()[3:]
    assert judged("stall", lines, names).played.turns == played.turns


@pytest.mark.parametrize("name", ["white-dice", "tricks", "stall"])
def test_a_phase_can_be_finished_on_later_lines(name):
    design, played = design_of(name), random_game(name, 1, most_turns=4)
    names, lines = NAMES[: played.players], []
    for turn in played.turns:
        for count, (state, _) in enumerate(turn.events):
            begun = turn._replace(events=turn.events[:count], after=state)
            rest = turn._replace(events=turn.events[count:], before=state)
            parts = [
                *turn_lines(design, names, begun),
                *continuation_line(design, names, rest).splitlines(),
            ]
            report = judged(name, [*lines, *parts], names)
            assert report.verdict == "verified", report.text
            assert turn in report.played.turns, report.text
        lines += turn_lines(design, names, turn)
    assert any(turn.phase is Phase.TURN for turn in played.turns)


def test_one_player_can_go_on_with_several_turns_that_broke_off():
    lines = "Ann: 3 5, 2 ...; ... Bob: cross top; Bob: 6 6, 2 ...; ... Bob: cross top"
    assert judged("white-dice", lines).verdict == "verified"


def test_dice_are_not_taken_for_the_cards_of_a_deal_that_is_left_out():
    dice = ("play.round.throw={before: draft, who: '0', roll: {into: die}}",)
    report = judged("draft", "Ann: 4; Ann: keep fig", settings=dice)
    assert report.verdict == "consistent", report.text
    assert errors(judged("draft", "Ann: fig fig fig; Ann: 4", settings=dice))[0][:2] == (3, "draw")


def test_a_draw_must_hold_the_card_that_was_put_on_top():
    lines = "Ann: 1 4 5; Bob: 2 3 6; setup: 4; Ann: play 5; Bob: give 6; Bob: fish, 1 1, 1, 3"
    message = "this draw must take 6 first, from the top of the deck"
    assert errors(judged("shedding", lines)) == [(8, "draw", message)]
    assert judged("shedding", f"{lines[:-1]}6").verdict == "verified"


def test_a_shorthand_turn_gains_only_its_own_points_after_a_rounds_end(tmp_path):
    rules = "extends: polar-rollers\nplay: {round_end: {gift: {who: players, do: total += 1}}}"
    turn = "flip 25 | S+S | stop 1"
    log = f"game: polar-rollers\nplayers: Ann, Bob\nAnn: {turn}\nBob: flip 5 | S+S | stop 1\n"
    log += "Ann: flip 10 | S+S | stop 1 | total 3\n"
    [report] = validate(write(tmp_path / "a.log", log), layout=write(tmp_path / "a.yaml", rules))
    assert (report.verdict, report.players["Bob"]) == ("verified", {"score": 2})


SHAPES = """
rules: {shapes: ["##", "#./##", "###"]}
play:
  players: 1
  maps: {town: {squares: [3, 3]}}
  state: {player: {built: []}}
  turn:
    throw: {roll: {into: shape, faces: rules.shapes}}
    build: {choose: {place: {pick: {cells: "placements(town, shape)"}, do: built += cells}}}
  endings: {done: {when: round_number == 2, after: round, winner: me}}
"""


def test_shapes_are_spelled_in_letters_and_cells_come_in_any_order(tmp_path):
    write(tmp_path / "town.yaml", SHAPES)
    log = "game: town\nplayers: Ann\nAnn: xo xx, place b2 A1 a2\nAnn: xx place C3 C2\n"
    [report] = validate(write(tmp_path / "town.log", log))
    assert (report.verdict, report.winners) == ("verified", ["Ann"])
    assert "Ann: xo xx" in game_text(report.design, ["Ann"], report.played)


def test_a_cell_off_the_map_is_refused_even_in_a_game_with_a_wordless_text(tmp_path):
    write(tmp_path / "town.yaml", SHAPES.replace("rules: {", 'rules: {dot: "#", '))
    log = "game: town\nplayers: Ann\nAnn: xx, place c1 d1\nAnn: xx place C3 C2\n"
    [report] = validate(write(tmp_path / "town.log", log))
    assert errors(report) == [(3, "move", "place cannot pick C1 D1 here")]
    assert "There is no D1 on the map." in report.findings[0].hints


def test_a_spreadsheet_has_a_row_for_each_line(tmp_path):
    rows = [
        "Game,draft",
        "Players,Ann,Bob",
        "Round,Player,Moves,Kept",
        ',setup,"fig fig nut yam, pea pea nut nut",',
        "1,Bob,keep pea,5",
        "1,Ann,keep fig,1",
        '2,all,"Ann nut, Bob yam",',
    ]
    [report] = validate(write(tmp_path / "a.csv", "\n".join(rows)), layout=design_of("draft"))
    assert (report.verdict, report.players["Bob"]["kept"]) == ("verified", 8)


def test_the_manuals_logs_of_the_games_on_another_page_are_verified(tmp_path):
    order, logs = ((ROOT / "docs" / page).read_text("utf-8") for page in ("order.md", "logs.md"))
    for name, _, block in BLOCK.findall(order):
        if name.endswith(".yaml"):
            write(tmp_path / name, block)
    games = [text for _, kind, text in BLOCK.findall(logs) if kind == "text" and "players:" in text]
    reports = validate(write(tmp_path / "games.log", "".join(games)))
    assert [report.verdict for report in reports] == ["verified", "verified"]
