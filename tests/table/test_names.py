"""Any name that the page accepts survives a pick, a correction and a restart."""

from random import Random

import pytest

import boardgen
from tests.referee.test_names import TABLES, generated
from tests.support import write
from tests.table.games import Sitter

pytestmark = pytest.mark.slow

RAID = """\
play:
  players: [2, 6]
  state: {player: {coins: 0}}
  turn:
    throw: {roll: {into: die}}
    act:
      choose:
        rob: {pick: {victim: others}, do: victim.coins -= die; coins += die}
        rest: {}
  endings:
    time: {when: round_number == 2, after: round, highest: coins}
"""


@pytest.mark.parametrize("names", [*TABLES, *(generated(Random(seed), 3) for seed in range(25))])
def test_a_table_of_odd_names_plays_to_the_end_through_restarts(folder, names):
    layout, chance = write(folder / "raid.yaml", RAID), Random(1)
    sitter = Sitter(layout)
    sitter.do("start", seats=[{"name": name, "bot": name == names[1]} for name in names])

    def restarted():
        again = Sitter(layout)
        assert again.table.seats == sitter.table.seats
        assert again.table.match.state == sitter.table.match.state
        return again

    sitter = restarted()
    for seat in range(len(names)):
        sitter.do("set", seat=seat, figure="coins", value=seat + 1)
    for seat in range(len(names)):
        sitter = restarted()
        if seat == 1:
            sitter.table.play_bot(None)
            sitter.tap_at_random(chance)
            continue
        sitter.throw(3)
        sitter.tap("Rob")
        sitter.tap(names[seat - 1])
    sitter = restarted()
    while not sitter.view["result"]:
        sitter.tap_at_random(chance)
    (report,) = boardgen.validate("playtests")
    assert (report.verdict, report.names) == ("consistent", tuple(names))
    assert report.winners == [each["name"] for each in sitter.view["players"] if each["isWinner"]]
