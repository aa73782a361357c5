"""Pig and Yacht, played move for move beside OpenSpiel's. Any disagreement is an error."""

from random import Random

import boardgen
from benchmarks.openspiel.side_by_side import agree, has_openspiel
from boardgen.engine import Kind, Move
from boardgen.engine.language.functions import without

ROLL, HOLD = 0, 1
KEEP_ALL, FIRST_BOX = 0, 32
BOXES = (
    *("ones", "twos", "threes", "fours", "fives", "sixes", "choice", "four_of_a_kind"),
    *("full_house", "little_straight", "big_straight", "yacht"),
)


def pig(game, pyspiel, random: Random) -> int:
    """Returns the number of events. OpenSpiel makes a player hold once that would win."""
    theirs = pyspiel.load_game("pig", {"winscore": 100}).new_initial_state()
    state, events = game.start(2), 0
    while game.kind(state) is not Kind.END:
        if game.kind(state) is Kind.BETWEEN:
            state = game.apply(state, None)
            scores = " ".join(str(game.value(state, "score", seat)) for seat in (0, 1))
            agree(f"Scores: {scores}", str(theirs).partition(",")[0])
            continue
        agree(state.actor, theirs.current_player())
        if game.kind(state) is Kind.THROW:
            event = game.throw(state).sample(random.random)
            theirs.apply_action(ROLL)
            theirs.apply_action(event[0] - 1)
        elif ROLL in theirs.legal_actions() and random.random() < 0.75:
            event = Move("again")
        else:
            event = Move("stop")
            theirs.apply_action(HOLD)
        state, events = game.apply(state, event), events + 1
    agree(game.outcome(state).winners, (theirs.returns().index(1),))
    return events


def yacht(game, pyspiel, random: Random) -> int:
    theirs = pyspiel.load_game("yacht").new_initial_state()
    state, events = game.start(2), 0
    while game.kind(state) is not Kind.END:
        if game.kind(state) is Kind.BETWEEN:
            event = None
        elif game.kind(state) is Kind.THROW:
            event = game.throw(state).sample(random.random)
            theirs.apply_action(sum((die - 1) * 6**place for place, die in enumerate(event)))
        else:
            event = yacht_move(game, state, theirs, random)
        state, events = game.apply(state, event), events + 1
        totals = [part.partition(")")[0] for part in str(theirs).split("(total: ")[1:]]
        agree([game.value(state, "score", seat) for seat in (0, 1)], list(map(int, totals)))
    agree(True, theirs.is_terminal())
    return events


def yacht_move(game, state, theirs, random: Random) -> Move:
    """Mostly keep the commonest face, so that the rare boxes are scored too."""
    dice = [int(die) for die in str(theirs).split("Dice: ")[1].partition("\n")[0].split()]
    agree((state.actor, game.value(state, "dice")), (theirs.current_player(), tuple(sorted(dice))))
    keeps = game.moves_named(state, "keep")
    agree(bool(keeps), KEEP_ALL in theirs.legal_actions())
    alike = Move("keep", (tuple(die for die in dice if die == max(dice, key=dice.count)),))
    if keeps and random.random() < 0.9:
        move = alike if alike in keeps and random.random() < 0.8 else random.choice(keeps)
        thrown, mask = list(without(dice, move.picks[0])), 0
        for place, die in enumerate(dice):
            if die in thrown:
                thrown.remove(die)
                mask |= 1 << place
        theirs.apply_action(mask)
        return move
    if keeps:
        theirs.apply_action(KEEP_ALL)
    fills = game.moves_named(state, "fill")
    actions = [FIRST_BOX + BOXES.index(move.picks[0]) for move in fills]
    agree(sorted(actions), theirs.legal_actions())
    index = random.randrange(len(fills))
    theirs.apply_action(actions[index])
    return fills[index]


def main(games: int = 1000) -> None:
    if not has_openspiel():
        return
    import pyspiel

    for play in (pig, yacht):
        game, random = boardgen.load(play.__name__).play, Random(1)
        events = sum(play(game, pyspiel, random) for _ in range(games))
        print(f"{play.__name__}: {games:,} games and {events:,} events agree")


if __name__ == "__main__":
    main()
