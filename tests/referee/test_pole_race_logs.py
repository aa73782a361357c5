"""Each sentence of the Pole Race rules and notation. A game's first round is on line 3."""

from functools import partial

import pytest

CALM = "round: comp 6"  # Allows two dice on the Pole, and changes nothing else.
IDLE = "11222 | sp rest"
WOUND = "11111"


def holding(reward):
    """Lines 3 to 6: Bob takes a reward, and the next line is his turn in round 2."""
    return f"{CALM}; Ann: {IDLE}; Bob: {WOUND} | claim frost {reward}; {CALM}"


@pytest.fixture
def race(judge):
    return partial(judge, "pole-race")


def errors(report):
    return [(f.line, f.rule) for f in report.findings if f.severity == "error"]


def figures(report, name="Ann"):
    assert not errors(report), report.findings
    return tuple(report.players[name].values())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("comp", "turn", "supply_pole_wounds"),
    [
        (4, "12346 | pole 3, up 6 dogs, sp 2 4 | supply 1", (1, 1, 0)),
        (6, "2 2 3 5 6 -> 6 5 6 5 4 | upgrade 6 press | sponsors 556 | pole 4", (14, 1, 0)),
        (6, "23456 | pole 3, pole 2, sp rest", (4, 2, 0)),
        (5, "26666 | up 6 dogs, pole 6 2, sp rest", (9, 2, 0)),
        (5, "11236 | up 6 depot, pole 2, sp 3", (3, 1, 0)),
        (6, "11166 | up 6, up 6 furs, claim frost bonus", (0, 0, 1)),
        (6, "23455 | up 4 dogs, up 2 3, sp rest", (10, 0, 0)),
        (1, "11234 | sp rest, claim frost reroll", (9, 0, 1)),
        (3, "22222 | sp rest", (5, 0, 0)),
        (6, "up 2 3, sp 5 6", (11, 0, 0)),
        (6, "11236 | up 6 Dog team, sp rest", (5, 0, 0)),
        (6, "55566 | sp rest, claim Well funded re-roll", (27, 0, 0)),
        (6, "sp 5 6, claim frost select | wounds 1", (11, 0, 1)),
        (6, "11166 | claim frost bonus, bonus 1, sp rest", (13, 0, 1)),
        (6, "55566 | sp rest, claim rich select", (27, 0, 0)),
        (6, "55566 | sp rest, pole 5", (17, 1, 0)),
    ],
)
def test_legal_turns(race, comp, turn, supply_pole_wounds):
    assert figures(race(f"round 1: comp {comp}; Ann: {turn}")) == supply_pole_wounds


