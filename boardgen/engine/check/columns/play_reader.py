"""Takes each expression of `play` to the points-to analysis, until nothing more is learnt.

It runs before `play` is checked, so it passes over what it cannot read. Under a key that it does
not know, it takes every text for an expression.
"""

from contextlib import suppress

from boardgen.base.problems import InputError, Place
from boardgen.engine.check.columns.abstract_values import ANY_TEXT, Values, of_rules
from boardgen.engine.check.columns.calls import CallsFollowed
from boardgen.engine.check.columns.points_to import Locals, Mode
from boardgen.engine.check.columns.word_uses import WordUses
from boardgen.engine.check.expression_reader import is_formula
from boardgen.engine.language.names import ONE_PLAYER, THROWN, signature
from boardgen.engine.language.syntax import Parsed
from boardgen.layout.model.play import STEP_KEYS
from boardgen.layout.yaml.tree import Map, Node, Scalar, Seq, is_given

_MOST_PASSES = 40
_MOST_TEXTS = 300_000
"""In all passes together."""
_OF_SECTIONS = {*STEP_KEYS, "actions", "choose", "require", "then", "endings"}
"""The keys of maps whose own keys are the designer's names."""
_MAP_COLUMNS = frozenset({"kind", "from", "to", "length"})
_WORDING = ("label", "because")


class ColumnsRead:
    """What `play` asks of each spreadsheet under `rules`."""

    def __init__(self, play: Map, rules: Map) -> None:
        self._flow = flow = CallsFollowed()
        self._parsed: dict[tuple[int, Mode], Parsed | None] = {}
        self._texts_followed = 0
        flow.names["rules"], self.sheets = of_rules(rules)
        for name in ONE_PLAYER:
            flow.names[name] = {flow.player}
        for name in ("players", "others"):
            flow.names[name] = flow.box("players", {flow.player})
        for _ in range(_MOST_PASSES):
            flow.has_grown = False
            self._whole_play(play)
            if not flow.has_grown or self._texts_followed > _MOST_TEXTS:
                break
        for rows in self.sheets:
            rows.is_read_whole |= flow.has_grown
        self.requests = [] if flow.has_grown else list(flow.requests.values())
        self.optional_keys = flow.optional_keys
        self.word_uses = WordUses() if flow.has_grown else flow.word_uses

    def _definitions(self, play: Map) -> None:
        flow = self._flow
        for key in _entries(play.get("actions")):
            if head := signature(key):
                flow.parameters[head[0]] = list(head[1])
        defined = [(signature(key), body) for key, body in _entries(play.get("define")).items()]
        for head, body in defined:
            if head:
                flow.parameters[head[0]] = [(name, id(body)) for name in head[1]]
        for head, body in defined:
            if head:
                scope = frozenset((name, id(body)) for name in head[1])
                flow.add(flow.names[head[0]], self._value(body, scope))

    def _whole_play(self, play: Map) -> None:
        flow = self._flow
        self._definitions(play)
        for names in _entries(play.get("state")).values():
            for name, start in _entries(names).items():
                flow.add(flow.names[name], self._value(start))
        for name, section in _entries(play.get("maps")).items():
            self._map(name, _entries(section))
        for key, node in play.items():
            if key not in ("state", "define", "maps", "bots"):
                self._entry(key, node)
        for text, mode, scope in list(flow.texts):
            flow.add(flow.names[mode, text], self._text(text, mode, scope, is_cell=True))

    def _map(self, name: str, section: dict[str, Node]) -> None:
        """A map's `data` gives the rows that its keys name. It reads some columns by itself."""
        flow = self._flow
        rows = flow.rows_of(Values().union(*map(self._value, section.values())))
        kinds = flow.part(rows, {_MAP_COLUMNS}, is_fixed=True)
        data = flow.box(("data", name), rows | {ANY_TEXT}, {ANY_TEXT})
        flow.add(flow.names[name], flow.box(("map", name), {ANY_TEXT}, {ANY_TEXT}))
        flow.add(flow.container(("map", name), is_map=True).fields["data"], data | kinds)

    def _section(self, node: Node) -> None:
        if isinstance(node, Map):
            for key, part in node.items():
                self._entry(key, part)
        elif isinstance(node, Seq):
            for item in node:
                self._section(item)
        else:
            self._value(node)

    def _entry(self, key: str, node: Node) -> None:
        flow = self._flow
        if key == "do" and not isinstance(node, Map):
            for text in node if isinstance(node, Seq) else [node]:
                if isinstance(text, Scalar):
                    self._text(text, "exec")
        elif key == "pick":
            for name, options in _entries(node).items():
                flow.add(flow.names[name], flow.items(self._value(options)))
        elif key in _OF_SECTIONS and isinstance(node, Map):
            for part in node.values():
                self._section(part)
        elif key not in _WORDING or not isinstance(node, Scalar):
            for throw in node if isinstance(node, Seq) else [node]:
                if key in ("roll", "draw") and isinstance(throw, Map):
                    self._throw(throw, is_named=isinstance(node, Seq))
            self._section(node)

    def _throw(self, throw: Map, is_named: bool) -> None:
        flow = self._flow
        lists = (throw[key] for key in ("faces", "keep", "from", "refill", "top") if key in throw)
        thrown = flow.items(Values().union(*map(self._value, lists)))
        several = flow.box(id(throw), thrown)
        into = several if is_given(throw, "count") else thrown | several
        if is_named and isinstance(die := throw.get("into"), Scalar):
            flow.add(flow.names[THROWN], flow.box(THROWN, into, {frozenset({die})}))
        for key, values in (("into", into), ("add_to", several), ("from", several)):
            if isinstance(name := throw.get(key), Scalar) and (target := self._parse(name, "eval")):
                flow.store(target, values)

    def _value(self, node: Node, scope: Locals = frozenset(), is_item: bool = False) -> Values:
        """What an expression, or a YAML list or map, may give."""
        if isinstance(node, Scalar):
            is_word = is_item and not is_formula(node)
            return {frozenset({node})} if is_word else self._text(node, "eval", scope)
        parts = node.values() if isinstance(node, Map) else node
        values = Values().union(*(self._value(part, scope, is_item=True) for part in parts))
        keys: Values | None = {frozenset(node)} if isinstance(node, Map) else None
        return self._flow.box(id(node), values, keys)

    def _text(
        self, text: str, mode: Mode, scope: Locals = frozenset(), is_cell: bool = False
    ) -> Values:
        self._texts_followed += 1
        parsed = self._parse(text, mode, is_cell)
        return self._flow.follow(parsed, scope) if parsed else set()

    def _parse(self, text: str, mode: Mode, is_cell: bool = False) -> Parsed | None:
        if (key := (id(text), mode)) not in self._parsed:
            self._parsed[key] = None
            placed = text if isinstance(text, Scalar) else Scalar(text, Place(""))
            with suppress(InputError):
                self._parsed[key] = Parsed(placed, mode, is_cell)
        return self._parsed[key]


def _entries(node: Node | None) -> dict[str, Node]:
    return node if isinstance(node, Map) else {}
