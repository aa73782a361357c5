"""How well and how quickly `search` plays games in which the other players' moves matter.

Board games are played beside OpenSpiel's MCTS, which is written in C++. Name parts to run only
those: a board game, `examples`, or the file of any layout. Times are of the CPU.
"""

import os
import sys
import tempfile
import time
from collections import Counter
from functools import partial
from pathlib import Path
from random import Random

import boardgen
from benchmarks.measure import BOARDGEN, ROOT, run_once
from benchmarks.openspiel.classics import GAMES, LAYOUTS, OTHELLO_PASS
from benchmarks.openspiel.side_by_side import has_openspiel
from boardgen.bots import make_bot, play_game
from boardgen.bots.search import method_of
from boardgen.engine import Kind

BOARD_GAMES = ("noughts-and-crosses", "four-in-a-row", "reversi")
EXAMPLES = ("puffin-isle", "lantern-quay")
OTHER_GAMES = [str(ROOT / "tests" / "games" / f"{name}.yaml") for name in ("white-dice", "tricks")]
PLAYOUTS = 100
GAMES_WITH_RANDOM, GAMES_WITH_BOTS = 100, 20


class Timed:
    """A bot that adds up the time of its decisions."""

    def __init__(self, choose) -> None:
        self._choose, self.seconds, self.decisions = choose, 0.0, 0

    def choose(self, *arguments):
        start = time.process_time()
        move = self._choose(*arguments)
        self.seconds += time.process_time() - start
        self.decisions += 1
        return move

    def __str__(self) -> str:
        return f"{1000 * self.seconds / self.decisions:.1f} ms a decision"


def learnt(design, players: int) -> Timed:
    start = time.process_time()
    bot = make_bot(design, "search", players)
    seconds = time.process_time() - start
    print(f"{design.name}: {method_of(bot)}, {seconds:.0f} s to learn", flush=True)
    return Timed(bot.choose)


def record(play, games: int, players: int = 2) -> str:
    """`play(seat, random)` gives the winners of a game with the bot under test in that seat."""
    results = Counter()
    for number in range(games):
        winners = play(seat := number % players, Random(number))
        results["won"] += winners == (seat,)
        results["lost"] += bool(winners) and seat not in winners
    return f"won {results['won']}, drew {games - results.total()} and lost {results['lost']}"


def board_game(name: str) -> None:
    import pyspiel

    design, their_game = boardgen.load(LAYOUTS / f"{name}.yaml"), pyspiel.load_game(GAMES[name][1])
    game, search = design.play, learnt(design, 2)
    cells = list(game.value(game.start(2), game.rules.shared[0]))
    rollouts = pyspiel.RandomRolloutEvaluator(1, 1)
    mcts = Timed(pyspiel.MCTSBot(their_game, rollouts, 2, PLAYOUTS, 1000, True, 1, False).step)

    def play(first, second, seat: int, random: Random) -> tuple[int, ...]:
        state, theirs = game.start(2), their_game.new_initial_state()
        while game.kind(state) is not Kind.END:
            if game.kind(state) is Kind.BETWEEN:
                state = game.apply(state, None)
                continue
            if theirs.legal_actions() == [OTHELLO_PASS]:
                theirs.apply_action(OTHELLO_PASS)
            moves = {
                cells.index(pick) if (pick := move.picks[0]) in cells else pick - 1: move
                for move in game.moves(state)
            }
            player = first if state.actor == seat else second
            if player is search:
                action = list(moves)[list(moves.values()).index(search.choose(state, random))]
            else:
                action = mcts.choose(theirs) if player is mcts else random.choice(list(moves))
            theirs.apply_action(action)
            state = game.apply(state, moves[action])
        return game.outcome(state).winners

    peer = f"OpenSpiel's MCTS with {PLAYOUTS} playouts"
    for label, first, second, games in [
        ("search against random", search, None, GAMES_WITH_RANDOM),
        (f"{peer} against random", mcts, None, GAMES_WITH_RANDOM),
        (f"search against {peer}", search, mcts, GAMES_WITH_BOTS),
    ]:
        result = record(partial(play, first, second), games)
        print(f"  {label}: {result}; {first}", flush=True)


def other_game(layout: str) -> None:
    design = boardgen.load(Path(layout))
    players = max(2, design.play.seats[0])
    search = learnt(design, players)

    def play(rival, seat: int, random: Random) -> tuple[int, ...]:
        bots = [search if each == seat else rival for each in range(players)]
        return play_game(design.play, bots, random).outcome.winners

    for name in ("random", "cautious"):
        result = record(partial(play, make_bot(design, name, players)), GAMES_WITH_BOTS, players)
        print(f"  search against {players - 1} {name}: {result}; {search}", flush=True)


def examples() -> None:
    for name in EXAMPLES:
        command = [*BOARDGEN, "simulate", name, "--players=2", "--games=100", "--workers=2"]
        print(f"100 games of {name} for two, learning included: {run_once(command)}", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as cache:
        os.environ["XDG_CACHE_HOME"] = cache
        for part in sys.argv[1:] or (*BOARD_GAMES, *OTHER_GAMES, "examples"):
            if part == "examples":
                examples()
            elif part not in BOARD_GAMES:
                other_game(part)
            elif has_openspiel():
                board_game(part)


if __name__ == "__main__":
    main()
