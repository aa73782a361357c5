"""Rewords pydantic's errors for a designer, each at its place in the file."""

from collections.abc import Container, Iterator
from functools import cache
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from boardgen.base.problems import Place, Problem, nearest, suggest
from boardgen.layout.yaml.tree import Node, locate

_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "string": "text",
    "list": "a list, such as [1, 2]",
    "tuple": "a list, such as [1, 2]",
    "frozen": "a list, such as [1, 2]",
    "dict": "keys with values",
    "mapping": "keys with values",
    "model": "keys with values",
}
_BOUNDS = {
    "greater_than_equal": "at least {ge}",
    "greater_than": "more than {gt}",
    "less_than_equal": "no more than the limit of {le:,}",
    "less_than": "less than {lt:,}",
    "too_long": "a list within the limit of {max_length:,} items",
    "too_short": "a list of at least {min_length}",
    "literal_error": "{expected}",
}


class BadValueError(ValueError):
    """A value that cannot be used. If it has no place, the code that catches it adds one."""

    def __init__(self, message: str, hint: str = "", place: Place | None = None) -> None:
        super().__init__(message)
        self.hint, self.place = hint, place


@cache
def keys_of(model: type[BaseModel]) -> list[str]:
    """The keys that a user may write."""
    return [field.alias or name for name, field in model.model_fields.items() if not field.exclude]


def explain(failure: ValidationError, node: Node, model: type[BaseModel]) -> Iterator[Problem]:
    """A problem for each mistake that pydantic found in reading `node` as `model`."""
    details = failure.errors(include_url=False)
    misspelt = {
        (*detail["loc"][:-1], nearest(str(detail["loc"][-1]), _known(model, detail)))
        for detail in details
        if detail["type"] == "extra_forbidden"
    }
    # pydantic counts only the good items of a list, and so finds it too short as well.
    holders = {detail["loc"][:end] for detail in details for end in range(len(detail["loc"]))}
    excused: dict[str, Container[object]] = {"missing": misspelt, "too_short": holders}
    for detail in details:
        if detail["loc"] not in excused.get(detail["type"], ()):
            yield _problem(detail, node, model)


def _problem(detail: ErrorDetails, node: Node, model: type[BaseModel]) -> Problem:
    kind, path = detail["type"], detail["loc"]
    names = [step for step in path if isinstance(step, str) and step != "[key]"]
    key = names[-1] if names else "this"
    place = locate(node, path, at_key=kind == "extra_forbidden")
    if kind == "extra_forbidden":
        return Problem(f"unknown key {key}", place, suggest(key, _known(model, detail)))
    if kind == "missing":
        return Problem(f"{key} is missing here", place, f"add {key}: and its value")
    context = detail.get("ctx", {})
    if cause := context.get("error"):
        return Problem(
            str(cause), getattr(cause, "place", None) or place, getattr(cause, "hint", "")
        )
    if kind in _BOUNDS:
        expected = _BOUNDS[kind].format(**context).replace("'", "")
    elif (expected := _EXPECTED.get(kind.partition("_")[0], "")) == "":
        return Problem(f"{key}: {detail['msg']}", place)
    typed = detail["input"]
    found = f", not {typed[:40]}" if isinstance(typed, str) and typed else ""
    return Problem(f"{key} must be {expected}{found}", place, f"write {expected}")


def _known(model: type[BaseModel], detail: ErrorDetails) -> list[str]:
    """The keys of the model in which an unknown key was found."""
    annotation: Any = model
    for step in detail["loc"][:-1]:
        if _is_model(annotation):
            fields = {field.alias or name: field for name, field in annotation.model_fields.items()}
            if step in fields:
                annotation = _innermost_model(fields[step].annotation)
    return keys_of(annotation) if _is_model(annotation) else []


def _innermost_model(annotation: Any) -> Any:
    if _is_model(annotation):
        return annotation
    return next(filter(None, map(_innermost_model, get_args(annotation))), None)


def _is_model(annotation: Any) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, BaseModel)
