"""Defines the base of every model, which knows its lines and reads on past a mistake."""

import difflib
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, ClassVar, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from boardgen.base.problems import InputError, Place, Problem, error
from boardgen.layout.error_messages import BadValueError, explain, keys_of
from boardgen.layout.model.fields import ReadWith
from boardgen.layout.templates.template import Recipe, has_placeholder
from boardgen.layout.values import Scope
from boardgen.layout.yaml.tree import Map, Node, Null, locate

Hidden = SkipJsonSchema[Annotated[Any, Field(exclude=True)]]


class Section(BaseModel):
    """A map of keys in a layout. Validate it with `context=problems`, a list for its mistakes.

    A key with a mistake is left out, so that the rest can be checked in the same run.
    """

    model_config = ConfigDict(
        frozen=True, extra="forbid", arbitrary_types_allowed=True, defer_build=True
    )
    BINDABLE: ClassVar[frozenset[str]] = frozenset()
    """Keys whose values may hold placeholders."""
    ESSENTIAL: ClassVar[frozenset[str]] = frozenset()
    """Keys without which the others would only give false errors."""
    SHORT_FOR: ClassVar[str] = ""
    """The key that takes a value that is written in place of the whole map."""
    MISPLACED: ClassVar[dict[str, str]] = {}
    """Keys that people try here, each with a hint on how to say what they mean."""

    # The aliases are keys that no file can hold.
    origin: Hidden = Field(None, alias="\0origin")  # The node that it was read from.
    deferred: Hidden = Field(None, alias="\0deferred")  # The keys that `bound` has yet to fill.
    broken: Hidden = Field(False, alias="\0broken")  # Whether an essential key has a mistake.

    @property
    def place(self) -> Place:
        return locate(self.origin, ())

    def place_of(self, *path: str | int) -> Place:
        return locate(self.origin, path)

    def bound(self, scope: Scope) -> Self:
        """A copy with the placeholders filled in. An empty result leaves its key unset."""
        if not self.deferred:
            return self
        update = {}
        for key, recipe in self.deferred.items():
            if (value := recipe.setting(scope)) != "":
                try:
                    update[key] = _parser(type(self), key)(value)
                except BadValueError as cause:
                    raise error(str(cause), recipe.filled_place(scope), cause.hint) from None
        return self.model_copy(update=update)

    @classmethod
    def spelled_out(cls, node: Node) -> Node:
        """The full form of a short one."""
        return Map.of(cls.SHORT_FOR, node) if cls.SHORT_FOR and not isinstance(node, Map) else node

    @model_validator(mode="wrap")
    @classmethod
    def _read(
        cls, data: Node, handler: ModelWrapValidatorHandler[Self], info: ValidationInfo
    ) -> Self:
        node, problems = cls.spelled_out(data), info.context
        assert isinstance(problems, list)
        if not isinstance(node, Map):
            hint = f"write keys with values, such as {keys_of(cls)[0]}:"
            problems.append(Problem("a map of keys belongs here", node.place, hint))
            return handler({"\0origin": node, "\0broken": True})
        given, deferred, refused = cls._sort_keys(node, problems)
        hidden = {"\0origin": node, "\0deferred": deferred}
        while True:
            try:
                return handler({**given, **hidden, "\0broken": bool(refused & cls.ESSENTIAL)})
            except ValidationError as failure:
                problems += explain(failure, node, cls)
                refused |= _drop_refused(given, failure, keys_of(cls))

    @classmethod
    def _sort_keys(
        cls, node: Map, problems: list[Problem]
    ) -> tuple[dict[str, Node], dict[str, Recipe], set[str]]:
        """Split keys into those to read now, those with placeholders, and those with errors."""
        given, deferred, refused = {}, {}, set()
        for key, value in node.items():
            if key in cls.BINDABLE and has_placeholder(value):
                try:
                    deferred[key] = Recipe(value)
                except InputError as mistake:
                    problems += mistake.problems
                    refused.add(key)
            elif key in cls.MISPLACED:
                message = f"{key} does not belong here"
                problems.append(Problem(message, node.key_places[key], cls.MISPLACED[key]))
            elif not (isinstance(value, Null) and key in keys_of(cls)):
                given[key] = value
        return given, deferred, refused


def _drop_refused(given: dict[str, Node], failure: ValidationError, known: list[str]) -> set[str]:
    """Take the bad keys out of `given`, and name them along with any they were meant to be."""
    refused = {str(detail["loc"][0]) for detail in failure.errors()}
    for key in refused:
        del given[key]
    meant = (difflib.get_close_matches(key, known, 1) for key in refused)
    return {key for keys in meant for key in keys}


@cache
def _parser(model: type[BaseModel], key: str) -> Callable[..., object]:
    metadata = model.model_fields[key].metadata
    return next(item.read for item in metadata if isinstance(item, ReadWith))
