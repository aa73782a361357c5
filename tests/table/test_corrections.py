"""Correcting a figure: the rest of the game follows, or the correction is refused."""

import pytest

import boardgen
from boardgen.layout.yaml.source import find_layout
from boardgen.table.match import RefusedError
from tests.support import write
from tests.table.games import PIG, Sitter


@pytest.fixture
def race():
    """Ann has kept 2 3 4 6 6."""
    sitter = Sitter(find_layout("pole-race"), "Ann,Bob")
    sitter.throw(6)
    sitter.throw(2, 3, 4, 6, 6)
    sitter.tap("Keep these dice")
    return sitter


def offered(sitter):
    return [figure["key"] for figure in sitter.view["correctable"]]


def test_a_figure_can_be_corrected_in_mid_turn(pig):
    sitter = Sitter(pig, "Ann,Bob")
    sitter.throw(1)
    sitter.throw(6)
    sitter.do("set", seat=0, figure="score", value=12)
    sitter.tap("Stop")
    assert sitter.figures() == ["12", "6"]
    assert sitter.log.endswith("set Ann score 12\nBob: 6 stop | score 6\n")
    assert [report.verdict for report in boardgen.validate("playtests")] == ["consistent"]
    sitter = Sitter(pig, "Ann,Bob")
    for _ in range(3):
        sitter.do("undo")
    assert sitter.figures() == ["0", "0"]
    assert "set" not in sitter.log


def test_the_story_tells_the_figure_that_was_asked_for(pig):
    write(pig, PIG.replace("points += die", "score += die"))
    sitter = Sitter(pig, "Ann,Bob")
    sitter.throw(6)
    with pytest.raises(RefusedError, match="finish or undo"):  # The turn would have begun at -4.
        sitter.do("set", seat=0, figure="score", value=2)
    sitter.do("set", seat=0, figure="score", value=15)
    assert sitter.story() == ["Ann threw", "Ann’s Score was corrected to 15"]
    assert sitter.figures() == Sitter(pig, "Ann,Bob").figures() == ["15", "0"]
    sitter.do("undo")
    assert (sitter.figures(), sitter.story()) == (["6", "0"], ["Ann threw"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seat", "figure", "value", "reason"),
    [
        (0, "wounds", 3, "finish or undo"),
        (0, "pole", 3, "Pole goes with Route"),
        (1, "pole", 11, "Pole goes with Route"),
    ],
)
def test_a_correction_that_the_game_cannot_follow_is_refused(race, seat, figure, value, reason):
    before = race.log, race.view
    with pytest.raises(RefusedError, match=reason):
        race.do("set", seat=seat, figure=figure, value=value)
    assert (race.log, race.view) == before


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "figure", "value", "limit"),
    [
        ("pole-race", "wounds", 11, "more than 3"),
        ("pole-race", "supply", -5, "less than 0"),
        ("yacht", "score", 900, "more than"),
        ("pig", "score", -1, "less than 0"),
    ],
)
def test_a_figure_that_no_game_can_have_is_refused(game, figure, value, limit):
    sitter = Sitter(find_layout(game), "Ann,Bob")
    with pytest.raises(RefusedError, match=f"no game can have that figure: it is never {limit}"):
        sitter.do("set", seat=1, figure=figure, value=value)
    assert "set" not in sitter.log


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "figures"),
    [("pole-race", ["supply", "wounds"]), ("bee-line", ["last"]), ("yacht", ["score"])],
)
def test_only_figures_that_last_are_offered(game, figures):
    assert offered(Sitter(find_layout(game), "Ann,Bob")) == figures


@pytest.mark.parametrize(
    ("statements", "figures"),
    [
        ("extra += 1", ["score", "extra"]),
        ("extra = max(extra, points)", ["score", "extra"]),
        ("extra = 2 * score", []),
        ("kept += [die]; extra += 2", ["score"]),
        ("kept += [points]", ["extra"]),
    ],
)
def test_a_designers_own_figures_are_told_apart(pig, statements, figures):
    rules = PIG.replace("{score: 0}", "{score: 0, extra: 0, kept: []}").replace("20", "99")
    rules = rules.replace("score += points", f'"score += points; {statements}"')
    assert offered(Sitter(write(pig, rules), "Ann,Bob")) == figures


def test_a_figure_that_each_turn_starts_afresh_is_not_offered(pig):
    rules = PIG.replace("{score: 0}", "{score: 0, last: 0}")
    rules = rules.replace("points += die", "points += die; last = 0; last += die")
    assert offered(Sitter(write(pig, rules), "Ann,Bob")) == ["score"]
