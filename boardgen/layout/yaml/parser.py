"""Parses YAML text into a tree. It reads event by event, to refuse a huge file early."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from boardgen.base import limits
from boardgen.base.problems import InputError, Place, Problem, error
from boardgen.layout.yaml.tree import Map, Node, Null, Scalar, Seq

_TOO_DEEP = f"this is nested deeper than the limit of {limits.NESTING} levels"
_NULLS = {"", "~", "null", "Null", "NULL"}
_HARMLESS_TAGS = re.compile(r"!$|tag:yaml\.org,2002:(str|int|float|bool|null|map|seq)$")
_TAB_BEFORE_NOTHING = re.compile(r"^[ \t]++(?=#|$)", re.MULTILINE)
_PASTED_INDENT = re.compile(r"^[ \xa0]*(?:-[ \xa0]+)?(?:[\w-]+:[ \xa0]+)?", re.MULTILINE)
_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_COLOUR_AS_COMMENT = re.compile(r"[ \t]*(#(?:[0-9a-fA-F]{3,4}){1,2})\s*(?:$|\s#)")
_NUMBER_AS_COMMENT = re.compile(r" #[0-9{]")
_OPENS_MAP = re.compile(r":\s*(?:#.*)?$")
_KEY_WITHOUT_COLON = re.compile(r" *\w[\w-]*+(?!:\s|:$)(?=\s*$|:|\s+[^\w:]|\s+[^:]*$)")
_NEEDS_QUOTES = re.compile(r"""(?::|^\s*-) +(?:[{*&%@`:]|[^"'{\[\s].*: |.*#\w+.*[}\]])""")


def parse_yaml(text: str, file: str, problems: list[Problem]) -> Node:
    """The tree of a YAML text. Mistakes that leave it usable go to `problems`; others raise."""
    if "\xa0" in text:
        text = _PASTED_INDENT.sub(lambda match: match[0].replace("\xa0", " "), text)
    if "\t" in text:
        text = _TAB_BEFORE_NOTHING.sub(lambda match: " " * len(match[0]), text)
    builder = _TreeBuilder(text, file, problems)
    try:
        return builder.document()
    except yaml.MarkedYAMLError as cause:
        problem = builder.syntax_problem(cause)
        # What was noted on that line is the same mistake.
        problems[:] = [p for p in problems if not _on_one_line(p, problem)]
        raise InputError(*problems, problem) from None


def _on_one_line(one: Problem, other: Problem) -> bool:
    return bool(one.place and other.place and one.place[:2] == other.place[:2])


class _TreeBuilder:
    """Builds nodes from PyYAML's events, and notes the slips that YAML would misread."""

    def __init__(self, text: str, file: str, problems: list[Problem]) -> None:
        self.file, self.problems = file, problems
        self.lines = _LINE_BREAK.split(text)
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.nodes = self.deepest = 0
        self.last_end: Any = None
        if stray := _UNPRINTABLE.search(text):
            above = _LINE_BREAK.split(text[: stray.start()])
            place = Place(file, len(above), len(above[-1]) + 1, self.lines[len(above) - 1])
            raise error(f"a control character (U+{ord(stray[0]):04X}) is here", place, "delete it")
        self.events: Iterator[Any] = yaml.parse(text, Loader=yaml.CSafeLoader)

    def place(self, mark: Any) -> Place:
        line = mark.line if mark.line < len(self.lines) else len(self.lines) - 1
        return Place._make((self.file, line + 1, mark.column + 1, self.lines[line], ""))

    def document(self) -> Node:
        documents = [
            self.node(next(self.events), 0)
            for event in self.events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        filled = [node for node in documents if node != ""]
        if len(filled) > 1:
            raise error("a second YAML document starts here", filled[1].place, "remove the ---")
        return filled[0] if filled else Null("", Place(self.file, 1, 1))

    def node(self, event: Any, depth: int) -> Node:
        place = self.place(event.start_mark)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), place, depth)
        if event.tag and not _HARMLESS_TAGS.match(event.tag):
            raise error(f"YAML tags such as {event.tag} are not read", place, "add quotes")
        nodes_before, deepest_before, self.deepest = self.nodes, self.deepest, depth
        self.count(1, depth, place)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, place)
            if self.last_end.line >= place.line:
                node.lines_below = tuple(self.lines[place.line : self.last_end.line + 1])
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Seq(place)
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                node.append(self.node(item, depth + 1))
        else:
            node = self.mapping(place, depth, event.flow_style)
        if event.anchor:
            self.anchors[event.anchor] = (node, self.nodes - nodes_before, self.deepest - depth)
        if deepest_before > self.deepest:
            self.deepest = deepest_before
        return node

    def count(self, nodes: int, depth: int, place: Place) -> None:
        self.nodes += nodes
        if depth > self.deepest:
            self.deepest = depth
        if depth > limits.NESTING:
            raise error(_TOO_DEEP, place)
        if self.nodes > limits.YAML_NODES:
            limit = f"the limit of {limits.YAML_NODES:,} values"
            raise error(f"with its aliases expanded, the file is over {limit}", place)

    def alias(self, name: str, place: Place, depth: int) -> Node:
        if name not in self.anchors:
            message = f"the alias *{name} has no anchor above it, or is recursive"
            raise error(message, place, "if this is text, add quotes")
        node, size, height = self.anchors[name]
        self.count(size, depth + height, place)
        return node

    def scalar(self, event: Any, place: Place) -> Scalar:
        end = self.last_end = event.end_mark
        if event.style:
            return Scalar(event.value, place)
        rest = self.rest_of_line() if "#" in place.source or end.line >= place.line else ""
        if not event.value and (colour := _COLOUR_AS_COMMENT.match(rest)):
            place = place._replace(column=end.column + colour.start(1) + 1)
            hint = f'add quotes: "{colour[1]}"'
            self.problems.append(Problem(f"YAML reads {colour[1]} as a comment", place, hint))
            return Scalar(colour[1], place)
        if rest and _NUMBER_AS_COMMENT.match(rest) and event.value[:1].isalpha():
            hint = "to print it, add quotes around the whole text"
            message = "YAML reads the rest of this line, from the #, as a comment"
            self.problems.append(Problem(message, self.place(end), hint, "warning"))
        return (Null if event.value in _NULLS else Scalar)(event.value, place)

    def mapping(self, place: Place, depth: int, in_braces: bool) -> Node:
        result = Map(place)
        merged: list[Node] = []
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key = self.node(event, depth + 1)
            if not isinstance(key, Scalar):
                raise error("a key must be a name", place, "if this is text, add quotes")
            is_bare = in_braces and not self.rest_of_line().lstrip().startswith(":")
            value = self.node(next(self.events), depth + 1)
            if is_bare and value == "":
                if not result:
                    return self.unquoted_placeholder(key, place, depth)
                hint = "inside { }, add quotes around text that holds a comma"
                self.problems.append(Problem(f"'{key}' has no key or value", key.place, hint))
            elif key == "<<":
                merged += value if isinstance(value, Seq) else [value]
            elif key in result:
                first = f"it is on line {result.key_places[key].line} too: keep one of them"
                self.problems.append(Problem(f"the key {key} is repeated", key.place, first))
            else:
                result.put(str(key), value, key.place)
        return _with_merged(result, merged)

    def rest_of_line(self) -> str:
        """The start of what follows the last scalar."""
        end = self.last_end
        return self.lines[min(end.line, len(self.lines) - 1)][end.column : end.column + 80]

    def unquoted_placeholder(self, name: Scalar, place: Place, depth: int) -> Scalar:
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            self.node(event, depth + 1)
        hint = f'for a placeholder, add quotes: "{{{name}}}"; for a key, add a colon and a space'
        self.problems.append(Problem(f"YAML reads {{{name}}} as a map", place, hint))
        return Null("", place)

    def syntax_problem(self, cause: yaml.MarkedYAMLError) -> Problem:
        unclosed = cause.context and re.search("flow|quoted|simple key", cause.context)
        place = self.place(cause.problem_mark or cause.context_mark)
        if "exceeded" in str(cause.problem):
            return Problem(_TOO_DEEP, place)
        if tab := re.match(r"[ -]*\t", place.source):
            place = place._replace(column=tab.end())
            return Problem("YAML does not allow a tab here", place, "indent with spaces")
        if "mapping values" in str(cause.problem) and (key := self.key_without_colon(place)):
            hint = "put a colon after the key, and a space before any value"
            return Problem("this is not valid YAML: this key lacks its colon", key, hint)
        hint = "check the indentation, and that each key has a colon and a space after it"
        if unclosed:
            place = self.place(cause.context_mark)
            hint = "check that each bracket and quote is closed, and each key has its colon"
        if _NEEDS_QUOTES.search(place.source[:500]):
            hint = "add quotes around text that starts with { or *, or holds # or a colon"
        return Problem(f"this is not valid YAML: {cause.problem}", place, hint)

    def key_without_colon(self, place: Place) -> Place | None:
        """The first key of a map, if it lacks its colon. YAML notices that only at the next key."""
        above = [
            (number, line)
            for number, line in enumerate(self.lines[: place.line - 1], 1)
            if line.strip()[:1] not in ("", "#")
        ]
        if not above or (above[1:] and not _OPENS_MAP.search(above[-2][1])):
            return None
        number, line = above[-1]
        key = _KEY_WITHOUT_COLON.match(line)
        return Place(self.file, number, key.end() + 1, line) if key else None


def _with_merged(own: Map, others: list[Node]) -> Map:
    """A map with the entries that its `<<` key brings in."""
    for other in others:
        if not isinstance(other, Map):
            raise error("<< takes a map, or a list of maps", other.place)
        for key in other:
            if key not in own:
                own.put(key, other[key], other.key_places[key])
    return own
