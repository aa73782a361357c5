"""Says why a line in the general notation fits no state, in words that are true of them all."""

from typing import Any

from boardgen.engine import Throw
from boardgen.engine.bounds.domain.values import is_exact, is_list
from boardgen.engine.bounds.moves import Option, PendingChoice
from boardgen.engine.bounds.steps import PendingThrow, Steps
from boardgen.engine.language.names import local
from boardgen.engine.language.values import shown, typed
from boardgen.engine.rules import MoveRule
from boardgen.interfaces.reading import Fault
from boardgen.referee.notation.general.faces import read_faces, wrong_faces
from boardgen.referee.notation.general.faults import NO_TURN
from boardgen.referee.notation.general.line_words import LineWords
from boardgen.referee.notation.general.picks import found_picks
from boardgen.referee.proof.line_guide import certain_refusal, not_legal
from boardgen.referee.proof.pick_words import PickWords


class GeneralFaults:
    def __init__(self, steps: Steps, words: LineWords) -> None:
        self._steps, self._words, self._tokens = steps, words, words.tokens
        self._picks = PickWords(words)

    def turn_over(self, at: int) -> Fault:
        span = self._tokens.span(at, min(self._words.checkpoints))
        hint = "Each turn takes a line of its own."
        return Fault("turn-over", "the turn is over before this", (hint,), span)

    def throw(self, dice: PendingThrow, starts: list[int]) -> Fault:
        tokens, throw = self._tokens, dice.widest()
        assert throw
        if is_exact(dice.faces):
            throw = Throw(dice.number, dice.faces, (), dice.is_draw)
        start = starts[-1] if read_faces(throw, tokens, starts[-1])[0] else starts[0]
        faces, end = read_faces(throw, tokens, start)
        if len(faces) == throw.count and throw.allows(tuple(faces)):
            return NO_TURN._replace(span=tokens.span(start, end))
        fault = wrong_faces(throw, tokens, start)
        return fault if is_exact(dice.faces) else fault._replace(hints=())

    def move(self, choice: PendingChoice, at: int) -> Fault:
        words, tokens = self._words, self._tokens
        for name, after in words.named(at, choice.step.moves):
            return self._refused(choice, choice.step.moves[name], at, after)
        for step in words.context.game.steps:
            for name, after in words.named(at, step.moves):
                return Fault("move", f"{name} is not a move here", (), tokens.span(at, after))
        word, end = tokens.whole(at)
        if words.is_at_end(at):
            return Fault("move", "this turn is not finished", (), tokens.span(at, end))
        return Fault("move", f"a move belongs here, not {word}", (), tokens.span(at, end))

    def _refused(self, choice: PendingChoice, rule: MoveRule, start: int, at: int) -> Fault:
        option, stray = Option(rule, (), choice.env, True), None
        for name in rule.picks:
            values = [each.picks[-1] for each in choice.with_pick(option)]
            found = [each for value in values for each in self._picks.standing(value, at)]
            pick, end = max(found, key=lambda each: each[1], default=(None, at))
            if end == at and not self._words.may_lack_picks(at):
                pick, end = self._as_typed(at, any(map(is_list, values)))
                stray = stray or shown(pick)
            elif not found:
                return NO_TURN._replace(span=self._tokens.span(start, at))
            option = Option(rule, (*option.picks, pick), option.env | {local(name): pick}, True)
            at = end
        span = self._tokens.span(start, at)
        fault = certain_refusal(self._steps, rule, option.picks, choice.env, span)
        if not fault and stray:
            return Fault("move", f"{rule.name} cannot pick {stray} here", (), span)
        is_legal = any(True for _ in choice.matching(rule.name, option.picks))
        return fault or (NO_TURN._replace(span=span) if is_legal else not_legal(rule, span))

    def _as_typed(self, at: int, is_a_list: bool) -> tuple[Any, int]:
        """Read a pick that is not on offer, and give it with the position after it."""
        context, items = self._words.context, list[Any]()
        while not items or (is_a_list and not self._words.may_lack_picks(at)):
            word, end = self._tokens.whole(at)
            texts = [] if word.isdigit() else found_picks(self._words, context.texts, at)
            found = ((text.value, text.end) for text in texts if text.end > at)
            item, at = next(found, (typed(word), end))
            items.append(item)
        return tuple(items) if is_a_list else items[0], at
