"""Turning the statements of a `do` into lines of Python."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from boardgen.base import limits
from boardgen.base.problems import InputError, Place, Problem, suggest
from boardgen.engine.language.names import PLAYERS, RESERVED, is_name, local
from boardgen.engine.language.translator import UNREAD, Translator

_SIMPLE: dict[type, str] = {ast.Pass: "pass", ast.Break: "break", ast.Continue: "continue"}
_SWAPPED_SIGN = re.compile(r" *=\+| +=-|=-(?= )")
"""Matches a slip such as `score =+ 1`, but not `score=-1`, which assigns minus one."""


class CodeLine(NamedTuple):
    """A line of compiled code, and the place in the YAML to blame if it fails."""

    depth: int
    code: str
    place: Place | None = None


class Statements:
    """Compiles the statements of one text. Mistakes go to the translator's `names.problems`."""

    def __init__(self, translator: Translator) -> None:
        self.translator = translator
        self._loops = 0
        self.inputs: defaultdict[str, set[str]] = defaultdict(set)
        """Each name in `state` that is written, and the state that its new value rests on."""
        self.temporaries: dict[str, ast.AST] = {}
        """Names that are assigned but are not state. They last to the end of the step."""
        self._local_inputs: set[str] = set()
        self.lines = list(self._block(translator.parsed.tree, 0, set()))

    def _block(self, body: list[ast.stmt], depth: int, conditions: set[str]) -> Iterator[CodeLine]:
        for node in body:
            try:
                yield from self._statement(node, depth, conditions)
            except InputError as mistake:
                self.translator.names.problems += mistake.problems

    def _statement(self, node: ast.stmt, depth: int, conditions: set[str]) -> Iterator[CodeLine]:
        """Compiles one statement. `conditions` is the state that decides whether it runs."""
        translator = self.translator
        if depth > limits.PLAY_LOOPS:
            message = f"this is nested deeper than the limit of {limits.PLAY_LOOPS} levels"
            raise translator.refuse(node, message)
        if isinstance(node, ast.If):
            yield from self._branches(node, depth, conditions, "if")
        elif isinstance(node, ast.For) and not node.orelse:
            yield from self._loop(node, depth, conditions)
        elif isinstance(node, ast.Assign | ast.AugAssign):
            place = translator.parsed.place_of(node)
            yield from (CodeLine(depth, code, place) for code in self._assignment(node, conditions))
        elif type(node) in _SIMPLE and (self._loops or isinstance(node, ast.Pass)):
            yield CodeLine(depth, _SIMPLE[type(node)])
        elif isinstance(node, ast.Expr):
            known = len(translator.names.problems)
            translator.code(node.value)
            if len(translator.names.problems) == known:
                hint = "a statement changes something, as in score += 1 or hand = []"
                raise translator.refuse(node, "this works out a value, but does nothing", hint)
        else:
            raise translator.unsupported(node)

    def _read(self, node: ast.expr) -> tuple[str, set[str]]:
        """An expression's code, and the state that it reads."""
        translator = self.translator
        earlier, translator.reads = translator.reads, set()
        code, reads = translator.code(node), translator.reads
        translator.reads = earlier | reads
        return code, reads

    def _branches(
        self, node: ast.If, depth: int, conditions: set[str], word: str
    ) -> Iterator[CodeLine]:
        test, reads = self._read(node.test)
        yield CodeLine(depth, f"{word} {test}:", self.translator.parsed.place_of(node))
        yield from self._block(node.body, depth + 1, conditions | reads)
        if len(node.orelse) == 1 and isinstance(node.orelse[0], ast.If):
            yield from self._branches(node.orelse[0], depth, conditions | reads, "elif")
        elif node.orelse:
            yield CodeLine(depth, "else:")
            yield from self._block(node.orelse, depth + 1, conditions | reads)

    def _loop(self, node: ast.For, depth: int, conditions: set[str]) -> Iterator[CodeLine]:
        translator = self.translator
        items, reads = self._read(node.iter)
        outer = set(translator.visible)
        header = f"for {translator.loop_variables(node.target)} in each({items}):"
        variables = translator.visible - outer
        yield CodeLine(depth, header, translator.parsed.place_of(node))
        self._loops += 1
        yield from self._block(node.body, depth + 1, conditions | reads)
        self._loops -= 1
        translator.visible -= variables

    def _assignment(self, node: ast.Assign | ast.AugAssign, conditions: set[str]) -> Iterator[str]:
        translator = self.translator
        value, reads = self._read(node.value)
        if isinstance(node, ast.AugAssign):
            old, also = self._read(node.target)
            yield f"value = {translator.operation(node, old, node.value)}"
            if old != UNREAD:
                yield from self._store(node.target, "value", reads | also | conditions)
        else:
            yield f"value = {value}"
            for target in node.targets:
                self._warn_of_swapped_sign(target)
                yield from self._store(target, "value", reads | conditions)

    def _warn_of_swapped_sign(self, target: ast.expr) -> None:
        parsed = self.translator.parsed
        if swapped := _SWAPPED_SIGN.match(parsed.text_after(target)):
            name, sign = ast.unparse(target), swapped[0][-1]
            message = f"={sign} sets {name} afresh, whatever it was"
            hint = f"did you mean {sign}=? If not, put a space after the ="
            warning = Problem(message, parsed.place_of(target), hint, "warning")
            self.translator.names.problems.append(warning)

    def _store(self, target: ast.expr, value: str, inputs: set[str]) -> Iterator[str]:
        translator = self.translator
        if isinstance(target, ast.Name):
            if name := self._target(target, inputs):
                yield f"{name} = {value}"
        elif isinstance(target, ast.Attribute | ast.Subscript):
            whole, reads = self._read(target.value)
            if PLAYERS in translator.reads and not self._is_state(target):
                self._note_other_player(target, inputs | reads)
            key = translator.key(target)
            if PLAYERS in reads and self._is_found_player(target.value):
                yield f"replaced(as_player({whole}), {key}, {value})"
            else:
                changed = f"replaced({whole}, {key}, {value})"
                yield from self._store(target.value, changed, inputs | reads)
        elif isinstance(target, ast.Tuple | ast.List):
            parts = [f"{value}_{index}" for index in range(len(target.elts))]
            yield f"({''.join(f'{part}, ' for part in parts)}) = {value}"
            for part, code in zip(target.elts, parts, strict=True):
                yield from self._store(part, code, inputs)
        else:
            raise translator.refuse(target, "only a name, or a part of one, can be changed")

    def _is_found_player(self, node: ast.expr) -> bool:
        """Whether an expression can give a player to change in place, as `players[0]` does."""
        translator = self.translator
        if translator.is_active(node):
            return True
        if isinstance(node, ast.Name):
            return node.id in translator.names.definitions and node.id not in translator.visible
        if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Name):
            return node.value.id in (PLAYERS, "others")
        return isinstance(node, ast.Call | ast.IfExp)

    def _is_state(self, target: ast.expr) -> bool:
        while isinstance(target, ast.Attribute | ast.Subscript):
            target = target.value
        translator = self.translator
        name = target.id if isinstance(target, ast.Name) else ""
        return name in translator.names.scopes and name not in translator.visible

    def _note_other_player(self, target: ast.Attribute | ast.Subscript, inputs: set[str]) -> None:
        own = [name for name, scope in self.translator.names.scopes.items() if scope == "player"]
        named = isinstance(target, ast.Attribute) and target.attr in own
        for name in [target.attr] if isinstance(target, ast.Attribute) and named else own:
            self.inputs[name] |= inputs | self._local_inputs
        self.inputs[PLAYERS] |= inputs

    def _target(self, target: ast.Name, inputs: set[str]) -> str:
        translator, name = self.translator, target.id
        names = translator.names
        if name in translator.visible:
            self._local_inputs |= inputs
            return local(name)
        if name in names.scopes:
            self.inputs[name] |= inputs | self._local_inputs
            return translator.code_for(name)
        if name in RESERVED or name in names.definitions or not is_name(name):
            hint = "only what is under `state` changes in play"
            raise translator.refuse(target, f"{name} cannot be changed", hint)
        translator.visible.add(name)
        self.temporaries[name] = target
        self._local_inputs |= inputs
        return local(name)

    def unread_temporaries(self, read: set[str]) -> Iterator[Problem]:
        """Reports each name that is set but never read, as it is most likely misspelt."""
        names = self.translator.names
        for name, node in self.temporaries.items():
            if name not in read and name not in names.excused:
                hint = suggest(name, names.scopes)
                if not hint.endswith("?"):
                    hint = "to keep it past this step, give it a starting value under `state`"
                place = self.translator.parsed.place_of(node)
                yield Problem(f"{name} is set here, but is not state", place, hint)
