import random
from itertools import product

import pytest

from boardgen.design import load_design
from boardgen.games.pole_race import legal
from boardgen.games.pole_race.moves import Opening
from boardgen.games.pole_race.rules import Rules
from boardgen.games.pole_race.state import State
from boardgen.games.pole_race.values import Values, is_wound
from boardgen.games.pole_race.writing import log_lines
from boardgen.referee import validate
from boardgen.referee.log_writer import game_text
from tests.referee.race_model import random_rules
from tests.support import DATA, write


@pytest.fixture(scope="module")
def values():
    return Values(load_design(DATA / "pole-race.yaml").rules)


def dice(rng, count):
    return tuple(sorted(rng.choices(range(1, 7), k=count)))


def random_step(state, rng):
    values = state.values
    if state.seat is None and state.solo:
        return state.open_round(
            rng.choice(legal.solo_openings(values, dice(rng, values.solo_roll)))
        )
    if state.seat is None:
        return state.open_round(Opening(dice(rng, 1), chosen=legal.may_select(state)))
    board = state.boards[state.seat]
    rolls = (dice(rng, state.numbers(board).action_dice),) * (legal.most_rerolls(state) + 1)
    move = rng.choice(
        [*legal.placements(state, rolls, rng.randint(1, 6) * ("bonus" in board.held))]
    )
    claims = rng.choice([*legal.claims(state, state.board_after(move))])
    turn = state.apply(move._replace(claims=claims))

    numbers, after = state.numbers(turn.board), turn.board
    gained = move.bonus + sum(max(0, die + numbers.sponsor_bonus) for die in move.sponsors)
    paid = sum(max(0, cost + numbers.pole_cost) for cost in values.pole[board.pole : after.pole])
    assert after.supply == board.supply + gained - paid >= 0
    return None


def slots_aside(record):
    """A log does not say which slot a die went on, where more than one would take it."""
    if isinstance(record, Opening):
        return record
    board = record.board._replace(slots=(), upgrades=set(record.board.upgrades))
    return record._replace(move=record.move._replace(fills=()), board=board)


@pytest.mark.parametrize("seed", range(40))
def test_random_games_conserve_supply_and_read_back_as_played(tmp_path, seed):
    rng = random.Random(seed)
    rules, names = random_rules(rng), "ABCD"[: 1 + seed % 4]
    state = State(Values(Rules.model_validate(rules)), len(names))
    while not state.outcome() and state.round < 30:
        random_step(state, rng)
    text = game_text("pole-race", names, log_lines(names, state.played()), state.outcome())
    layout = write(tmp_path / "rules.yaml", f"game: pole-race\nrules: {rules}")
    [report] = validate(write(tmp_path / "a.log", text), layout=layout)
    assert (report.verdict, report.played.outcome) == ("verified", state.outcome())
    assert [*map(slots_aside, report.played.history)] == [*map(slots_aside, state.history)]


def test_every_legal_placement_is_listed(values):
    state = State(values, 2)
    state.open_round(Opening((4,)))
    moves = [*legal.placements(state, ((1, 1, 2, 5, 6),))]
    # With no Pole die: the 2 on its slot or not, and the 6 on Sponsors or one of four rewards.
    assert sum(not move.pole for move in moves) == 2 * 5
    # A Pole die needs 5 Supply from the others, or 3 with Depots.
    assert [sum(move.pole == (die,) for move in moves) for die in (2, 5, 6)] == [5, 2, 2]


@pytest.mark.parametrize(("comp", "percent"), [(4, 3.55), (1, 19.62)])
def test_the_chance_of_a_wound_with_no_reroll(values, comp, percent):
    state = State(values, 2)
    state.open_round(Opening((comp,)))
    numbers = state.numbers(state.boards[0])
    wounds = sum(is_wound(numbers, roll) for roll in product(range(1, 7), repeat=5))
    assert round(100 * wounds / 6**5, 2) == percent