@pytest.mark.slow
@pytest.mark.parametrize(
    ("comp", "turn", "rule"),
    [
        (6, "2345 | sp rest", "dice"),
        (6, "23456 > 234 | sp rest", "dice"),
        (6, "23457 | sp rest", "dice"),
        (6, "23456 | sp 2 3 4 5 5", "dice"),
        (6, "sp 2 2 2 2 2 2", "dice"),
        (6, "23456 > 23456 > 23456 | sp rest", "reroll"),
        (4, "23456 > 23455 | sp rest", "reroll"),
        (6, "11456 > 14456 | sp rest", "locked-ones"),
        (6, "12345 | pole 1, sp rest", "locked-ones"),
        (6, "23456 | sp 2 3 4 5", "must-place"),
        (6, "23456", "must-place"),
        (6, "23456 | up 5, sp rest", "upgrade"),
        (6, "23456 | up 6, sp rest", "upgrade"),
        (6, "23456 | up 2 3 dogs, sp rest", "upgrade"),
        (6, "23466 | up 6 dogs, up 6 furs, sp rest", "upgrade"),
        (6, "23456 | up 6 dogs, up 2 3 4 dogs, sp rest", "upgrade"),
        (6, "22456 | up 2 2, sp rest", "upgrade"),
        (6, "23666 | pole 3 2, sp rest", "pole-sequence"),
        (5, "23666 | pole 2 3, sp rest", "pole-limit"),
        (6, "11223 | pole 3, sp rest", "pole-cost"),
        (6, "11123 | pole 3, sp 2, claim frost bonus, bonus 6", "pole-cost"),
        (6, "11123 | sp rest", "achievement"),
        (6, "11123 | sp rest, claim frost", "achievement"),
        (6, "23456 | sp rest, claim rich bonus", "achievement"),
        (6, "11166 | sp rest, claim frost bonus, claim frost select", "achievement"),
        (6, "23456 | sp rest, bonus 3", "reward"),
        (6, "23456 | sp rest | supply 21", "checkpoint"),
        (6, "23456 | sp rest | supply 20, wounds 1", "checkpoint"),
    ],
)
def test_illegal_turns(race, comp, turn, rule):
    report = race(f"round 1: comp {comp}; Ann: {turn}")
    assert (report.verdict, errors(report)) == ("illegal", [(4, rule)])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "line", "rule"),
    [
        (f"Ann: {IDLE}", 3, "turn-order"),
        ("round 2: comp 4", 3, "turn-order"),
        (f"{CALM}; Bob: {IDLE}", 4, "turn-order"),
        (f"{CALM}; Ann: {IDLE}; {CALM}", 5, "turn-order"),
        (f"{CALM}; Ann: {IDLE}; Bob: {IDLE}; {CALM}; Ann: {IDLE}", 7, "turn-order"),
        ("round 1: comp 7", 3, "competitor"),
        ("round 1: comp 2 5 (6)", 3, "competitor"),
        ("round 1: comp 5 chosen", 3, "reward"),
        (
            f"{CALM}; Ann: 11111 | claim frost bonus; Bob: 11111 | claim frost bonus",
            5,
            "achievement",
        ),
        (f"{holding('select')}; Bob: 55566 | sp rest, claim rich select", 7, "achievement"),
        (f"{holding('reroll')}; Bob: 12345 > 12345 > 12345 > 12345 | sp rest", 7, "reroll"),
        (f"{holding('reroll')}; Bob: 23456 > 12345 > 22345 | sp rest", 7, "locked-ones"),
        (f"{CALM}; Ann: 11112 > 11112 > 11112 | sp 2, claim frost reroll", 4, "reroll"),
        (f"{CALM}; Ann: {IDLE}; winner: Ann", 5, "winner"),
        ("set Ann wounds 4", 3, "checkpoint"),
    ],
)
def test_illegal_games(race, text, line, rule):
    assert errors(race(text)) == [(line, rule)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Ann: pole 3, sp rest", "needs the roll"),
        ("Ann:", "this turn is empty"),
        ("Ann: 23456 | sponsers rest", 'unknown word "sponsers"'),
        ("Ann: 23456 | up 6 cats, sp rest", 'there is no Upgrade "cats"'),
        ("Ann: 23456 | claim south bonus", 'there is no Achievement "south"'),
        ("Ann: 23456 | pole 2 sp rest", "cannot make out"),
        ("Ann: 23456 > | sp rest", "cannot make out the roll"),
        ("Ann: sp 2, 5", "belong to no move"),
        ("round 2:", "gives the Competitor dice"),
    ],
)
def test_unreadable_turns(race, text, message):
    report = race(f"{CALM}; {text}")
    assert (report.verdict, errors(report)) == ("unreadable", [(4, "syntax")])
    assert message in report.findings[0].message


@pytest.mark.slow
@pytest.mark.parametrize(
    ("turn", "hint"),
    [
        ("23456 | reroll, sp rest", "one more > among the dice"),
        ("11156 | sp rest, claim frost bonus 4", "and then `bonus 4`"),
        ("11156 | sp rest, claim frost rerol", "Did you mean reroll?"),
        ("23456 | sp rest; winner: nobody", "write `none`"),
        ("11156 | sp rest", "needs wounds 1 or more. Once the Pole is paid, Ann has"),
        ("23456 | up 6 press, sp rest | supply 14", "each Sponsor die: Press deal (+1)"),
    ],
)
def test_hints_speak_as_players_do(race, turn, hint):
    assert hint in " ".join(race(f"{CALM}; Ann: {turn}").findings[0].hints)


