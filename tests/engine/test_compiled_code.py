"""The code that rules compile to: the manual's sample of it, and whose fault a failure is."""

from random import Random

import pytest

from boardgen.design import load_design
from boardgen.engine import Move
from boardgen.engine.compile.queries import Queries
from boardgen.engine.compile.runtime import BotError
from boardgen.engine.compile.source_lines import explained
from boardgen.engine.compile.transitions import Transitions
from tests.manual import BLOCK
from tests.support import ROOT


def compiled_pig():
    rules = load_design("pig").play.rules
    transitions = Transitions(rules, shows_players=False)
    queries = Queries(rules, shows_players=False)
    parts = explained(transitions.start()), explained(transitions.advance()), queries.lines()
    return ["".join(f"{'  ' * line.depth}{line.code}\n" for line in part) for part in parts]


def test_the_manual_shows_what_pig_compiles_to():
    page = (ROOT / "docs" / "compiled-pig.md").read_text(encoding="utf-8")
    assert [block for _, kind, block in BLOCK.findall(page) if kind == "text"] == compiled_pig()


@pytest.mark.parametrize(
    ("choose", "message"),
    [(lambda state, random: {}["oops"], "failed"), (lambda state, random: Move("fly"), "illegal")],
)
def test_a_bots_fault_is_not_blamed_on_the_layout(choose, message):
    game = load_design("pig").play
    with pytest.raises(BotError, match=message):
        game.play_turn(game.start(2), [choose, choose], Random(0), [], 10**12)


if __name__ == "__main__":
    print(*compiled_pig(), sep="\n")
