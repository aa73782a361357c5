"""A small game whose cards are in a spreadsheet."""

from pathlib import Path

import pytest

from boardgen.base.problems import InputError
from boardgen.design import load_design
from tests.support import write

CARDS = """\
name,copies,cost,points,art,flavour
Stall,3,2,1,stall.svg,Small but busy.
Mill,2,4,,mill.svg,It grinds.
Tower,1,8,4,tower.svg,Seen from afar.
"""
LAYOUT = """\
rules:
  cards: {from: cards.csv}
  goods: [wood, clay]
play:
  players: 2
  state:
    table: {market: deck_of(rules.cards)}
    player: {score: 0, coins: 4, owned: []}
  turn:
    act:
      choose:
        buy:
          pick: {card: market}
          require:
            price: {that: coins >= card.cost, because: "{card.name} costs {card.cost}"}
          do: |
            coins, owned = coins - card.cost, owned + [card]
            score += card.points
        work: {do: coins += 3}
  endings:
    time: {when: round_number == 3, after: round, highest: score}
components:
  cards: {size: poker, each: "{rules.cards}", front: "{name} costs {cost}"}
"""


def shop(cards=CARDS, scoring="card.points", more=""):
    """Write the game into the current folder. A card that is bought scores `scoring`."""
    write(Path("cards.csv"), cards)
    return write(Path("shop.yaml"), LAYOUT.replace("card.points", scoring) + more)


def cards_of(layout, *settings):
    return load_design(layout, settings).play.values["cards"]


def mistake(layout, *settings):
    with pytest.raises(InputError) as caught:
        load_design(layout, settings)
    return str(caught.value)
