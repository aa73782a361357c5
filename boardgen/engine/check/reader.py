"""Reads a `play` section into `PlayRules`, and reports every mistake at its line."""

import re
from collections.abc import Iterator
from typing import Any

from boardgen.base import limits
from boardgen.base.problems import InputError, Place, Problem, error, suggest
from boardgen.engine.check.action_reader import ActionReader, inside
from boardgen.engine.check.expression_reader import ExpressionReader
from boardgen.engine.check.map_reader import read_maps
from boardgen.engine.check.order_reader import (
    DEAL_STATE,
    has_deals,
    is_clockwise,
    order_mistakes,
    read_steps,
)
from boardgen.engine.check.seat_reader import read_seat, read_seats, word_among
from boardgen.engine.check.sections import is_whole, key_place
from boardgen.engine.check.step_reader import LOG_WORD
from boardgen.engine.check.text_reader import TextReader
from boardgen.engine.language.names import is_name
from boardgen.engine.rules import Ending, Expression, PlayRules, Step
from boardgen.layout.model import play as model
from boardgen.layout.yaml.tree import Map, Node, Scalar, Seq

BUILT_IN_BOTS = ("strong", "search", "cautious", "random")
_SPAN = re.compile(r"(\d{1,3}) *(?:[-\u2013\u2014,]|\.\.+|to) *(\d{1,3})")
_SCOPES = ("table", "player", "round", "turn")
"""In the order in which they get their starting values."""
_INTO_SCOPES = {"setup": "table", "deal": "table", "turn": "turn", "actions": "turn"}
"""How long an `into` lasts, by the key that its step is under. Elsewhere it lasts for the round."""


def read_rules(node: Node, values: Any, written: Map | None) -> tuple[PlayRules, ExpressionReader]:
    """Checks `play` with the values under `rules`. Raises InputError; the reader keeps warnings."""
    _check_size(node)
    problems: list[Problem] = []
    play = model.PlaySection.model_validate(node, context=problems)
    if not isinstance(node, Map):
        raise InputError(*problems)
    expressions = ExpressionReader(values, problems)
    expressions.names.excused.update(_unread_words(node, {problem.place for problem in problems}))
    texts = TextReader(node, written, expressions.names, expressions.functions)
    expressions.names.texts = texts
    rules = _RulesReader(play, expressions).rules()
    problems += order_mistakes(play, rules)
    texts.finish()
    rules.texts = texts.found
    if any(problem.severity == "error" for problem in problems):
        raise InputError(*problems)
    return rules, expressions


def _check_size(play: Node) -> None:
    size, pending = 0, [play]
    while pending:
        node = pending.pop()
        size += len(node) + 2
        if size > limits.PLAY_SIZE:
            message = f"play is over the limit of {limits.PLAY_SIZE:,} characters"
            raise error(message, node.place, "long lists, such as a deck, belong under `rules`")
        if isinstance(node, Map):
            size += sum(map(len, node))
            pending += node.values()
        elif isinstance(node, Seq):
            pending += node


def _unread_words(node: Node, refused: set[Place | None], is_unread: bool = False) -> Iterator[str]:
    """Yields the words under refused keys, so that using one as a name adds no second error."""
    if isinstance(node, Map):
        for key, value in node.items():
            is_refused = is_unread or node.key_places[key] in refused
            yield from re.findall(r"[\w-]+", key) if is_refused else ()
            is_wrong = value.place in refused and not isinstance(value, Map)
            yield from _unread_words(value, refused, is_refused or is_wrong)
    elif isinstance(node, Seq):
        for item in node:
            yield from _unread_words(item, refused, is_unread)
    elif is_unread:
        yield from re.findall(r"[\w-]+", node)


