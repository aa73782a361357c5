"""Turning a parsed expression into Python code that can reach only the game's own values.

The code is written afresh from a closed list of nodes. None of the designer's text is copied
into it but names, which get a prefix.
"""

import ast
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from boardgen.base import limits
from boardgen.base.message_words import counted
from boardgen.base.problems import InputError, error, suggest
from boardgen.engine.language.cards import TIES, RowError, deck_of
from boardgen.engine.language.functions import (
    AVERAGES,
    FUNCTION_NAMES,
    FUNCTIONS,
    OUTCOMES,
    RUN,
    VALUE,
)
from boardgen.engine.language.meter import METER, RuleError
from boardgen.engine.language.names import (
    ACTIVE,
    IN_TURN,
    ONE_PLAYER,
    PLAYER_COUNT,
    PLAYERS,
    POSITION,
    SEATS_AWAY,
    THROWN,
    Names,
    is_name,
    local,
    variable,
)
from boardgen.engine.language.syntax import MOVE, Parsed
from boardgen.engine.language.values import FrozenMap

UNREAD = "None"
"""The code that stands in for a part with a mistake, so that checking can go on."""
_UNKNOWN = object()
_NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)
_GUARDED: dict[type, str] = {
    ast.Add: "add({}, {})",
    ast.Sub: "subtract({}, {})",
    ast.Mult: "multiply({}, {})",
    ast.Div: "number({} / {})",
    ast.FloorDiv: "number({} // {})",
    ast.Pow: "power({}, {})",
    ast.Mod: "modulo({}, {})",
}
_PLAIN: dict[type, str] = {ast.Add: "({} + {})", ast.Sub: "({} - {})", ast.FloorDiv: "({} // {})"}
"""Operators that need no guard if their right side is a fixed whole number."""
_UNARY: dict[type, str] = {ast.Not: "not ", ast.USub: "-", ast.UAdd: "+"}
_COMPARISONS: dict[type, str] = {
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Is: "==",
    ast.IsNot: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.In: "in",
    ast.NotIn: "not in",
}
_REFUSED: dict[type, str] = {
    ast.JoinedStr: "a format string",
    ast.Lambda: "lambda",
    ast.NamedExpr: ":=",
    ast.Set: "a set",
    ast.SetComp: "a set",
    ast.Starred: "* before a list",
    ast.While: "while",
    ast.Import: "import",
    ast.ImportFrom: "import",
    ast.Delete: "del",
    ast.Return: "return",
    ast.FunctionDef: "def",
}