def test_moves_after_the_last_wound_do_not_undo_it(race):
    report = race(f"{CALM}; Ann: 11123 | sp rest", "wound_boxes=1")
    assert (errors(report), report.winners) == ([(4, "game-over")], ["Bob"])
    assert report.players["Ann"] == {"supply": 0, "pole": 0, "wounds": 1}


def test_a_knock_out_that_the_table_played_past_is_one_error(race):
    turns = f"Ann: 11123 | sp rest; Bob: {IDLE}; {CALM}; Bob: {IDLE}; Ann: {IDLE} | supply 11"
    assert errors(race(f"{CALM}; {turns}", "wound_boxes=1")) == [(4, "game-over")]


def test_the_reward_of_a_missed_claim_still_counts(race):
    first = f"{CALM}; Ann: 11123 | sp rest; Bob: {IDLE}"
    second = f"{CALM}; Bob: {IDLE}; Ann: {IDLE} | supply 11"
    report = race(f"{first}; {second}; {CALM}; Ann: {IDLE}, bonus 2 | supply 19")
    assert errors(report) == [(4, "achievement")]


def test_names_without_commas_are_pointed_out(race):
    report = race("round: comp 1 2; Bob: 23456 | sp rest", players="Ann Bob")
    assert "add commas" in report.findings[0].hints[0]


@pytest.mark.slow
def test_each_reward_works_once(race):
    again = f"Ann: {IDLE}; {CALM}; Ann: {IDLE}"
    for reward, turn, rule in [
        ("reroll", "12345 > 12345 > 12345 | sp rest", "reroll"),
        ("bonus", "11223 | bonus 1, sp 2 2, pole 3", "reward"),
    ]:
        assert not errors(race(f"{holding(reward)}; Bob: {turn}"))
        assert errors(
            race(f"{holding(reward)}; Bob: {turn}; {again}; Bob: {turn.replace('pole', 'sp')}")
        ) == [(11, rule)]


def test_select_belongs_to_the_first_player(race):
    assert not errors(race(f"{holding('select')} chosen"))
    late = f"{holding('select')}; Bob: {IDLE}; Ann: {IDLE}; {CALM} chosen"
    assert errors(race(late)) == [(9, "reward")]


def test_the_reroll_reward_works_in_a_turn_that_allows_none(race):
    text = f"{CALM}; Ann: {IDLE}; Bob: 11111 | claim frost reroll; round: comp 4"
    assert figures(race(f"{text}; Bob: 12345 > 11222 | sp rest"), "Bob") == (7, 0, 1)


def test_a_player_with_every_reward_still_takes_the_goal(race):
    turn = "11166 | sp rest, claim rich, claim frost bonus"
    settings = ["achievements.rewards=[bonus]", "achievements.goals.rich.at_least.supply=12"]
    assert figures(race(f"{CALM}; Ann: {turn}", *settings)) == (12, 0, 1)


def test_numbers_have_floors(race):
    settings = ["competitors.6.effect={action_dice: -9, sponsor_bonus: -5, pole_cost: -9}"]
    report = race(f"{CALM}; Ann: 2 | sp 2; Bob: 3 | pole 3", *settings)
    assert (figures(report), figures(report, "Bob")) == ((0, 0, 0), (1, 1, 0))


