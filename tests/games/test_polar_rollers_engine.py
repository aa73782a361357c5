import random
from collections import Counter

import pytest

from boardgen.games.polar_rollers.rules import Rules
from boardgen.games.polar_rollers.state import State
from boardgen.games.polar_rollers.values import Values
from boardgen.games.polar_rollers.writing import log_lines
from boardgen.referee import validate
from boardgen.referee.log_writer import game_text
from tests.referee.rollers_model import random_rules
from tests.support import write


def random_turn(state, rng):
    values = state.values
    if flips := state.legal_flips():
        state.flip(rng.choice(flips))
    while True:
        roll = tuple(rng.choices(values.poses, values.ways, k=2))
        takes = state.legal_takes(roll)
        if not state.roll(roll, rng.choice(takes) if takes else None):
            assert not takes
            return
        held = Counter(tile.pose for tile in state.held)
        tiles, night = state.tiles, state.night
        assert tuple(tiles[pose] + held[pose] for pose in values.poses) == values.tiles
        assert all(0 <= night[pose] <= tiles[pose] for pose in values.poses)
        if rng.random() < 0.4:
            state.stop()
            return


@pytest.mark.parametrize("seed", range(15))
def test_random_games_conserve_tiles_and_read_back_as_played(tmp_path, seed):
    rng = random.Random(seed)
    rules = random_rules(rng)
    values = Values(Rules.model_validate(rules))
    state = State(values, 3)
    while not state.outcome():
        random_turn(state, rng)
    text = game_text(
        "polar-rollers", "ABC", log_lines(values, "ABC", state.played()), state.outcome()
    )
    layout = write(tmp_path / "rules.yaml", f"game: polar-rollers\nrules: {rules}")
    [report] = validate(write(tmp_path / "a.log", text), layout=layout)
    assert (report.verdict, report.played.outcome) == ("verified", state.outcome())
    assert report.played.history == state.history
