"""Runs the statements of a `do` on abstract states."""

import ast
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any

from boardgen.engine.bounds.domain.lattice import is_equal, join, meet
from boardgen.engine.bounds.domain.lists import ONCE, any_item, parts_of
from boardgen.engine.bounds.domain.operations import operate
from boardgen.engine.bounds.domain.values import (
    ANY,
    PlayerRef,
    UnreachableError,
    is_exact,
    options_of,
)
from boardgen.engine.bounds.environments import (
    FACTS,
    Env,
    covers,
    joined,
    key_in,
    widened,
)
from boardgen.engine.bounds.evaluator import Evaluator, unpacked
from boardgen.engine.bounds.linear import bounded, is_whole, sum_of, without_facts_on
from boardgen.engine.bounds.relations import Relations
from boardgen.engine.bounds.stock import UNKNOWN, Contents, Stock
from boardgen.engine.bounds.terms import Target, Term, substituted, target_of
from boardgen.engine.bounds.work import TooHardError
from boardgen.engine.game import Game
from boardgen.engine.language.names import PLAYER_COUNT, PLAYERS, variable
from boardgen.engine.language.statements import CALL, CodeLine
from boardgen.engine.rules import Block

_MOST_BRANCHES = 8
_TEMPORARY, _ACTION = "value", CALL.removeprefix("raise ")
LoopExits = defaultdict[type, list[Env]]
"""The states that have left a loop's body, by `break` or by `continue`."""


@lru_cache(maxsize=1024)
def _statements(lines: tuple[CodeLine, ...]) -> list[ast.stmt]:
    text = "\n".join(" " * line.depth + line.code for line in lines)
    return _without_temporaries(ast.parse(text).body)


def _without_temporaries(body: list[ast.stmt]) -> list[ast.stmt]:
    """Rewrite `value = x + 1; x = value` as `x = x + 1`, which shows how x changes."""
    found: list[ast.stmt] = []
    for node in body:
        if isinstance(node, ast.If | ast.For):
            node.body, node.orelse = map(_without_temporaries, (node.body, node.orelse))
        match found[-1:], node:
            case [ast.Assign([ast.Name("value")], value)], ast.Assign([ast.Name(name)]) if (
                name != _TEMPORARY
            ):
                node.value = substituted(node.value, {_TEMPORARY: value})
        found.append(node)
    return found