class Translator:
    """Translates one parsed text, and notes the state that it reads and its mistakes."""

    def __init__(
        self,
        names: Names,
        parsed: Parsed,
        visible: Iterable[str] = (),
        code_for: Callable[[str], str] = variable,
    ) -> None:
        self.names, self.parsed, self.code_for = names, parsed, code_for
        self.visible = set(visible)
        """Picks, parameters and loop variables, which hide state of the same name."""
        self.reads: set[str] = set()
        self.locals_read: set[str] = set()
        self.locals_shown: set[str] = set()
        """The names that were visible to a text under `rules`, whether or not it read them."""

    def refuse(self, node: ast.AST, message: str, hint: str = "") -> InputError:
        return error(message, self.parsed.place_of(node), hint)

    def unsupported(self, node: ast.AST) -> InputError:
        what = _REFUSED.get(type(node), "this")
        hint = "docs/play.md lists all that `play` allows"
        return self.refuse(node, f"{what} is not part of the rules language", hint)

    def code(self, node: ast.AST) -> str:
        try:
            if (value := self._known(node)) is not _UNKNOWN:
                return self.names.constant(value)
            if not (translate := _NODES.get(type(node))):
                raise self.unsupported(node)
            return translate(self, node)
        except InputError as mistake:
            self.names.problems += mistake.problems
            return UNREAD

    def _known(self, node: ast.AST) -> Any:
        """The value of a constant or of a path into `rules`. Anything else is _UNKNOWN."""
        if isinstance(node, ast.Constant):
            return self._constant(node)
        if isinstance(node, ast.Name) and node.id not in self.visible:
            return self.names.fixed(node.id, _UNKNOWN)
        if isinstance(node, ast.List | ast.Tuple):
            items = tuple(map(self._known, node.elts))
            is_flat = not any(item is _UNKNOWN or isinstance(item, tuple | dict) for item in items)
            return items if is_flat else _UNKNOWN
        if not isinstance(node, ast.Attribute | ast.Subscript):
            return _UNKNOWN
        whole = self._known(node.value)
        key = self._attribute(node) if isinstance(node, ast.Attribute) else self._known(node.slice)
        if key is _UNKNOWN or not isinstance(whole, FrozenMap):
            return _UNKNOWN
        if key not in whole:
            message = f"{ast.unparse(node.value)} has no {key}"
            raise self.refuse(node, message, suggest(str(key), whole) or "add it under `rules`")
        return whole[key]

    def _constant(self, node: ast.Constant) -> object:
        value = node.value
        if not isinstance(value, int | float | str | None):
            raise self.unsupported(node)
        if isinstance(value, int | float) and value > limits.PLAY_NUMBER:
            raise self.refuse(node, f"this number is over the limit of {limits.PLAY_NUMBER:,}")
        return value

    def _attribute(self, node: ast.Attribute) -> str:
        if node.attr.startswith("_"):
            hint = "a dot looks up a key of a map; nothing of Python's can be reached"
            raise self.refuse(node, f"{node.attr} cannot be used", hint)
        return node.attr

    def key(self, node: ast.Attribute | ast.Subscript) -> str:
        """Code for the key or position that a dot or brackets look up."""
        if isinstance(node, ast.Attribute):
            return self.names.constant(self._attribute(node))
        return self.code(node.slice)

    def _part(self, node: ast.Attribute | ast.Subscript) -> str:
        if isinstance(node, ast.Subscript) and isinstance(part := node.slice, ast.Slice):
            bounds = (self.code(end) if end else "" for end in (part.lower, part.upper, part.step))
            return f"sliced({self.code(node.value)}[{':'.join(bounds)}])"
        if isinstance(node, ast.Attribute) and node.attr == "seat" and self.is_player(node.value):
            return self._seat_of(ast.unparse(node.value))
        return f"{self.code(node.value)}[{self.key(node)}]"

    def is_player(self, node: ast.expr) -> bool:
        """Whether this is `active`, `me`, `left` or `right`, and not a designer's own name."""
        if not (isinstance(node, ast.Name) and node.id in ONE_PLAYER):
            return False
        if node.id in SEATS_AWAY and node.id in self.names.rules:  # It may be meant as rules.left.
            return False
        names = self.names
        own = (self.visible, names.scopes, names.definitions, names.maps, names.parameters)
        return not any(node.id in each for each in own)

    def _seat_of(self, player: str) -> str:
        if player == ACTIVE:
            return self.state(IN_TURN)
        seat, away = self.state("seat"), SEATS_AWAY[player]
        moved = f"({seat} {'+' if away > 0 else '-'} {self.names.constant(abs(away))})"
        return f"modulo({moved}, {self.state(PLAYER_COUNT)})" if away else seat

    def state(self, name: str) -> str:
        self.reads.add(name)
        return self.code_for(name)

    def _name(self, node: ast.Name) -> str:
        name, names = node.id, self.names
        if name in self.visible:
            self.locals_read.add(name)
            return local(name)
        if parameter := names.parameters.get(name):
            held = self.state(parameter.state)
            return (
                f"as_shown({held}, {self.state(PLAYERS)})" if parameter.may_hold_players else held
            )
        if name in names.scopes or name in (*POSITION, PLAYERS):
            return self.state(name)
        if name == "others":
            function = "others_clockwise" if names.is_clockwise else "others_of"
            return f"{function}({self.state(PLAYERS)}, {self.state('seat')})"
        if self.is_player(node):
            return f"{self.state(PLAYERS)}[{self._seat_of(name)}]"
        if name in names.definitions:
            return self._definition(node, name, [])
        if name == THROWN and names.named_dice:
            dice = (f"{names.constant(die)}: {self.state(die)}" for die in names.named_dice)
            return f"sized(FrozenMap({{{', '.join(dice)}}}))"
        return self._unknown(node)

    def _unknown(self, node: ast.Name) -> str:
        """Refuses a name that stands for nothing, unless an earlier mistake may explain it."""
        name, names = node.id, self.names
        if name in names.excused:
            return UNREAD
        if name in FUNCTION_NAMES and name not in names.rules:
            raise self.refuse(node, f"{name} is a function", f"write {name}(...)")
        own = [*self.visible, *names.parameters, *names.scopes, *names.definitions, *names.maps]
        given = [*POSITION, "rules", PLAYERS, "others", ACTIVE, "d6"]
        hint = suggest(name, [each for each in (*own, *given) if is_name(each)])
        if name in names.rules:
            hint = f"did you mean rules.{name}?"
        elif name.lower() in _NUMBER_WORDS:
            hint = f"write a number in digits: {_NUMBER_WORDS.index(name.lower())}"
        elif name in self.parsed.loop_names():
            hint = (
                f"{name} lasts only for its `for`, and an `if` or `for` after ; starts afresh: "
                "put each statement of the loop on a line of its own, indented below the `for`"
            )
        elif names.has_nameless_throw:
            return UNREAD
        elif not hint.endswith("?"):
            hint = f"give it a starting value under `state`, or for text write '{name}' in quotes"
        raise self.refuse(node, f"nothing is called {name}", hint)

    def _definition(self, node: ast.AST, name: str, arguments: list[ast.expr]) -> str:
        parameters = self.names.definitions[name].parameters
        if len(arguments) != len(parameters):
            wanted = f"{name}({', '.join(parameters)})" if parameters else name
            message = f"{name} takes {counted(len(parameters), 'value')}, not {len(arguments)}"
            raise self.refuse(node, message, f"write {wanted}")
        try:
            state = map(self.state, self.names.reads_of(name))
        except RuleError as circle:
            raise self.refuse(node, str(circle)) from None
        return f"d_{name}({', '.join([*map(self.code, arguments), *state])})"

    def _call(self, node: ast.Call, is_weighed: bool = False) -> str:
        if not isinstance(node.func, ast.Name):
            hint = "use a function, as in count(dice, 1); to add to a list, write hand += [card]"
            raise self.refuse(node, "values have no methods to call", hint)
        name, arguments = node.func.id, node.args
        if self._is_defined(name, node):
            return self._definition(node, name, arguments)
        if name in (RUN, VALUE):
            return self._text_value(name, node)
        if not (function := FUNCTIONS.get(name)):
            if name in self.names.excused:
                return UNREAD
            if name in self.names.actions:
                hint = "give it a line of its own in a `do`, and read what it sets from the state"
                raise self.refuse(node, f"{name} is an action, and gives no value", hint)
            if name == MOVE:
                hint = "give it a line of its own in a `do`, as in move(card, market, owned)"
                raise self.refuse(node, f"{name} is a statement that takes 3 values", hint)
            known = [*self.names.actions, *FUNCTION_NAMES, MOVE, *self.names.definitions]
            hint = suggest(name, known)
            raise self.refuse(node, f"there is no function {name}", hint)
        if len(arguments) not in function.arguments:
            wanted = counted(function.arguments[0], "value")
            raise self.refuse(node, f"{name} takes {wanted}, not {len(arguments)}")
        if name == "len" and ast.unparse(node) == PLAYER_COUNT and PLAYERS not in self.visible:
            return self.state(PLAYER_COUNT)
        if name in OUTCOMES and not is_weighed:
            hint = f"for example: mean(sum(some) for some in {name}(2, d6))"
            raise self.refuse(node, f"{name} belongs after `in`, inside chance or mean", hint)
        parts = [*self._arguments(name, arguments), *self._options(name, node)]
        if name == "deck_of":
            self._check_deck(node)
        return f"f_{name}({', '.join(parts)})"

    def _options(self, name: str, call: ast.Call) -> list[str]:
        function, options = FUNCTIONS[name], {}
        for option in call.keywords:
            if not option.arg or not (function.takes_columns or option.arg in function.keywords):
                hint = suggest(option.arg or "", function.keywords)
                raise self.refuse(option, f"{name} has no option {option.arg or '**'}", hint)
            if option.arg in options:
                raise self.refuse(option, f"{option.arg} is given twice")
            match name, option.value:
                case "prizes", ast.Constant(str(ties)) if ties not in TIES:
                    raise self.refuse(option, f"ties cannot be {ties}", suggest(ties, TIES))
            options[option.arg] = self.code(option.value)
        if not (function.takes_columns and options):
            return [f"{key}={code}" for key, code in options.items()]
        pairs = (f"{self.names.constant(key)}: {code}" for key, code in options.items())
        return [f"FrozenMap({{{', '.join(pairs)}}})"]

    def _check_deck(self, call: ast.Call) -> None:
        """Makes a deck whose rows are known before play, to report a mistake at its own cell."""
        if (rows := self._known(call.args[0])) is _UNKNOWN:
            return
        wanted = {option.arg: self._known(option.value) for option in call.keywords}
        METER.used = 0
        try:
            deck_of(rows, FrozenMap(wanted))
        except RowError as mistake:
            path, texts = self._path(call.args[0]), self.names.texts
            place = texts.place_of((*path, *mistake.path)) if texts and path else None
            raise error(str(mistake), place or self.parsed.place_of(call)) from None
        except RuleError as mistake:
            raise self.refuse(call, *str(mistake).split(": ", 1)) from None

    def _path(self, node: ast.expr) -> tuple[object, ...]:
        """The keys of a known path into `rules`."""
        if isinstance(node, ast.Attribute):
            return *self._path(node.value), node.attr
        if isinstance(node, ast.Subscript):
            return *self._path(node.value), self._known(node.slice)
        return ()

    def takes_text(self, node: ast.expr, function: str) -> bool:
        """Whether this is a call of `run` or `value`, and not of a designer's own definition."""
        match node:
            case ast.Call(ast.Name(name)) if name == function and not self._is_defined(name, node):
                if len(node.args) != 1 or node.keywords:
                    hint = f"for example: {name}(rules.bonus). It sees the names of this place"
                    raise self.refuse(node, f"{name} takes 1 value, which is a text", hint)
                return True
        return False

    def _text_value(self, name: str, call: ast.Call) -> str:
        if not self.takes_text(call, VALUE):
            hint = "give it a line of its own in a `do`; to work a text out, write value(...)"
            raise self.refuse(call, f"{name} is a statement, and gives no value", hint)
        if not self.names.texts:
            hint = "give this a name under `define` in `play`, and use that name here"
            raise self.refuse(call, f"{name} can be used only in `play`", hint)
        return self.names.texts.value(self, call)

    def _arguments(self, name: str, arguments: list[ast.expr]) -> list[str]:
        if name in AVERAGES:
            return [self._cases(arguments[0])]
        if not FUNCTIONS[name].is_lazy or len(arguments) > 1:
            return list(map(self.code, arguments))
        if isinstance(items := arguments[0], ast.GeneratorExp):
            return [f"({self._items(items)})"]
        return [f"scanned({self.code(items)})"]

    def _is_defined(self, name: str, call: ast.Call) -> bool:
        """Whether a call is to the designer's own definition, which wins wherever it fits."""
        defined = None if call.keywords else self.names.definitions.get(name)
        is_builtin = name in FUNCTION_NAMES
        return bool(defined and (defined.parameters or not call.args or not is_builtin))

    def _cases(self, node: ast.expr) -> str:
        """Code for what `chance` and `mean` take: each value, with a chance for each loop."""
        if not isinstance(node, ast.ListComp | ast.GeneratorExp):
            return f"equally_likely({self.code(node)})"
        with self._loops(node.generators, is_weighed=True) as loops:
            weights = "".join(f", w{number}" for number in range(len(node.generators)))
            return f"(({self.code(node.elt)}{weights}) {loops})"

    def _weighed(self, node: ast.expr) -> str:
        """Code for the items of a loop inside `chance` or `mean`, each with its chance."""
        match node:
            case ast.Call(ast.Name(name)) if name in OUTCOMES and not self._is_defined(name, node):
                return self._call(node, is_weighed=True)
        return f"equally_likely({self.code(node)})"

    def operation(self, node: ast.BinOp | ast.AugAssign, left: str, right: ast.expr) -> str:
        kind = type(node.op)
        if kind not in _GUARDED:
            raise self.refuse(node, "this operator is not allowed", "use and, or, not, or **")
        needs_no_guard = kind in _PLAIN and isinstance(self._known(right), int)
        return (_PLAIN if needs_no_guard else _GUARDED)[kind].format(left, self.code(right))

    def _unary(self, node: ast.UnaryOp) -> str:
        if type(node.op) not in _UNARY:
            raise self.unsupported(node)
        return f"({_UNARY[type(node.op)]}{self.code(node.operand)})"

    def _boolean(self, node: ast.BoolOp) -> str:
        word = " and " if isinstance(node.op, ast.And) else " or "
        return f"({word.join(map(self.code, node.values))})"

    def _comparison(self, node: ast.Compare) -> str:
        pairs = zip(node.ops, node.comparators, strict=True)
        code = self.code(node.left)
        for operator, right in pairs:
            form = " {} scanned({})" if isinstance(operator, ast.In | ast.NotIn) else " {} {}"
            code += form.format(_COMPARISONS[type(operator)], self.code(right))
        return f"({code})"

    def _choice(self, node: ast.IfExp) -> str:
        return f"({self.code(node.body)} if {self.code(node.test)} else {self.code(node.orelse)})"

    def _list(self, node: ast.List | ast.Tuple) -> str:
        return f"sized(({''.join(f'{self.code(item)}, ' for item in node.elts)}))"

    def _map(self, node: ast.Dict) -> str:
        if None in node.keys:
            raise self.unsupported(node)
        pairs = zip(filter(None, node.keys), node.values, strict=True)
        entries = ", ".join(f"{self.code(key)}: {self.code(value)}" for key, value in pairs)
        return f"sized(FrozenMap({{{entries}}}))"

    def _list_comprehension(self, node: ast.ListComp | ast.GeneratorExp) -> str:
        return f"sized(tuple([{self._items(node)}]))"

    def _items(self, node: ast.ListComp | ast.GeneratorExp) -> str:
        with self._loops(node.generators) as loops:
            return f"{self.code(node.elt)} {loops}"

    def _map_comprehension(self, node: ast.DictComp) -> str:
        with self._loops(node.generators) as loops:
            return f"sized(FrozenMap({{{self.code(node.key)}: {self.code(node.value)} {loops}}}))"

    @contextmanager
    def _loops(self, loops: list[ast.comprehension], is_weighed: bool = False) -> Iterator[str]:
        """Code for the `for` and `if` parts, whose variables are visible inside the `with`."""
        outer, parts = set(self.visible), []
        if len(loops) > limits.PLAY_LOOPS:
            message = f"this is over the limit of {limits.PLAY_LOOPS} loops"
            raise self.refuse(loops[0].target, message)
        for number, loop in enumerate(loops):
            if loop.is_async:
                raise self.unsupported(loop.target)
            items = self._weighed(loop.iter) if is_weighed else self.code(loop.iter)
            target = self.loop_variables(loop.target)
            parts.append(f"for {target}{f', w{number}' if is_weighed else ''} in each({items})")
            parts += (f"if {self.code(test)}" for test in loop.ifs)
        yield " ".join(parts)
        self.visible = outer

    def loop_variables(self, target: ast.expr) -> str:
        """Code for the names after `for`, which become visible."""
        if isinstance(target, ast.Tuple | ast.List):
            return f"({''.join(f'{self.loop_variables(part)}, ' for part in target.elts)})"
        if not isinstance(target, ast.Name):
            raise self.refuse(target, "a name belongs after for")
        self.visible.add(target.id)
        return local(target.id)


_NODES: dict[type, Callable[[Translator, Any], str]] = {
    ast.Name: Translator._name,
    ast.Attribute: Translator._part,
    ast.Subscript: Translator._part,
    ast.Call: Translator._call,
    ast.BinOp: lambda self, node: self.operation(node, self.code(node.left), node.right),
    ast.UnaryOp: Translator._unary,
    ast.BoolOp: Translator._boolean,
    ast.Compare: Translator._comparison,
    ast.IfExp: Translator._choice,
    ast.List: Translator._list,
    ast.Tuple: Translator._list,
    ast.Dict: Translator._map,
    ast.ListComp: Translator._list_comprehension,
    ast.GeneratorExp: Translator._list_comprehension,
    ast.DictComp: Translator._map_comprehension,
}
