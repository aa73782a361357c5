"""Who leaves a game, when it ends and who wins."""

import pytest

from boardgen.engine.corrections import with_figure
from tests.engine.tables import Table, game_of

RACE = """
state: {player: {score: 0, throws: 0}}
turn: {throw: {roll: {into: die}, do: [score += die, throws += 1]}}
"""


def race(endings, players=3, more=""):
    return Table(f"{RACE}endings: {{{endings}}}\n{more}", players)


def test_an_ending_is_checked_after_every_step():
    table = Table("""
        state: {player: {score: 0}}
        turn:
          up: {roll: {into: die}, do: score += die}
          down: {do: score = 0}
        endings: {six: {when: score == 6, winner: me}}
    """)
    table.throws(5, 6)
    assert (table.outcome, table.each("score")) == (((1,), "six"), [0, 6])


def test_the_first_ending_that_holds_is_the_one():
    table = race("a: {when: score > 5, winner: nobody}, b: {when: score > 4, winner: me}")
    assert table.throw(6).outcome == ((), "a")


@pytest.mark.parametrize(
    ("after", "more", "seats"),
    [
        ("others", "", [2, 0]),
        ("round", "", [2]),
        ("others", "first_player: passes", [2, 0]),
        ("round", "first_player: passes", [2]),
    ],
)
def test_after_gives_the_others_or_the_rest_of_the_round_a_turn(after, more, seats):
    table = race(f"six: {{when: score >= 6, after: {after}, winner: me}}", more=more)
    table.throws(1, 6)
    assert table.throws(*[6] * len(seats)) == seats
    assert table.outcome == ((1,), "six")


def test_the_turn_that_meets_an_ending_with_after_is_played_out():
    table = Table(
        """
        turn: {a: {roll: {into: die}}, b: {roll: {into: die}}}
        endings: {six: {when: die == 6, after: others, winner: me}}
        """,
        1,
    )
    assert table.throw(6).outcome is None
    assert table.throw(1).outcome == ((0,), "six")


def test_an_ending_without_after_cuts_the_last_turns_short():
    table = race("a: {when: die == 5, after: others, winner: me}, b: {when: die == 6, winner: me}")
    table.throws(5, 6)
    assert table.outcome == ((1,), "b")


@pytest.mark.parametrize(
    ("way", "winners"),
    [
        ("highest: score", (0, 2)),
        ("lowest: score", (1,)),
        ("highest: [score, seat]", (2,)),
        ("highest: [score, -seat]", (0,)),
        ('lowest: "[-score, seat]"', (0,)),
        ("highest: score - max(p.score for p in others) + (seat == 1) * 9", (1,)),
        ("winner: in_play", (0, 1, 2)),
        ("winner: nobody", ()),
    ],
)
def test_who_wins_a_game_of_two_rounds(way, winners):
    table = race(f"time: {{when: round_number == 2, after: round, {way}}}")
    table.throws(1, 1, 4, 4, 1, 1)
    assert table.outcome == (winners, "time")


def test_an_ending_that_an_opening_meets_lets_the_round_be_played():
    table = race(
        "storm: {when: weather == 6, after: round, highest: score}",
        more="round: {sky: {roll: {into: weather}}}",
    )
    assert table.throws(6, 1, 2, 1) == [0, 0, 1, 2]
    assert table.outcome == ((1,), "storm")


def test_an_opening_does_not_ask_about_a_turn_that_has_not_begun():
    table = Table("""
        state: {player: {score: 0}, turn: {began: score}}
        round: {sky: {roll: {into: weather}}}
        turn: {throw: {roll: {into: die}, do: score += die}}
        out: score - began == 1
        endings: {leap: {when: score - began == 6, winner: me}}
    """)
    table.throws(6, 2, 6)
    assert table.outcome == ((1,), "leap")


def test_stuck_can_finish_the_game():
    table = Table("""
        turn: {act: {choose: {go: {require: {first: seat == 0}}}, stuck: {finish: blocked}}}
        endings: {blocked: {winner: me}}
    """)
    assert table.move("go").outcome == ((1,), "blocked")


LAST = "last: {when: len(in_play) == 1, winner: in_play}"


@pytest.mark.parametrize("out", ["score == 1", "die == 1"])
def test_a_player_who_is_out_leaves_at_once_and_alone(out):
    table = Table(
        f"""
        state: {{player: {{score: 0}}}}
        turn: {{a: {{roll: {{into: die}}, do: score = die}}, b: {{roll: {{into: more}}}}}}
        out: {out}
        endings: {{{LAST}}}
        """,
        3,
    )
    assert table.throws(1, 2, 2, 2, 2, 1) == [0, 1, 1, 2, 2, 1]
    assert table.outcome == ((2,), "last")


def test_a_player_can_be_put_out_in_the_turn_of_another():
    table = Table(
        f"""
        state: {{player: {{lives: 1}}}}
        turn:
          act:
            choose:
              hit: {{pick: {{foe: "[p for p in others if p.seat in in_play]"}}, do: foe.lives -= 1}}
        out: lives == 0
        endings: {{{LAST}}}
        """,
        3,
    )
    assert (table.move("hit", 1).state.actor, table.moves) == (2, [("hit", 0)])
    assert table.move("hit", 0).outcome == ((2,), "last")


def test_an_opening_goes_on_if_it_puts_its_own_player_out():
    table = Table(
        """
        state: {player: {lives: 1}}
        round:
          storm: {roll: {into: wind}, do: lives -= wind == 6}
          sky: {roll: {into: weather}}
        out: lives == 0
        """,
        3,
    )
    assert (table.throw(6).step, table.each("lives")) == ("sky", [0, 1, 1])
    assert table.throws(3, 1, 1) == [1, 1, 2]