class Blocks:
    def __init__(
        self, game: Game, evaluator: Evaluator, relations: Relations, stock: Stock
    ) -> None:
        self._stock = stock
        self.call: Callable[[str, Env], list[Env]] | None = None
        """Runs the action of this name, in a game that has any."""
        self._evaluator, self._relations, self._own = evaluator, relations, game.rules.own
        self._shows_players, self._sees_players = game.shows_players, False
        self._term = cache(evaluator.terms.of)

    def run(self, block: Block, envs: list[Env]) -> list[Env]:
        if not block.lines:
            return envs
        self._sees_players = PLAYERS in block.reads
        return self._body(_statements(tuple(block.lines)), envs, defaultdict(list))

    def _body(self, body: Sequence[ast.stmt], envs: list[Env], jumps: LoopExits) -> list[Env]:
        for node in body:
            after: list[Env] = []
            for env in envs:
                self._evaluator.work.spend(1)
                with suppress(UnreachableError):
                    after += self._statement(node, env, jumps)
            envs = after if len(after) <= _MOST_BRANCHES else [joined(after)]
        return envs

    def _statement(self, node: ast.stmt, env: Env, jumps: LoopExits) -> list[Env]:
        assume, evaluate = self._evaluator.conditions.assume, self._evaluator.value
        match node:
            case ast.If(test, body, otherwise):
                taken = self._body(body, assume(self._term(test), env, True), jumps)
                return taken + self._body(otherwise, assume(self._term(test), env, False), jumps)
            case ast.For():
                return self._loop(node, env)
            case ast.Break() | ast.Continue():
                jumps[type(node)].append(env)
                return []
            case ast.Raise(ast.Name(name)) if self.call:
                sees_players, after = self._sees_players, self.call(name.removeprefix(_ACTION), env)
                self._sees_players = sees_players
                return after
            case ast.Pass():
                return [env]
            case ast.Expr(value):
                self._stored(self._term(value), env := dict(env))
            case ast.Assign([ast.Subscript(player, key)], value):
                whole, place, new = (evaluate(self._term(n), env) for n in (player, key, value))
                self._change_player(whole, place, new, env := dict(env))
            case ast.Assign([target], value):
                term, env = self._term(value), dict(env)
                self._bind(target_of(target), self._stored(term, env), term, env)
            case _:
                raise TooHardError
        return [env]

    def _bind(self, target: Target, value: Any, term: Term | None, env: Env) -> None:
        contents = self._stock.contents(term, env) if term else UNKNOWN
        parts = dict(zip(target, contents.parts or (), strict=False))
        for name, part in list(unpacked(target, value)):
            if name == target:
                self.assign(name, part, env, term, contents)
            else:
                self.assign(name, part, env, None, parts.get(name, UNKNOWN))

    def assign(
        self,
        name: str,
        value: Any,
        env: Env,
        term: Term | None = None,
        contents: Contents = UNKNOWN,
    ) -> None:
        self._stock.note(name, value, contents, env)
        env |= self._relations.after_assigning(name, value, term, env)
        env[name] = value
        without_facts_on(env, name)
        if self._shows_players and name != _TEMPORARY:  # A term may read it through `players`.
            env.pop(FACTS, None)

    def _stored(self, term: Term, env: Env) -> Any:
        """Evaluate the right side of an assignment. Changes to players are made in `env`."""
        evaluate = self._evaluator.value
        if term.kind == "replaced":
            whole, key = (evaluate(part, env) for part in term.parts[:2])
            value = self._stored(term.parts[2], env)
            contents = self._stock.contents(term.parts[2], env)
            if self._sees_players and self._change_player(whole, key, value, env, contents):
                is_player = all(type(each) is PlayerRef for each in options_of(whole))
                return whole if is_player else ANY
            return operate("replaced", [whole, key, value])
        value = evaluate(term, env)
        if env.get(FACTS) and not is_exact(value) and is_whole(value):
            known = bounded(sum_of(term), env, evaluate)
            return value if known is None else meet(value, known)
        return value

    def _change_player(
        self, whole: Any, key: Any, value: Any, env: Env, contents: Contents = UNKNOWN
    ) -> bool:
        """Carry out `whole[key] = value` for each player that `whole` can be; False if none."""
        seats = [each.seat for each in options_of(whole) if type(each) is PlayerRef]
        if whole is ANY:
            seats = list(range(env[variable(PLAYER_COUNT)]))
        names = [variable(name) for name in self._own if is_equal(key, name) is not False]
        for seat in seats:
            for name in (key_in(env, seat, name) for name in names):
                if is_exact(whole) and is_exact(key):
                    self.assign(name, value, env, None, contents)
                else:
                    self.assign(name, join(env.get(name, ANY), value), env)
        return bool(seats)

    def _loop(self, node: ast.For, env: Env) -> list[Env]:
        items, jumps = self._evaluator.value(self._term(node.iter), env), LoopExits(list)
        parts, size, is_ordered = parts_of(items)

        def once(envs: list[Env], item: Any) -> list[Env]:
            copies = []
            for copy in map(dict, envs):
                with suppress(UnreachableError):
                    self._bind(target_of(node.target), item, None, copy)
                    copies.append(copy)
            return self._body(node.body, copies, jumps) + jumps.pop(ast.Continue, [])

        def some_rounds(state: Env) -> Env:
            rounds = 0
            while rounds < size[1]:
                after = joined([state, *once([state], any_item(items))])
                if covers(state, after):
                    break
                rounds += 1
                state = after if size[1] <= _MOST_BRANCHES else widened(state, after, {})
            return state

        envs = [env]
        if is_ordered and all(count == ONCE for _, count in parts):
            for item, _ in parts:
                envs = once(envs, item)
        elif parts:
            envs = [some_rounds({name: value for name, value in env.items() if name != FACTS})]
            cells = [item for item, count in parts if count[0] and type(item) is str]
            if (
                len(cells) == 1
            ):  # Whatever the order, a loop that runs to its end has had its round.
                envs = [some_rounds(each) for each in once(envs, cells[0])]
        return envs + jumps[ast.Break]
