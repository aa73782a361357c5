"""Parses and fills text with {placeholders}, which look values up and never run code."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from boardgen.base import limits
from boardgen.base.problems import Place, error, suggest
from boardgen.layout.error_messages import BadValueError
from boardgen.layout.templates.filters import FILTERS, apply_filter, argument_count
from boardgen.layout.templates.markup import Markup, escape, unescape
from boardgen.layout.values import Scope, as_text, current_item, look_up
from boardgen.layout.yaml.tree import Map, Node, Scalar, Seq

_TOKEN = re.compile(r"[^{}]+|\{\{|\}\}|\{[^{}]*\}|[{}]")


class FilledPlace(Place):
    """The place of a placeholder, with the value that filled it, which may be the one to change."""

    value: object = None
    missing = ""
    """The key that the placeholder asks for, if `value` is a map that lacks it."""
    is_row = False
    """Whether that map is one of the items of an `each`."""

    @classmethod
    def of(cls, place: Place, value: object) -> "FilledPlace":
        filled = cls(*place)
        filled.value = value
        return filled


def origin_of(place: Place | None) -> Place | None:
    """Where the value that filled a placeholder is written, if that is in a layout."""
    value = place.value if isinstance(place, FilledPlace) else None
    return value.place if isinstance(value, Node) else None


@dataclass(frozen=True)
class _Placeholder:
    name: str
    filters: tuple[tuple[str, tuple[str, ...]], ...]

    def value(self, scope: Scope) -> object:
        has_default = bool(self.filters) and self.filters[0][0] == "default"
        value = look_up(self.name, scope, optional=has_default)
        for name, words in self.filters:
            arguments = [look_up(word[1:], scope) if word[:1] == "@" else word for word in words]
            try:
                value = apply_filter(name, value, arguments, scope)
            except OverflowError:
                raise BadValueError("this number is too large") from None
        return value


class Template:
    """A text with placeholders. Its errors are raised as InputError, at the place of the text."""

    def __init__(self, text: Scalar) -> None:
        self.place = text.place
        try:
            self._parts = _parsed(text)
        except BadValueError as cause:
            raise error(str(cause), self.place, cause.hint) from None
        sole = self._parts[0] if len(self._parts) == 1 else None
        self._sole = sole if isinstance(sole, _Placeholder) else None

    @property
    def names(self) -> Iterator[str]:
        """All the names that its placeholders look up."""
        for part in self._parts:
            if isinstance(part, _Placeholder):
                yield part.name
                words = (word for _, words in part.filters for word in words)
                yield from (word[1:] for word in words if word[:1] == "@")

    def value(self, scope: Scope) -> object:
        """What a lone placeholder names, be it a list or a map; or else the filled-in text."""
        return self._evaluate(self._sole, scope, False) if self._sole else self.markup(scope)

    def markup(self, scope: Scope) -> Markup:
        pieces, size = [], 0
        for part in self._parts:
            pieces.append(part if isinstance(part, str) else str(self._evaluate(part, scope, True)))
            size += len(pieces[-1])
            if size > limits.TEXT_CHARACTERS:
                limit = f"the limit of {limits.TEXT_CHARACTERS:,} characters"
                raise error(f"this text is over {limit}", self.place)
        return Markup("".join(pieces))

    def _evaluate(self, part: _Placeholder, scope: Scope, for_markup: bool) -> object:
        try:
            value = part.value(scope)
            return escape(as_text(value)) if for_markup else value
        except BadValueError as cause:
            place = _filled(self._place_of(part), part.name, scope)
            raise error(f"{{{part.name}}}: {cause}", place, cause.hint) from None

    def filled_place(self, scope: Scope) -> Place:
        """Where to report a result that cannot be used."""
        names = list(dict.fromkeys(self.names))
        return _filled(self.place, names[0], scope) if len(names) == 1 else self.place

    def _place_of(self, part: _Placeholder) -> Place:
        column = self.place.source.find("{" + part.name, max(0, self.place.column - 1)) + 1
        return self.place._replace(column=column) if column else self.place


def _filled(place: Place, name: str, scope: Scope) -> FilledPlace:
    if (value := look_up(name, scope, optional=True)) is not None:
        return FilledPlace.of(place, value)
    owner, _, key = name.rpartition(".")
    holder = look_up(owner, scope, optional=True) if owner else current_item(scope)
    filled = FilledPlace.of(place, holder)
    filled.missing, filled.is_row = key, holder is current_item(scope)
    return filled


class Recipe:
    """A YAML value of any shape, whose strings are templates."""

    def __init__(self, node: Node) -> None:
        self.place = node.place
        self._body: Template | list[Recipe] | dict[str, Recipe]
        if isinstance(node, Map):
            self._body = {key: Recipe(value) for key, value in node.items()}
        else:
            self._body = list(map(Recipe, node)) if isinstance(node, Seq) else Template(node)

    def value(self, scope: Scope) -> object:
        """The filled-in value with its marks kept, to be used in other text."""
        if isinstance(self._body, dict):
            return {key: part.value(scope) for key, part in self._body.items()}
        if isinstance(self._body, list):
            return [part.value(scope) for part in self._body]
        return self._body.value(scope)

    def setting(self, scope: Scope) -> object:
        """The filled-in value as plain text, as if it had been typed as a key's value."""
        if isinstance(self._body, list):
            return [part.setting(scope) for part in self._body]
        value = self.value(scope)
        return self._as_typed(value, self.filled_place(scope) if type(value) is Markup else None)

    def _as_typed(self, value: object, place: Place | None = None) -> object:
        if isinstance(value, list | tuple):
            return list(map(self._as_typed, value))
        if isinstance(value, dict):
            return value
        place = FilledPlace.of(self.place, value) if isinstance(value, Scalar) else place
        return Scalar(unescape(as_text(value)), place or self.place)

    def filled_place(self, scope: Scope) -> Place:
        """Where to report a setting that cannot be used."""
        if isinstance(self._body, Template):
            return self._body.filled_place(scope)
        places = (part.filled_place(scope) for part in self._body if isinstance(part, Recipe))
        filled = [place for place in places if isinstance(place, FilledPlace)]
        return FilledPlace.of(self.place, filled[0].value) if len(filled) == 1 else self.place


