"""Reads the order of play: lays the steps of all phases end to end, and checks its rules."""

import re
from collections.abc import Iterator

from boardgen.base.problems import Place, Problem
from boardgen.engine.check.expression_reader import ExpressionReader
from boardgen.engine.check.sections import is_whole, key_place
from boardgen.engine.check.step_reader import StepReader
from boardgen.engine.language.names import IN_TURN
from boardgen.engine.rules import TURN_END, Expression, Jumps, PlayRules, Step
from boardgen.engine.state import Phase
from boardgen.layout.model import play as model
from boardgen.layout.yaml.tree import Scalar, scalars

DEAL_STATE = {"deals_played": "0", "_is_dealt": "false"}
"""The names that a game with deals gets under `table`, with their starting values."""
_ORDER_KEYS = {*model.STEP_KEYS, "next_player", "round_over", "skip", "maps", "actions"} - {
    "round",
    "turn",
}
_ONE_OF_OTHERS = re.compile(r"\bothers *\[")


def has_deals(play: model.PlaySection) -> bool:
    return bool(play.deal or play.deal_over or play.deal_end)


def is_clockwise(play: model.PlaySection) -> bool:
    """Whether `others` goes clockwise.

    Layouts that were stored with it in seat order have none of the keys that are looked for here.
    """
    draws = (step.draw for step in play.steps if step.draw)
    return (
        any(getattr(play, key) for key in _ORDER_KEYS)
        or any(step.who is not None for step in play.steps)
        or any(draw.add_to or draw.refill or draw.top for draw in draws)
        or (play.first_player or "stays").strip().lower() not in ("passes", "stays")
    )


def read_steps(play: model.PlaySection, expressions: ExpressionReader) -> list[Step]:
    """All steps. Those of a deal join the round's, behind a step that passes over them."""
    steps: list[Step] = []
    readers = {key: StepReader(play, key, expressions) for key in model.STEP_KEYS}

    def add(key: str, phase: Phase, is_followed: bool = False) -> None:
        end = len(steps) + readers[key].size if is_followed else TURN_END
        steps.extend(readers[key].steps(phase, len(steps), end))

    def add_own(phase: Phase, do: str, then: Jumps, is_followed: bool = True) -> None:
        index = len(steps)
        step = Step(
            index=index,
            name="_deal",
            place=place,
            phase=phase,
            following=index + 1 if is_followed else TURN_END,
            when=None,
            throw=None,
            moves={},
            stuck=None,
            do=expressions.block(expressions.statements(Scalar(do, place)), set()),
            then=then,
            head=index,
            last=index,
        )
        steps.append(step)

    add("setup", Phase.SETUP)
    if has_deals(play):
        place, size = key_place(play, "deal_over"), readers["deal"].size
        past = len(steps) + size + 2 if play.round else TURN_END
        add_own(Phase.ROUND, "pass", [(past, expressions.value(Scalar("_is_dealt", place)))])
        add("deal", Phase.ROUND, is_followed=True)
        add_own(Phase.ROUND, "_is_dealt = true", (), bool(play.round))
    add("round", Phase.ROUND)
    add("turn", Phase.TURN)
    add("round_end", Phase.ROUND_END, has_deals(play))
    if has_deals(play):
        is_over = _deal_over(play, place, expressions)
        add_own(Phase.ROUND_END, "pass", [(len(steps) + 1, is_over)], is_followed=False)
        add("deal_end", Phase.ROUND_END, is_followed=True)
        add_own(Phase.ROUND_END, "deals_played += 1; _is_dealt = false", (), is_followed=False)
    add("final", Phase.FINAL)
    return steps


def _deal_over(play: model.PlaySection, place: Place, expressions: ExpressionReader) -> Expression:
    if not play.deal_over and is_whole(play):
        given = key_place(play, "deal" if play.deal else "deal_end")
        hint = "say when its last round is played, as in deal_over: not hand"
        expressions.refuse("a deal needs deal_over", given, hint)
    return expressions.value(play.deal_over or Scalar("true", place))


def order_mistakes(play: model.PlaySection, rules: PlayRules) -> Iterator[Problem]:
    """Reports a rule of the order of play that cannot mean what it seems to."""
    of_turn = set(rules.under("turn"))
    for key, rule in (("first_player", rules.first_player), ("skip", rules.skip)):
        if isinstance(rule, Expression):
            yield from _read_too_late(rule, of_turn, f"{key} is asked between turns")
    for ending in rules.endings:
        is_late = play.final or (ending.after == "round" and rules.steps_in(Phase.ROUND_END))
        if is_late and (result := ending.score or ending.winners):
            why = "the winners are found after the last turn"
            yield from _read_too_late(result, {*of_turn, IN_TURN}, why)
    if not play.turn and is_whole(play):
        yield from _needing_turns(play)
    if not is_clockwise(play) and "2" not in (rules.seats[1].source, rules.seats[1].code[1:-1]):
        yield from _others_by_position(play)


def _read_too_late(rule: Expression, of_turn: set[str], why: str) -> Iterator[Problem]:
    hint = "keep what is needed in a name under `round` or `table`"
    for name in sorted(rule.reads & of_turn):
        yield Problem(f"{name} lasts only for a turn, and {why}", rule.place, hint)


def _needing_turns(play: model.PlaySection) -> Iterator[Problem]:
    for key in ("next_player", "round_over", "skip"):
        if getattr(play, key):
            hint = "add the steps of a turn; for a step with `who`, use its `when` and `then`"
            yield Problem(f"{key} needs turns, and this game has none", key_place(play, key), hint)
    for ending in play.endings.values():
        if ending.after == "others":
            message = "this game has no turns for the others to take"
            yield Problem(message, ending.place_of("after"), "write after: round")


def _others_by_position(play: model.PlaySection) -> Iterator[Problem]:
    for text in scalars(play.origin):
        if found := _ONE_OF_OTHERS.search(text):
            message = "in this game, others begins at seat 0, and not at the next player"
            hint = "for the player on the left, write left"
            yield Problem(message, text.place_at(found.start()), hint, "warning")