def test_overlapping_slots_are_told_apart_by_later_turns(race):
    slots = "upgrades.slots=[{dice: [2, 3], save_up: true}, {dice: [2, 4], save_up: true}]"
    start = f"{CALM}; Ann: up 2, sp 2 2; Bob: {IDLE}; {CALM}; Bob: {IDLE}"
    for die in (3, 4):
        assert not errors(race(f"{start}; Ann: up {die} dogs, sp 2 2", slots))
    assert errors(race(f"{start}; Ann: up 3 dogs, up 4 furs, sp 2", slots)) == [(8, "upgrade")]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("turn", "expected"),
    [
        ("23456 | pole 2, sp 5 | supply 0", []),
        ("23456 | pole 2, sp 5 | supply 13", []),
        ("23456 | pole 2", []),
        ("11156 | pole 5, sp 6", []),
        ("11156 | pole 5, sp 6, claim frost bonus", [(4, "game-over")]),
        ("23456 | pole 2 3, sp rest", [(4, "game-over")]),
        (f"23456 | pole 2; Bob: {IDLE}", [(5, "game-over")]),
    ],
)
def test_the_last_pole_box_wins_at_once(race, turn, expected):
    report = race(f"{CALM}; Ann: {turn}; winner: Ann", "pole=[5]")
    assert (errors(report), report.winners) == (expected, ["Ann"])


def test_players_who_are_out_are_skipped(race):
    rounds = [f"A: {IDLE}; B: {WOUND}; C: {IDLE}", f"C: {IDLE}; A: {IDLE}", f"A: {WOUND}"]
    text = "; ".join(f"{CALM}; {turns}" for turns in rounds)
    report = race(text, "wound_boxes=1", players="A, B, C")
    assert (report.verdict, report.winners, report.turns) == ("verified", ["C"], 6)


def test_the_last_wound_ends_the_turn(race):
    assert race(f"{CALM}; Ann: 11166", "wound_boxes=1").winners == ["Bob"]
    assert errors(race(f"{CALM}; Ann: 11166 | sp rest", "wound_boxes=1")) == [(4, "game-over")]


def test_set_can_put_a_player_out_or_bring_one_back(race):
    assert race(f"{CALM}; Ann: {IDLE}; set Ann wounds 3").winners == ["Bob"]
    back = f"{CALM}; A: {IDLE}; B: {WOUND}; C: {IDLE}; {CALM}; set B wounds 0; B: {IDLE}"
    assert race(back, "wound_boxes=1", players="A, B, C").verdict == "consistent"


def test_a_full_scale_loses_before_the_turn(race):
    short = "solo.scales.airship.boxes=[{}, {}]"
    report = race("round 1: comp 1 2; winner: none", short, players="Ann")
    assert (report.verdict, report.finished, report.winners) == ("verified", True, [])
    assert errors(race(f"round 1: comp 1 2; Ann: {IDLE}", short, players="Ann")) == [
        (4, "game-over")
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("round 1: comp 4", "competitor"),
        ("round 1: comp 4 5 6", "competitor"),
        ("round 1: comp 4 5 (6 6)", "competitor"),
        ("round 1: comp 4 5 chosen", "reward"),
        ("round 1: comp 4 5; Ann: 11111 | claim frost bonus", "achievement"),
    ],
)
def test_illegal_solo_rounds(race, text, rule):
    assert [found for _, found in errors(race(text, players="Ann"))] == [rule]


def test_the_other_reading_of_the_scales_is_pointed_out(race):
    boxes = "solo.scales.airship.boxes=[{sponsor_bonus: -1}, {}, {}]"
    text = "round 1: comp 1 2 (3); Ann: 22222 | sp rest | supply 5"
    assert race(text, boxes, "solo.active=all", players="Ann").verdict == "verified"
    assert "solo.active: all" in race(text, boxes, players="Ann").findings[0].hints[-1]


def test_a_longer_start_supply_seats_more(race):
    assert race(CALM, players="A, B, C, D, E").verdict == "unreadable"
    report = race(CALM, "start_supply=[0, 1, 2, 3, 9]", players="A, B, C, D, E")
    assert figures(report, "E") == (9, 0, 0)


def test_supply_that_the_table_miscounted_may_be_spent(race):
    text = f"{CALM}; Ann: 11222 | up 2, sp rest | supply 14; Bob: {IDLE}; {CALM}; Bob: {IDLE}"
    assert errors(race(f"{text}; Ann: 11223 | pole 2 3, sp 2 | supply 5")) == [(4, "checkpoint")]


