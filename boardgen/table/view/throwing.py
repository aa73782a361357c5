"""The throw or draw that is due, and the dice that lie on the table, as the page shows them."""

from collections import Counter
from collections.abc import Iterator

from boardgen.base.message_words import listed
from boardgen.engine import Game, Kind, Move, State
from boardgen.engine.language.values import in_order
from boardgen.engine.rules import Step, ThrowRule
from boardgen.engine.state import Faces
from boardgen.table.choices import Choice, faces_at
from boardgen.table.match import Correction, VagueLine, is_same_throw
from boardgen.table.screen import in_words
from boardgen.table.view.viewer import Json, Viewer
from boardgen.table.zones.cards import destination_of, list_of

_MOST_PICTURED = 12
"""With more different cards than this to tap in, each key is just a name."""


def throwing_of(viewer: Viewer, choice: Choice, state: State) -> Json:
    """What the page needs to throw, or to have real dice or cards tapped in."""
    game = viewer.game
    throw, rule = game.throw(state), game.steps[state.step].throw
    assert rule
    label = "Draw" if throw.is_draw else "Throw"
    if choice.passes:
        passing = game.steps[viewer.match.state.step].moves[choice.passes[0].name]
        label = in_words(passing.label)
    faces, left = faces_at(game, state), throw.copies - Counter(throw.certain)
    is_pictured = len(faces) <= _MOST_PICTURED and not any(isinstance(f, dict) for f in faces)
    keys = faces_of(viewer, rule, tuple(faces), is_pictured)
    if throw.is_draw:
        keys = [key | {"left": left[face]} for key, face in zip(keys, faces, strict=True)]
    sure = faces_of(viewer, rule, (*throw.kept, *throw.certain), is_pictured)
    return {
        "label": label,
        "isDraw": throw.is_draw,
        "count": throw.count - len(throw.certain),
        "faces": keys,
        "kept": [*_thrown_along(viewer, state), *sure],
    }


def faces_of(viewer: Viewer, rule: ThrowRule, faces: Faces, is_pictured: bool = True) -> list[Json]:
    """The faces of a throw as dice, or what a draw gave as cards."""
    name = rule.into or destination_of(rule)
    if rule.removal and not is_pictured:
        return [viewer.word(face) for face in faces]
    return [viewer.value(face, name, None if rule.removal else name) for face in faces]


def _thrown_along(viewer: Viewer, state: State) -> list[Json]:
    """The named dice that have been tapped in already, of the throw that is due."""
    values: list[Json] = []
    for before, event, *_ in reversed(viewer.match.entries):
        if not is_same_throw(viewer.game, before, state):
            break
        rule, state = viewer.game.steps[before.step].throw, before
        assert rule
        assert isinstance(event, tuple)
        values[:0] = faces_of(viewer, rule, (*viewer.game.throw(before).kept, *event))
    return values


def lying_dice(viewer: Viewer) -> list[Json]:
    """The throws of this turn that a choice is to be made about, oldest first.

    Those are the latest throw until someone has chosen, and any that the turn may still read.
    """
    game, now = viewer.game, viewer.match.state
    if viewer.match.kind is not Kind.CHOICE:
        return []
    step, is_fresh = game.steps[now.step], True
    elsewhere = {figure.source for figure in (*viewer.screen.table, *viewer.screen.player)}
    wanted = game.flow.live[step.index] - elsewhere
    found: dict[str, list[Json]] = {}
    later = None
    for state, event, *_ in reversed(viewer.match.entries):
        if event is None or isinstance(event, Correction | VagueLine):
            break
        rule = game.steps[state.step].throw
        if isinstance(event, Move) or not rule:
            is_fresh = is_fresh and len(game.moves(state)) == 1
            continue
        is_fresh = is_fresh and (not later or is_same_throw(game, state, later))
        faces, later = in_order((*game.throw(state).kept, *event)), state
        if rule.into and rule.into not in found:
            is_there = game.value(now, rule.into, state.actor) in (faces, *faces[:1])
            is_laid_out = rule.removal and rule.into in elsewhere
            is_shown = is_there and not is_laid_out and (is_fresh or rule.into in wanted)
            found[rule.into] = _whole(viewer, rule, faces) if is_shown else []
    return [value for values in reversed(found.values()) for value in values]


def _whole(viewer: Viewer, rule: ThrowRule, faces: Faces) -> list[Json]:
    if rule.removal:
        return [viewer.card(face, rule.into or "") for face in faces]
    return faces_of(viewer, rule, faces)


def throw_words(game: Game, state: State) -> str:
    """What is to be thrown or drawn, such as "throw 2 white dice and the red die"."""
    step, throw = game.steps[state.step], game.throw(state)
    assert step.throw
    if not throw.is_draw:
        return f"throw {listed(_dice_words(game, state))}"
    words = f"draw {throw.count}{purpose_of(game, step)}"
    if not (refill := refilled_from(game, state)):
        return words
    first = f"take the last {len(throw.certain)}, " if throw.certain else ""
    more = f"draw {throw.count - len(throw.certain)} more" if first else words
    return f"{first}shuffle the {refill} and {more}"


def purpose_of(game: Game, step: Step) -> str:
    """Words such as " for the market", if what is drawn stays on the table."""
    assert step.throw
    # Where each player draws into one name, the cards only pass through it.
    name = destination_of(step.throw) or ("" if step.who else step.throw.into or "")
    is_told = name in game.rules.under("table", "round") and name not in ("card", "cards")
    return f" for the {_plain(name)}" if is_told and _plain(name) else ""


def _dice_words(game: Game, state: State) -> Iterator[str]:
    """Words for the dice that are due, and for those that are thrown along with them."""
    while True:
        step, throw = game.steps[state.step], game.throw(state)
        assert step.throw
        is_named = step.throw.color or step.head != step.last or _is_one_of_words(game, state)
        words = (step.throw.into or "").split("_") if is_named else []
        name = "".join(f"{word} " for word in words if word not in ("die", "dice", ""))
        yield f"the {name}die" if throw.count == 1 else f"{throw.count} {name}dice"
        if step.index == step.last:
            return
        state, earlier = game.apply(state, throw.faces[:1] * throw.count), state
        if not is_same_throw(game, earlier, state):
            return


def _is_one_of_words(game: Game, state: State) -> bool:
    """Whether the die that is due has words on it, and the game has other dice too."""
    names = {step.throw.into for step in game.steps if step.throw and not step.throw.removal}
    return len(names) > 1 and isinstance(game.throw(state).faces[0], str)


def refilled_from(game: Game, state: State) -> str:
    """Words for the list that the draw which is due shuffles into the deck; empty if none is."""
    rule = game.steps[state.step].throw
    if not (rule and rule.refill):
        return ""
    ready = sum(len(game.evaluator(part)(state)) for part in (rule.faces, rule.top) if part)
    return (_plain(list_of(rule, rule.refill)) or "rest") * (game.throw(state).count > ready)


def _plain(name: str) -> str:
    return "" if name.startswith("_") else name.replace("_", " ")
