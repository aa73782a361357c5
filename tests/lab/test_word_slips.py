"""`check` finds a misspelt word or shape where it is written, and leaves sound games alone."""

import pytest

from boardgen.design import load_design
from boardgen.lab.trials.trial_games import value_warnings
from tests.support import run, write

CARDS = """name,kind,tier,lands,shape,side,scores
Copse,land,1,wood,##,,"count(seen, 'wood')"
Grove,land,1,wood field,#./##,,
Croft,land,2,field,#,,
Paddy,land,2,"field, water",#,,
Shop,store,1,wood,#,1,
Mall,store,1,water,#,-1,
Menhir,stone,2,water,#,1,
Thief,raid,1,field,#,1,
"""
GAME = """\
rules:
  cards: {from: cards.csv}
  lands: [wood, field, water]
play:
  players: 2
  maps:
    vale: {squares: [3, 3], data: {A1: ruin}}
  state:
    table:
      deck: deck_of(rules.cards, kind=['land', 'store'])
      raids: deck_of(rules.cards, kind='raid')
      early: deck_of(rules.cards, tier=1)
    player: {score: 0, seen: []}
  turn:
    flip: {draw: {into: card, from: deck}}
    use:
      choose:
        put:
          pick:
            land: both(words(card.lands), rules.lands)
            cells: placements(vale, card.shape)
          do: |
            seen += [land]
            score += value(card.scores) + card.side + (card.name == 'Croft')
            score += len(cells_with(vale.kind, 'ruin'))
  endings:
    over: {when: not deck, highest: score}
"""


def layout_with(folder, right="", wrong=""):
    assert right in CARDS + GAME
    write(folder / "cards.csv", CARDS.replace(right, wrong, 1))
    write(folder / "game.yaml", GAME if right in CARDS else GAME.replace(right, wrong, 1))
    return folder / "game.yaml"


def warnings(*given):
    return value_warnings(load_design(layout_with(*given)), 2)


def test_words_that_are_only_alike_are_no_slips(tmp_path):
    assert warnings(tmp_path) == []


@pytest.mark.parametrize(
    ("right", "wrong", "place", "hint"),
    [
        ("Grove,land", "Grove,Land", "cards.csv:3", "did you mean land?"),
        ("Grove,land", "Grove,lnad", "cards.csv:3", "did you mean land?"),
        ("wood field", "wood feild", "cards.csv:3", "did you mean field?"),
        ("'wood')", "'woods')", "cards.csv:2", "did you mean wood?"),
        ("Grove,land,1", "Grove,land,I", "cards.csv:3", "write it in digits"),
        ("kind='raid'", "kind='raids'", "game.yaml:11", "did you mean raid?"),
        ("kind='raid'", "kind='monster'", "game.yaml:11", "choose from: land, raid"),
        ("Croft,", "Old Croft,", "game.yaml:24", "did you mean Old Croft?"),
        ("'ruin'", "'ruins'", "game.yaml:25", "did you mean ruin?"),
        ("field,#,1", "field,#x,1", "cards.csv:9", "type # for a cell"),
    ],
)
def test_a_slip_has_one_warning_at_its_own_place(tmp_path, right, wrong, place, hint):
    (problem,) = warnings(tmp_path, right, wrong)
    file, line = place.split(":")
    assert (problem.place.file.endswith(file), problem.place.line) == (True, int(line))
    assert problem.hint.startswith(hint)


def test_a_shape_that_play_trips_on_is_an_error_at_its_cell(tmp_path):
    result = run("check", layout_with(tmp_path, "#./##", "XX"))
    assert result.status == 2
    assert 'cards.csv:3: column shape: the shape "XX" cannot have "X" in it' in result.err


def test_the_example_of_a_number_is_never_a_blank_cell(tmp_path):
    result = run("check", layout_with(tmp_path, "#,-1,", "#,left,"))
    assert "such as ;" not in result.err
    assert "such as 1;" in result.err
