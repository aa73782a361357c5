"""Turning the statements of a `do` into lines of Python."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from boardgen.base import limits
from boardgen.base.message_words import counted
from boardgen.base.problems import InputError, Place, Problem, nearest, suggest
from boardgen.engine.language.functions import RUN
from boardgen.engine.language.names import PLAYERS, RESERVED, is_name, local, variable
from boardgen.engine.language.syntax import MOVE, MoveStatement, Parsed, move_in
from boardgen.engine.language.translator import UNREAD, Translator

CALL, ARGUMENTS = "raise action_", "arguments"
"""The line for a call is CALL and the action's name, and the variable ARGUMENTS holds its values.

`compile/action_lines.py` puts the real lines in its place. Run as it stands, it can only fail.
"""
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

    def __init__(self, translator: Translator, conditions: Iterable[str] = ()) -> None:
        """`conditions` is the state that decides whether the text runs at all."""
        self.translator = translator
        self._loops = 0
        self._looped: set[str] = set()
        """The names after each `for`."""
        self.inputs: defaultdict[str, set[str]] = defaultdict(set)
        """Each name in `state` that is written, and the state that its new value rests on."""
        self.calls: defaultdict[str, set[str]] = defaultdict(set)
        """Each action that is called, and the state that decides whether it is."""
        self.temporaries: dict[str, ast.AST] = {}
        """Names that are assigned but are not state. They last to the end of the step."""
        self._local_inputs: set[str] = set()
        self.lines = list(self._block(translator.parsed.tree, 0, set(conditions)))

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
        elif (moved := move_in(node)) and MOVE not in translator.names.actions:
            place = translator.parsed.place_of(node)
            yield from (CodeLine(depth, code, place) for code in self._move(moved, conditions))
        elif isinstance(node, ast.Expr):
            lines = self._call(node.value, conditions)
            yield from (line._replace(depth=line.depth + depth) for line in lines)
        else:
            raise translator.unsupported(node)

    def _move(self, moved: MoveStatement, conditions: set[str]) -> Iterator[str]:
        """The lines for `move(card, market, owned)`."""
        translator, taken = self.translator, local("_moved")
        for pile in (moved.source, moved.target):
            name = pile.id if isinstance(pile, ast.Name) else ""
            if name in translator.names.parameters and name not in translator.visible:
                hint = "keep the piles in a map under `state`, and pass the key: piles[tier]"
                message = f"{name} is only a copy of the list that was passed"
                raise translator.refuse(pile, message, hint)
        (item, reads), (source, also) = self.read(moved.item), self.read(moved.source)
        target, old = self.read(moved.target)
        if UNREAD not in (item, source, target):
            inputs = reads | also | conditions
            yield f"{taken} = movable({source}, {item})"
            yield f"value = f_without({source}, {taken})"
            yield from self._store(moved.source, "value", inputs)
            yield f"value = add({target}, {taken})"
            yield from self._store(moved.target, "value", inputs | old)

    def _call(self, node: ast.expr, conditions: set[str]) -> list[CodeLine]:
        """The lines for an expression that stands alone, which has to be a call that acts."""
        translator, names = self.translator, self.translator.names
        match node:
            case ast.Call(ast.Name(name), arguments, options) if name in names.actions:
                if options:
                    raise translator.refuse(options[0], f"{name} takes its values without names")
                return self._action(node, name, arguments, conditions)
            case ast.Name(name) if name in names.actions:
                return self._action(node, name, [], conditions)
        if isinstance(node, ast.Call) and names.texts and translator.takes_text(node, RUN):
            return names.texts.run(self, node, conditions)
        known = len(names.problems)
        if translator.code(node) == UNREAD or len(names.problems) > known:
            return []
        hint = "a statement changes something, as in score += 1 or hand = []"
        raise translator.refuse(node, "this works out a value, but does nothing", hint)

    def _action(
        self, node: ast.expr, name: str, arguments: list[ast.expr], conditions: set[str]
    ) -> list[CodeLine]:
        translator, codes = self.translator, []
        parameters, place = translator.names.actions[name], translator.parsed.place_of(node)
        if len(arguments) != len(parameters):
            message = f"{name} takes {counted(len(parameters), 'value')}, not {len(arguments)}"
            hint = f"write {name}({', '.join(each.name for each in parameters)})"
            raise translator.refuse(node, message, hint)
        for parameter, argument in zip(parameters, arguments, strict=True):
            code, reads = self.read(argument)
            codes.append(f"picked({code}), " if parameter.may_hold_players else f"{code}, ")
            self.inputs[parameter.state] |= reads | conditions | self._local_inputs
        self.calls[name] |= conditions | self._local_inputs
        given = [CodeLine(0, f"{ARGUMENTS} = ({''.join(codes)})", place)] * bool(codes)
        return [*given, CodeLine(0, f"{CALL}{name}", place)]

    def included(self, texts: list[Parsed], conditions: set[str]) -> list[CodeLine]:
        """The lines of texts that `run` carries out here. What they read and write counts as ours.

        They can change our working values, but their own, and their loops' names, stay theirs.
        """
        ours, names = self.translator, self.translator.names
        known, visible, parts = len(names.problems), set(ours.visible), list[Statements]()
        ours.locals_shown |= visible
        for parsed in texts:
            translator = Translator(names, parsed, visible, ours.code_for)
            translator.reads |= ours.reads & {PLAYERS}
            parts.append(Statements(translator, conditions | self._local_inputs))
            visible |= parts[-1].temporaries.keys()
        read = set[str]().union(*(part.translator.locals_read for part in parts))
        names.problems += unread_temporaries(parts, read)
        if any(problem.severity == "error" for problem in names.problems[known:]):
            return []
        ours.locals_read |= read & ours.visible
        for part in parts:
            ours.reads |= part.translator.reads
            self._local_inputs |= part._local_inputs
            for name, inputs in part.inputs.items():
                self.inputs[name] |= inputs
            for name, inputs in part.calls.items():
                self.calls[name] |= inputs
        hidden = sorted({name for part in parts for name in part._looped} & ours.visible)
        kept = {local(name): local(f"_{next(names.serial)}_{name}") for name in hidden}
        return [
            *(CodeLine(0, f"{spare} = {name}") for name, spare in kept.items()),
            *(line for part in parts for line in part.lines),
            *(CodeLine(0, f"{name} = {spare}") for name, spare in kept.items()),
        ]

    def read(self, node: ast.expr) -> tuple[str, set[str]]:
        """An expression's code, and the state that it reads."""
        translator = self.translator
        earlier, translator.reads = translator.reads, set()
        code, reads = translator.code(node), translator.reads
        translator.reads = earlier | reads
        return code, reads

    def _branches(
        self, node: ast.If, depth: int, conditions: set[str], word: str
    ) -> Iterator[CodeLine]:
        test, reads = self.read(node.test)
        yield CodeLine(depth, f"{word} {test}:", self.translator.parsed.place_of(node))
        yield from self._block(node.body, depth + 1, conditions | reads)
        if len(node.orelse) == 1 and isinstance(node.orelse[0], ast.If):
            yield from self._branches(node.orelse[0], depth, conditions | reads, "elif")
        elif node.orelse:
            yield CodeLine(depth, "else:")
            yield from self._block(node.orelse, depth + 1, conditions | reads)

    def _loop(self, node: ast.For, depth: int, conditions: set[str]) -> Iterator[CodeLine]:
        translator = self.translator
        items, reads = self.read(node.iter)
        outer = set(translator.visible)
        header = f"for {translator.loop_variables(node.target)} in each({items}):"
        variables = translator.visible - outer
        self._looped.update(each.id for each in ast.walk(node.target) if isinstance(each, ast.Name))
        yield CodeLine(depth, header, translator.parsed.place_of(node))
        self._loops += 1
        yield from self._block(node.body, depth + 1, conditions | reads)
        self._loops -= 1
        translator.visible -= variables

    def _assignment(self, node: ast.Assign | ast.AugAssign, conditions: set[str]) -> Iterator[str]:
        translator = self.translator
        value, reads = self.read(node.value)
        if isinstance(node, ast.AugAssign):
            old, also = self.read(node.target)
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
            parameter = translator.names.parameters.get(target.id)
            if parameter and target.id not in translator.visible:
                self.inputs[parameter.state] |= inputs | self._local_inputs
                kept = f"picked({value})" if parameter.may_hold_players else value
                yield f"{variable(parameter.state)} = {kept}"
            elif name := self._target(target, inputs):
                yield f"{name} = {value}"
        elif isinstance(target, ast.Attribute | ast.Subscript):
            whole, reads = self.read(target.value)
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
        if translator.is_player(node):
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
        is_hidden = name in translator.visible or name in translator.names.parameters
        return name in translator.names.scopes and not is_hidden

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


def unread_temporaries(parts: list[Statements], read: set[str]) -> Iterator[Problem]:
    """Reports each name that these texts set and nothing reads, as it is most likely misspelt."""
    shown = set[str]().union(*(part.translator.locals_shown for part in parts))
    for part in parts:
        names = part.translator.names
        for name, node in part.temporaries.items():
            # A value that is set for the cards to read is no slip, even if no card needs it.
            is_for_cards = name in shown and not nearest(name, names.scopes)
            if name not in read and name not in names.excused and not is_for_cards:
                hint = suggest(name, names.scopes)
                if not hint.endswith("?"):
                    hint = "to keep it past this step, give it a starting value under `state`"
                place = part.translator.parsed.place_of(node)
                yield Problem(f"{name} is set here, but is not state", place, hint)
