"""Board and card games, played move for move beside OpenSpiel's. Any disagreement is an error.

At each event, the actor and the legal moves or the chances must be the same. So must the winners.
`python -m benchmarks.openspiel.classics 20` plays 20 games of each.
"""

import sys
from math import factorial, isclose, prod
from pathlib import Path
from random import Random

import boardgen
from benchmarks.openspiel.side_by_side import SideBySide, agree, has_openspiel

LAYOUTS = Path(__file__).resolve().parents[2] / "tests" / "games" / "classics"
OTHELLO_PASS = 64


def alternate(both: SideBySide, action_of) -> None:
    while not both.is_over:
        both.move(action_of)


def on_cells(both: SideBySide) -> None:
    """Play a game in which OpenSpiel numbers the cells in reading order."""
    alternate(both, _cell_numbers(both))


def _cell_numbers(both: SideBySide):
    # Each of these layouts starts with all of its cells in the first name of its state.
    game = both.game
    cells = list(game.value(game.start(2), game.rules.shared[0]))
    return lambda move: cells.index(move.picks[0])


def four_in_a_row(both: SideBySide) -> None:
    alternate(both, lambda move: move.picks[0] - 1)


def reversi(both: SideBySide) -> None:
    """OpenSpiel has a move for passing, where our rules skip the player."""
    action_of = _cell_numbers(both)
    while not both.is_over:
        if both.theirs.legal_actions() == [OTHELLO_PASS]:
            both.theirs.apply_action(OTHELLO_PASS)
        both.move(action_of)


def kuhn_poker(both: SideBySide) -> None:
    for seat in (0, 1):
        agree(both.state.actor, seat)
        both.draw("JQK".index)
    alternate(both, lambda move: ("pass", "bet").index(move.name))
    agree(both.values("chips"), both.theirs.returns())


def mancala(both: SideBySide) -> None:
    while not both.is_over:
        (near, far), stores = both.values("pits"), both.values("store")
        agree([stores[1], *near, stores[0], *far], both.theirs.observation_tensor(0)[:14])
        both.move(lambda move: move.picks[0] + 7 * both.theirs.current_player())


def goofspiel(both: SideBySide) -> None:
    """OpenSpiel plays the last round by itself, as nothing is left to chance or choice."""
    theirs, seats = both.theirs, range(both.theirs.num_players())
    while not theirs.is_terminal():
        both.draw(lambda prize: prize - 1)
        theirs.apply_actions([both.choose(lambda move: move.picks[0] - 1, seat) for seat in seats])
    ((prize, _),) = both.game.throw(both.state).outcomes
    both.apply(prize)
    for _ in seats:
        (move,) = both.game.moves(both.state)
        both.apply(move)
    agree(both.values("score"), list(map(int, str(theirs).partition("Points:")[2].split())))


def oh_hell(both: SideBySide) -> None:
    """OpenSpiel deals a card at a time, so the chances of the whole deal are compared."""
    game, theirs, rules = both.game, both.theirs, both.game.values
    suits, size, players = rules["suits"], rules["hand"], theirs.num_players()

    def number(card) -> int:
        return (card["rank"] - 2) * len(suits) + suits.index(card["suit"])

    def action_of(move) -> int:
        (pick,) = move.picks
        return number(pick) if move.name == "play" else len(suits) * len(rules["ranks"]) + pick

    theirs.apply_action(size)
    theirs.apply_action(players - 1)  # The last seat deals.
    hands, ours, their_chances = [], [], []
    for seat in range(players):
        agree(both.state.actor, seat)
        throw = game.throw(both.state)
        hands.append(hand := throw.sample(both.random.random))
        ours.append(dict(throw.outcomes)[hand])
        both.apply(hand)
    for card in (card for cards in zip(*hands, strict=True) for card in cards):
        their_chances.append(dict(theirs.chance_outcomes())[number(card)])
        theirs.apply_action(number(card))
    agree(True, isclose(prod(ours), prod(their_chances) * factorial(size) ** players))
    both.draw(number)
    alternate(both, action_of)
    agree(both.values("score"), theirs.returns())


GAMES = {
    "noughts-and-crosses": (on_cells, "tic_tac_toe"),
    "four-in-a-row": (four_in_a_row, "connect_four"),
    "reversi": (reversi, "othello"),
    "kuhn-poker": (kuhn_poker, "kuhn_poker"),
    "mancala": (mancala, "mancala"),
    "hex": (on_cells, "hex(board_size=5)"),
    "goofspiel": (goofspiel, "goofspiel(num_cards=5,players=3)"),
    "oh-hell": (oh_hell, "oh_hell(num_suits=3,num_cards_per_suit=5,num_tricks_fixed=4)"),
}
"""For each layout, the function that plays it and its name in OpenSpiel."""


def compare(name: str, games: int) -> int:
    """Play so many games of one layout. Returns the number of events."""
    import pyspiel

    play, their_name = GAMES[name]
    game, theirs = boardgen.load(LAYOUTS / f"{name}.yaml").play, pyspiel.load_game(their_name)
    random, events = Random(1), 0
    for _ in range(games):
        play(both := SideBySide(game, theirs.new_initial_state(), random))
        both.finish()
        events += both.events
    return events


def main(games: int = 1000) -> None:
    for name in GAMES if has_openspiel() else ():
        print(f"{name}: {games:,} games and {compare(name, games):,} events agree", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