def test_only_those_in_play_can_win_and_have_a_last_turn():
    table = race("five: {when: score == 5, after: others, highest: score}", more="out: score > 5")
    assert table.throws(6, 5, 1) == [0, 1, 2]
    assert table.outcome == ((1,), "five")


def test_if_all_are_out_all_are_compared_or_else_nobody_wins():
    table = race("done: {when: not in_play, highest: score}", more="out: throws")
    table.throws(2, 5, 3)
    assert table.outcome == ((1,), "done")
    assert race(LAST.replace("1", "9"), 1, "out: throws").throw(1).outcome == ((), "out")


def gifts(ending, more=""):
    return Table(
        f"""
        state: {{player: {{score: 0, hand: []}}, table: {{goal: 5, king: null}}, turn: {{n: 0}}}}
        turn:
          deal: {{do: "hand = [1]"}}
          act:
            choose:
              wait:
              give: {{pick: {{who: others}}, do: who.score += 5}}
              rob: {{pick: {{who: others}}, do: "who.hand = []"}}
              crown: {{pick: {{who: others}}, do: king = who.seat}}
              treat: {{do: "for p in others: p.score += 5"}}
        endings: {{end: {{{ending}}}}}
        {more}
        """,
        3,
    )


@pytest.mark.parametrize(
    ("ending", "move", "winners"),
    [
        ("when: score >= 5, highest: score", ("give", 2), (2,)),
        ("when: score >= goal, winner: me", ("give", 1), (1,)),
        ("when: score >= 5, winner: me", ("treat",), (1, 2)),
        ("when: 'players[seat].score >= 5', winner: me", ("give", 2), (2,)),
        ("when: king == seat, winner: me", ("crown", 2), (2,)),
        ("when: king == 2, winner: me", ("crown", 2), (0,)),
    ],
)
def test_an_ending_holds_for_whoever_meets_it(ending, move, winners):
    assert gifts(ending).move(*move).outcome == (winners, "end")


def test_a_change_to_the_table_can_make_another_player_meet_an_ending():
    table = Table("""
        state: {player: {score: 0}, table: {goal: 8}}
        turn: {throw: {roll: {into: die}, do: [score += die, goal -= 1]}}
        endings: {goal: {when: score >= goal, winner: me}}
    """)
    table.throws(6, 1)
    assert table.outcome == ((0,), "goal")


@pytest.mark.parametrize(
    "when", ["score >= 5, own_turn: true", "score + n >= 5", "seat == 2 and round_number == 1"]
)
def test_some_endings_wait_for_the_players_own_turn(when):
    table = gifts(f"when: {when}, winner: me").move("give", 2)
    assert table.outcome is None
    assert table.move("wait").outcome == ((2,), "end")


@pytest.mark.parametrize(("after", "seats"), [("others", [2, 0]), ("round", [1, 2])])
def test_the_last_turns_after_an_ending_that_was_met_out_of_turn(after, seats):
    table = gifts(f"when: score >= 5, after: {after}, winner: me").move("give", 1)
    for seat in seats:
        assert (table.outcome, table.state.actor) == (None, seat)
        table.move("wait")
    assert table.outcome == ((1,), "end")


def test_players_who_meet_an_ending_together_still_share_it_after_the_last_turns():
    table = gifts("when: score >= 5, after: round, winner: me").move("treat")
    assert table.move("wait").move("wait").outcome == ((1, 2), "end")


@pytest.mark.parametrize("when", ["not hand", "'score < 0 or hand[0] == 9 if seat else not hand'"])
def test_a_hand_that_was_not_dealt_yet_ends_nothing(when):
    table = gifts(f"when: {when}, winner: me").move("wait")
    assert table.outcome is None
    assert table.move("rob", 0).outcome == ((0,), "end")


def test_a_player_can_meet_an_ending_as_they_go_out_but_not_later():
    out = "out: score >= 5"
    lost = gifts("when: score == 5, winner: nobody", out).move("give", 2)
    assert lost.outcome == ((), "end")
    table = gifts("when: score == 10, winner: me", out).move("give", 2).move("give", 2)
    assert (table.outcome, table.each("score")) == (None, [0, 0, 10])


def test_what_a_bot_reads_puts_nobody_out():
    table = Table("""
        state: {player: {cards: 0}}
        turn: {deal: {do: cards = 3}, act: {choose: {wait: }}}
        out: cards == 0
        bots: {nosy: {wait: len(others)}}
    """)
    assert table.state.in_play == (0, 1)


def test_a_corrected_figure_can_end_the_game_and_take_the_end_back():
    table = race("ten: {when: score >= 10, highest: score}").throw(3)
    game, between = table.game, table.game.apply(table.state, (4,))
    ended = with_figure(game, between, 1, "score", 10)
    assert game.outcome(ended) == ((1,), "ten")
    assert with_figure(game, ended, 1, "score", 4) == between


def test_steps_and_endings_that_are_never_reached_get_a_warning():
    game = game_of("""
        turn:
          a: {roll: {into: die}, then: end}
          b: {choose: {go: }, stuck: {finish: blocked}}
        endings: {blocked: {winner: me}}
    """)
    assert [(each.place.line, each.message, each.severity) for each in game.warnings] == [
        (3, "the step b is never reached", "warning"),
        (4, "the ending blocked is never reached", "warning"),
    ]