class _RulesReader:
    def __init__(self, play: model.PlaySection, expressions: ExpressionReader) -> None:
        self._play, self._expressions, self._refuse = play, expressions, expressions.refuse
        self._scopes = expressions.names.scopes
        self._definitions = expressions.names.definitions
        self._starts: dict[str, Node] = {}

    def rules(self) -> PlayRules:
        play, expressions = self._play, self._expressions
        expressions.names.maps = read_maps(play, expressions)
        expressions.names.is_clockwise = is_clockwise(play)
        self._declare_state()
        named = (roll.into for s in play.steps if isinstance(s.roll, list) for roll in s.rolls)
        dice = (str(name) for name in named if name in self._scopes)
        expressions.names.named_dice = tuple(dict.fromkeys(dice))
        for key, body in play.define.items():
            expressions.define(key, body, key_place(play, "define", key))
        actions = ActionReader(play, expressions)
        parameters = {
            name: tuple(each.state for each in declared)
            for name, declared in expressions.names.actions.items()
        }
        for name in (name for hidden in parameters.values() for name in hidden):
            self._scopes[name], self._starts[name] = "turn", Scalar("null", play.place)
        if len(self._scopes) + len(self._definitions) > limits.PLAY_NAMES:
            limit = f"the limit of {limits.PLAY_NAMES} names"
            raise error(f"state and define are over {limit}", play.place, "use lists and maps")
        for name in self._definitions:
            expressions.function(name)
        steps = actions.joined(read_steps(play, expressions))
        for key, example in (
            ("turn", "throw: {roll: {into: die}}"),
            ("endings", "target: {when: score >= 50, highest: score}"),
        ):
            if not (getattr(play, key) or (key == "turn" and play.round)) and is_whole(play):
                hint = f"under {key}:, write for example {example}"
                self._refuse(f"play needs {key}", play.place, hint)
        return PlayRules(
            place=play.place,
            scopes=self._scopes,
            seats=self._seats(),
            first_player=self._first_player(),
            next_player=read_seat(play.next_player, expressions) if play.next_player else None,
            round_over=expressions.optional(play.round_over),
            skip=expressions.optional(play.skip),
            starts=self._starting_values(),
            functions=expressions.functions,
            steps=steps,
            parameters=parameters,
            out=expressions.optional(play.out),
            endings=[self._ending(name, ending) for name, ending in play.endings.items()],
            constants=expressions.names.constants,
            maps=expressions.names.maps,
            bots={name: self._bot(name, steps) for name in play.bots},
        )

    def _declare_state(self) -> None:
        play = self._play
        for name, text in DEAL_STATE.items() if has_deals(play) else ():
            self._scopes[name], self._starts[name] = "table", Scalar(text, play.place)
        for scope in _SCOPES if play.state else ():
            for name, start in getattr(play.state, scope).items():
                with self._expressions.noting():
                    self._expressions.check_new_name(name, key_place(play, "state", scope, name))
                    self._scopes[name], self._starts[name] = scope, start
        for key in (*model.STEP_KEYS, "actions"):
            scope = _INTO_SCOPES.get(key, "round")
            for throw in (each for step in getattr(play, key).values() for each in step.throws):
                if not (is_name(throw.into or "") or getattr(throw, "add_to", None)):
                    self._expressions.names.has_nameless_throw = True
                if (into := throw.into) and into not in self._scopes:
                    with self._expressions.noting():
                        self._expressions.check_new_name(str(into), into.place)
                        is_list = throw.count or getattr(throw, "up_to", None)
                        start = Scalar("[]" if is_list else "null", into.place)
                        self._scopes[str(into)], self._starts[str(into)] = scope, start

    def _starting_values(self) -> dict[str, Expression]:
        starts = {name: self._expressions.value(node) for name, node in self._starts.items()}
        order = sorted(starts, key=lambda name: _SCOPES.index(self._scopes[name]))
        for position, name in enumerate(order):
            for unset in sorted(starts[name].reads.intersection(order[position:])):
                hint = f"values start in the order written, under {', then '.join(_SCOPES)}"
                message = f"{unset} has no value yet when {name} starts"
                self._refuse(message, starts[name].place, hint)
        return starts

    def _seats(self) -> tuple[Expression, Expression]:
        node = self._play.players
        bounds = [node] * 2 if isinstance(node, Scalar) else node
        span = _SPAN.fullmatch(node) if isinstance(node, Scalar) else None
        place = self._play.place_of("players")
        if span and int(span[1]) <= int(span[2]):
            hint = f"write players: [{span[1]}, {span[2]}]"
            self._refuse("a range of players is written as [fewest, most]", place, hint)
            bounds = [Scalar("1", place)] * 2
        elif not isinstance(bounds, list) or len(bounds) != 2:
            if node is not None or is_whole(self._play):
                hint = "for example: players: [2, 4]"
                self._refuse("play needs players: [fewest, most]", place, hint)
            bounds = [Scalar("1", place)] * 2
        fewest, most = map(self._expressions.value, bounds)
        if fewest.reads or most.reads:
            self._refuse("the number of players can rest on rules alone", fewest.place)
        return fewest, most

    def _first_player(self) -> Expression | str | None:
        if not (node := self._play.first_player):
            return None
        word = word_among(("passes", "stays"), node, self._expressions)
        return word or read_seat(node, self._expressions)

    def _ending(self, name: str, ending: model.EndingSection) -> Ending:
        place, expressions = key_place(self._play, "endings", name), self._expressions
        ways = [key for key in ("highest", "lowest", "winner") if getattr(ending, key) is not None]
        if len(ways) > 1 or (not ways and is_whole(ending)):
            message = "an ending needs just one of highest, lowest and winner"
            self._refuse(message, place, "for example: highest: score, or winner: me")
        node = ending.highest if ending.lowest is None else ending.lowest
        score = expressions.list_of(node) if isinstance(node, Seq) else expressions.optional(node)
        label = str(ending.label or name.replace("_", " ").capitalize())
        winner, winners = (ways or ["nobody"])[0], None
        if ending.winner is not None:
            winner = word_among(("me", "nobody", "in_play"), ending.winner, expressions) or "named"
            hint = "write in_play for all who are not out, or me for whoever met the ending"
            winners = read_seats(ending.winner, expressions, hint) if winner == "named" else None
        when = expressions.optional(ending.when)
        is_own_turn = bool(ending.own_turn)
        return Ending(name, label, place, when, ending.after, score, winner, is_own_turn, winners)

    def _bot(self, name: str, steps: list[Step]) -> dict[tuple[int, str], Expression]:
        play, expressions = self._play, self._expressions
        if name.lower() in BUILT_IN_BOTS or not LOG_WORD.fullmatch(name):
            hint = f"use one word other than {', '.join(BUILT_IN_BOTS)}"
            self._refuse(f'a bot cannot be called "{name}"', key_place(play, "bots", name), hint)
        ratings = {}
        for move, rating in play.bots[name].items():
            having = [step for step in steps if move in step.moves]
            if not having and move not in expressions.names.excused:
                hint = suggest(move, {key: None for step in steps for key in step.moves})
                self._refuse(f"there is no move {move}", key_place(play, "bots", name, move), hint)
            if rating:
                for step in having:
                    picks = step.moves[move].picks
                    with inside(step.action, expressions.names):
                        ratings[step.index, move] = expressions.value(rating, picks)
        return ratings
