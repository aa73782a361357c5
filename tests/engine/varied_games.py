"""Games of many kinds, and random play of them, for tests that must hold for any rules."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import dedent

from boardgen.design import load_design, play_of
from boardgen.engine import Kind, Played, Turn
from tests.support import DATA, ROOT

EXAMPLES = ["pig", "farkle", "forage", "yacht", "bee-line", "shut-the-box"]
BUNDLED = ["polar-rollers", "pole-race"]
OWN = {
    "raid": """
        play:
          players: [2, 4]
          first_player: passes
          state:
            table: {pot: 0}
            player: {coins: 3, lives: 2}
          turn:
            throw: {roll: {into: die}}
            act:
              choose:
                work: {do: coins += die}
                rob:
                  pick: {who: "[p for p in others if p.seat in in_play]"}
                  require:
                    coins: {that: who.coins >= die, because: there is too little to take}
                  do: |
                    who.coins -= die
                    coins += die
                duel:
                  pick: {who: others}
                  require:
                    cost: {that: coins >= 4 and who.lives > 0, because: a duel costs 4}
                  do: |
                    coins -= 4
                    pot += 4
                    players[who.seat].lives -= 1
                tax:
                  do: |
                    for p in others:
                        if p.coins == 0:
                            continue
                        p.coins -= 1
                        pot += 1
          out: lives == 0
          endings:
            last: {when: len(in_play) < 2, winner: in_play}
            rich: {when: coins >= 20, after: others, highest: coins}
            broke: {when: coins == 0 and pot > 12, winner: me}
        """,
    "wager": """
        play:
          players: [2, 3]
          state:
            player: {score: 0, word: "''"}
          define:
            odds(n): chance(max(some) > n for some in throws(2, d4) if min(some) < 4)
          turn:
            throw: {roll: {into: dice, count: 2, faces: d4}}
            act:
              choose:
                safe: {do: "score += index(d4, dice[0]) + best({1: score % 3, 2: dice[1]})"}
                bold:
                  require: {odds: {that: "odds(dice[0]) > 0.2", because: too risky}}
                  do: |
                    word = join(dice, score % 2, by='-')
                    score += len(word) if mean(sum(s) for s in draws(1, dice)) > 2 else 0
          endings:
            target: {when: score >= 15, highest: score}
        """,
    "market": """
        rules:
          cards:
            - {name: Apple, cost: 1, points: 1}
            - {name: Red Pear, cost: 2, points: 3}
            - {name: Plum, cost: 4, points: 7}
        play:
          players: [1, 3]
          state:
            table: {deck: "[card for card in rules.cards for copy in range(4)]", discard: []}
            player: {hand: [], coins: 2, score: 0}
          round:
            wages: {roll: {into: wage, faces: [0, 1, 1, 3]}}
          turn:
            refill:
              when: len(deck) < 2
              do: |
                deck += discard
                discard = []
            deal:
              draw: {into: drawn, from: deck, count: 2}
              do: |
                hand = sorted(hand + drawn)
                coins += wage
            buy:
              choose:
                buy:
                  pick: {card: hand}
                  require:
                    cost: {that: coins >= card.cost, because: that costs too much}
                  do: |
                    coins -= card.cost
                    score += card.points
                    hand = without(hand, [card])
                  then: buy
                done: {unwritten: true}
            drop:
              when: len(hand) > 2
              choose:
                drop:
                  pick: {cards: "subsets(hand, len(hand) - 2)"}
                  do: |
                    hand = without(hand, cards)
                    discard += cards
          endings:
            late: {when: round_number >= 6, after: round, highest: score}
        """,
    "piles": """
        play:
          players: [2, 3]
          state:
            table: {deck: [1, 1, 2, 2, 3, 3, 4], returned: [], discards: []}
            player: {hand: [], score: 0}
          turn:
            throw:
              roll: [{into: white, faces: d2}, {into: red, faces: d2}]
              do: score += red * (active.seat == 1) + others[0].score % 2
            take:
              draw: {add_to: hand, from: deck, top: returned, refill: discards, count: white}
            act:
              choose:
                play:
                  pick: {card: hand}
                  do: hand, discards, score = without(hand, [card]), discards + [card], score + card
                give:
                  pick: {card: hand}
                  do: hand, returned = without(hand, [card]), [card] + returned
              stuck: {}
          endings:
            target: {when: score >= 20, winner: "[seat, 0]"}
        """,
    "trail": """
        play:
          players: [2, 3]
          state:
            table: {cells: "[0] * 5", tally: "{'odd': 0, 'even': 0}"}
            player: {place: 0, fame: 0.5, rests: 0}
          turn:
            rest:
              when: rests > 0
              do: rests -= 1
              then: end
            throw:
              roll: {into: dice, count: 1 + place % 2}
              do: |
                tally['odd' if sum(dice) % 2 else 'even'] += 1
                for die in dice:
                    if die == 6:
                        rests = 1
                        break
                    fame += die / 4
            go:
              choose:
                walk:
                  pick: {length: "range(1, max(dice))", mark: [true, false]}
                  require:
                    free: {that: "not mark or cells[(place + length) % 5] == 0", because: taken}
                  do: |
                    place, rests = place + length, 1 if length == 5 else rests
                    if mark:
                        cells[place % 5] = seat + 1
                        fame *= 1.5
              stuck: {do: "place = max(0, place - 2)"}
          endings:
            home: {when: place >= 15, after: round, lowest: fame}
            odd: {when: "tally.odd - tally.even > 4", winner: nobody}
        """,
}
GAMES = [*EXAMPLES, *BUNDLED, *OWN]
VARIANTS = {
    "doctor": """
        extends: pole-race
        play:
          turn:
            upgrade:
              choose:
                doctor:
                  require: {fee: {that: supply >= 2, because: the doctor costs 2}}
                  do: supply -= 2
                  then: upgrade
            tip: {roll: {into: tip}, do: supply += tip}
        """,
}


@cache
def design_of(name):
    if name in EXAMPLES:
        return load_design(ROOT / "layouts" / "examples" / f"{name}.yaml")
    if name in BUNDLED:
        return load_design(DATA / f"{name}.yaml")
    with TemporaryDirectory() as folder:
        layout = Path(folder, f"{name}.yaml")
        layout.write_text(dedent((OWN | VARIANTS)[name]), encoding="utf-8")
        return load_design(layout)


def game_named(name):
    return play_of(design_of(name), "test")


def random_game(game, players, random, most_turns=40):
    """Each move's name is as likely as another, so that games get somewhere."""
    state, turns = game.start(players), []
    while game.kind(state) is Kind.BETWEEN and len(turns) < most_turns:
        before, due, events = state, game.due(state), []
        state = game.apply(state, None)
        while state.step >= 0:
            if game.kind(state) is Kind.THROW:
                event = game.throw(state).sample(random.random)
            else:
                moves = game.moves(state)
                name = random.choice(sorted({move.name for move in moves}))
                event = random.choice([move for move in moves if move.name == name])
            events.append((state, event))
            state = game.apply(state, event)
        turns.append(Turn(due.seat, due.phase, before, events, state))
    return Played(players, turns, state, game.outcome(state))