def has_placeholder(node: Node) -> bool:
    if isinstance(node, Scalar):
        return "{" in node
    return isinstance(node, Seq) and any(map(has_placeholder, node))


@lru_cache(maxsize=2048)
def _parsed(text: str) -> tuple[str | _Placeholder, ...]:
    """A text split into its placeholders and the words between them."""
    return tuple(map(_part, _TOKEN.findall(text)))


def _part(token: str) -> str | _Placeholder:
    if token in ("{", "}"):
        hint = "write {name} for a placeholder, or double a brace to print it"
        raise BadValueError(f"this {token} has no partner", hint)
    if token in ("{{", "}}"):
        return token[0]
    return _placeholder(token[1:-1]) if token.startswith("{") else token


def _placeholder(inside: str) -> _Placeholder:
    name, *calls = inside.split("|")
    if not name.strip():
        raise BadValueError("this placeholder has no name", "write {name}, or {{}} to print braces")
    return _Placeholder(name.strip(), tuple(map(_filter, calls)))


def _filter(call: str) -> tuple[str, tuple[str, ...]]:
    name, *words = call.strip().split(":")
    if name not in FILTERS:
        raise BadValueError(f"there is no filter {name}", suggest(name, FILTERS))
    wanted = argument_count(name)
    if len(words) != wanted:
        example = ":".join([name, *"AB"[:wanted]])
        raise BadValueError(f"the filter {name} has the wrong arguments", f"write |{example}")
    return name, tuple(words)