def test_a_pole_move_left_out_is_named_and_does_not_cascade(race):
    first = f"{CALM}; Ann: 23456 | pole 2, sp rest; Bob: {IDLE}; {CALM}; Bob: {IDLE}"
    text = f"{first}; Ann: 11223 | sp rest | supply 11; {CALM}; Ann: 11444 | pole 4, sp rest"
    report = race(text)
    assert errors(report) == [(8, "checkpoint")]
    assert (
        "The rest fits if line 8 reads `11223 | sp rest, pole 3 | supply 11`."
        in report.findings[0].hints
    )


@pytest.mark.slow
def test_checkpoints_alone_invent_nothing_and_must_be_possible(race):
    report = race("round 1: comp 4; Ann: supply 4; Bob: supply 1; round 2: comp 5; Bob: supply 8")
    assert (report.verdict, figures(report), figures(report, "Bob")) == (
        "consistent",
        (4, 0, 0),
        (8, 0, 0),
    )
    assert "moves are not written" in report.findings[0].message
    assert errors(race("round 1: comp 4; Ann: supply 99")) == [(4, "checkpoint")]


@pytest.mark.slow
def test_a_marked_gap_stands_for_turns_and_round_lines(race):
    text = f"{CALM}; Ann: {IDLE}; ...; round 6: ...; Bob: 23456 | pole 4 5, sp rest | supply 12"
    report = race(f"{text}; ...; Ann: supply 3; winner: Ann")
    assert (report.verdict, report.winners, figures(report, "Bob")[0]) == (
        "consistent",
        ["Ann"],
        12,
    )
    assert errors(race(f"{text}; Ann: 23456 | sp 2 2")) == [(8, "dice")]


def test_one_wrong_competitor_die_in_solo_is_one_error_that_points_to_it(race):
    boxes = "solo.scales.airship.boxes=[{sponsor_bonus: -1}, {sponsor_bonus: -1}, {}, {}]"
    turns = "Ann: 22222 | sp rest | supply {}"
    rounds = f"round: comp 3 5; {turns.format(5)}; round: comp 3 5; {turns.format(10)}"
    report = race(f"{rounds}; round: comp 3 4; {turns.format(15)}", boxes, players="Ann")
    assert errors(report) == [(4, "checkpoint")]
    assert "The rest fits if line 3 reads `comp 1 5`." in report.findings[0].hints


@pytest.mark.parametrize(
    ("effect", "turn", "expected"),
    [
        ("{supply: 3}", "11236 | up 6 new, sp rest", (8, 0, 0)),
        ("{heal: 1}", "11126 | up 6 new, sp rest", (2, 0, 0)),
    ],
)
def test_an_upgrade_can_pay_or_heal_at_once(race, effect, turn, expected):
    reward = f"upgrades.rewards.new={{name: New, effect: {effect}}}"
    assert figures(race(f"{CALM}; Ann: {turn}", reward)) == expected


def test_a_competitor_can_take_supply_or_let_a_die_be_changed(race):
    rival = "competitors.6.effect={supply: -3, adjust_die: 1}"
    report = race(f"{CALM}; Ann: {IDLE}; Bob: 11223 | adjust 3 4, sp 2 2 4", rival)
    assert (report.verdict, figures(report, "Bob")) == ("verified", (8, 0, 0))
    assert errors(race(f"{CALM}; Ann: 11223 | adjust 3 5, sp rest", rival)) == [(4, "adjust")]


def test_a_goal_can_ask_for_dice_alike_and_set_a_ceiling(race):
    goal = "achievements.goals.alike={name: A, at_least: {same_dice: 3}, at_most: {supply: 6}}"
    assert errors(race(f"{CALM}; Ann: {IDLE}", goal)) == [(4, "achievement")]
    assert not errors(race(f"{CALM}; Ann: {IDLE}, claim alike select", goal))
    assert not errors(race(f"{CALM}; Ann: 11333 | sp rest", goal))
