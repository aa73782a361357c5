"""Played rounds and turns, written in the shorthand."""

from typing import Any

from boardgen.base.message_words import spaced
from boardgen.engine import Game, Move, Turn
from boardgen.engine.language.functions import without


def competitor_text(game: Game, opening: Turn) -> str:
    """What follows `comp` on a round line."""
    thrown: Any = ()
    for state, event in opening.events:
        match game.step_name(state), event:
            case "select", Move("chosen", (face,)):
                return f"{face} chosen"
            case "place", Move("comp", (placed,)):
                left = without(thrown, placed)
                return f"{spaced(placed)} ({spaced(left)})" if left else spaced(placed)
            case "rivals" | "competitor", faces:
                thrown = thrown or faces
    return spaced(thrown)


def turn_parts(game: Game, turn: Turn) -> tuple[str, str, str]:
    """The rolls, the moves and the checkpoint."""
    rolls, moves, bonuses = [], [], []
    for state, event in turn.events:
        match game.step_name(state), event:
            case "throw", [*faces] if faces:
                rolls.append("".join(map(str, sorted([*game.throw(state).kept, *faces]))))
            case "upgrade", Move("up", (_, spent, reward)):
                moves.append(f"up {spaced(spent)} {reward or ''}".rstrip())
            case "advance", Move("pole" | "wait", picks):
                run, unused = picks or ((), ())
                if sponsors := without(game.value(state, "dice"), run + unused):
                    moves.append(f"sp {spaced(sponsors)}")
                if run:
                    moves.append(f"pole {spaced(run)}")
            case "claim", Move("claim", (goal, reward)):
                moves.append(f"claim {goal} {reward or ''}".rstrip())
            case "bonus_die" | "late_bonus_die", [*faces]:
                bonuses.append(f"bonus {spaced(faces)}")
    supply = game.value(turn.after, "supply", turn.seat)
    return " > ".join(rolls), ", ".join(moves + bonuses), f"supply {supply}"
