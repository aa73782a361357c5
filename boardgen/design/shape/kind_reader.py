"""Reads the kinds that a shape states, such as `list of 1 to 6`, and checks their defaults."""

import re
from dataclasses import replace

from boardgen.base import limits
from boardgen.base.problems import InputError, Place, Problem, error, suggest
from boardgen.design.shape.kinds import NUMBERS, SINGLE_KINDS, ValueKind, ValueRange, fitted
from boardgen.layout.model.shape import KindSection, ShapeSection
from boardgen.layout.yaml.tree import Map, Node, Scalar, Seq

_BUILT_IN = (*SINGLE_KINDS, "anything", "list", "map")
_NUMBER = r"([+-]?[0-9][0-9,]{0,20}(?:\.[0-9]{1,17})?)"
_SPAN = re.compile(rf"(?:from )?{_NUMBER} to {_NUMBER}|{_NUMBER} or more|up to {_NUMBER}")
_RANGED = re.compile(r"(whole number |number )?((?:from |up to |[-+0-9]).*)")


class KindReader:
    """Turns the sections under `shape` into kinds."""

    def __init__(self, shape: ShapeSection) -> None:
        self._shape = shape
        self._problems: list[Problem] = []
        self._being_read: list[str] = []
        self._count = 0

    def rules(self) -> ValueKind:
        """The kind of `rules` as a whole. Raises InputError."""
        shape = self._shape
        for name in shape.kinds:
            place = shape.origin["kinds"].key_places[name]
            if name in _BUILT_IN or _RANGED.fullmatch(name):
                raise error(f"{name} has a meaning already", place, "choose another name")
            self._own_kind(name, place, 0)
        keys = self._keys(shape.rules, 0)
        if self._problems:
            raise InputError(*self._problems)
        return ValueKind("map", keys=keys, is_open=shape.other_keys is not False)

    def _keys(self, sections: dict[str, KindSection], depth: int) -> dict[str, ValueKind]:
        return {key: self._read(section, key, depth + 1) for key, section in sections.items()}

    def _read(self, section: KindSection, name: str, depth: int) -> ValueKind:
        """A kind with a mistake reads as anything, so that one run finds them all."""
        self._count += 1
        if self._count > limits.PLAY_ITEMS or depth > limits.NESTING:
            limit = f"{limits.PLAY_ITEMS:,} kinds, or {limits.NESTING} levels"
            raise error(f"written out, the shape is over the limit of {limit}", section.place)
        try:
            kind = self._refined(self._base(section, depth), section, depth)
            if kind.default is not None:
                fitted(kind.default, kind, f"the default of {name}")
        except InputError as mistake:
            if self._count > limits.PLAY_ITEMS:
                raise
            self._problems += mistake.problems
            return ValueKind()
        return kind

    def _base(self, section: KindSection, depth: int) -> ValueKind:
        if section.keys is None:
            return ValueKind() if section.kind is None else self._phrase(section.kind, depth)
        keys = self._keys(section.keys, depth)
        needs_nothing = all(key.is_optional or key.default is not None for key in keys.values())
        default = Map(section.place) if needs_nothing else None
        return ValueKind("map", keys=keys, is_open=bool(section.other_keys), default=default)

    def _refined(self, kind: ValueKind, section: KindSection, depth: int) -> ValueKind:
        """The kind with all else that its section says."""
        for key, fits, partner in (
            ("kind", section.keys is None or section.kind == "map", "no `keys`"),
            ("other_keys", section.keys is not None, "`keys`"),
            ("named_by", kind.base == "map" and kind.item, "a `map of` some kind"),
            ("length", kind.base in ("list", "map", "text", "word"), "a list, a map or a text"),
            ("optional", section.default is None, "no `default`"),
        ):
            if getattr(section, key) is not None and not fits:
                raise error(f"{key} goes with {partner}", section.origin.key_places[key])
        if length := section.length:
            exact = f"{length} to {length}" if length.isdecimal() else length
            kind = replace(kind, span=_span(exact, length.place))
        if section.named_by is not None:
            kind = replace(kind, named_by=self._phrase(section.named_by, depth))
        if section.optional or section.default is not None:
            kind = replace(kind, default=section.default, is_optional=bool(section.optional))
        return replace(kind, about=str(section.about or kind.about))

    def _phrase(self, node: Node, depth: int) -> ValueKind:
        """A kind in its short form."""
        if isinstance(node, Seq) and node and all(isinstance(word, Scalar) for word in node):
            return ValueKind("choice", choices=tuple(map(str, node)))
        if not isinstance(node, Scalar) or depth > limits.NESTING:
            hint = "write a kind such as whole number, or a choice of words such as [keep, freeze]"
            raise error("this is not a kind", node.place, hint)
        text = " ".join(node.split())
        holder, has_item, item = text.partition(" of ")
        if text in self._shape.kinds:
            return self._own_kind(text, node.place, depth)
        if holder in ("list", "map"):
            inner = Scalar(item if has_item else "anything", node.place)
            return ValueKind(holder, item=self._phrase(inner, depth + 1))
        if text in _BUILT_IN:
            return ValueKind(text)
        if ranged := _RANGED.fullmatch(text):
            base = (ranged[1] or NUMBERS["." in text]).strip()
            return ValueKind(base, _span(ranged[2], node.place))
        hint = suggest(text, [*self._shape.kinds, *_BUILT_IN, "1 to 6", "list of text"])
        raise error(f"there is no kind {text}", node.place, hint)

    def _own_kind(self, name: str, place: Place, depth: int) -> ValueKind:
        if name in (chain := self._being_read):
            raise error(f"the kind {name} holds itself", place, "a kind can only hold other kinds")
        chain.append(name)
        kind = self._read(self._shape.kinds[name], name, depth + 1)
        chain.pop()
        return kind


def _span(text: str, place: Place) -> ValueRange:
    if not (found := _SPAN.fullmatch(text)):
        raise error(f"{text} is not a range", place, "write 1 to 6, 1 or more, or up to 6")
    ends = {"low": found[1] or found[3], "high": found[2] or found[4]}
    digits = {end: number.replace(",", "") for end, number in ends.items() if number}
    span = ValueRange(**{end: float(n) if "." in n else int(n) for end, n in digits.items()})
    if span.low > span.high:
        raise error(f"nothing is {span}", place, "put the lower number first")
    return span
