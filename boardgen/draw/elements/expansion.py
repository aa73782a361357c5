"""Applies `each`, `when`, placeholders, styles and fragments, to give the elements to draw."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from boardgen.base import limits
from boardgen.base.problems import InputError, Problem, error, suggest
from boardgen.layout.language import with_language
from boardgen.layout.model.element import CONTENT, Element
from boardgen.layout.model.element_inputs import ElementInputs
from boardgen.layout.model.layout import Layout
from boardgen.layout.repetition import Repeater
from boardgen.layout.values import AlreadyReportedError, Scope
from boardgen.layout.yaml.tree import Scalar

T = TypeVar("T")
Instance = tuple[Element, Scope]
_PASSED = "\0content"


class TooMuchError(InputError):
    """A limit was passed, so going on to look for more mistakes would only waste time."""


def report(mistake: InputError | AlreadyReportedError, problems: list[Problem]) -> None:
    """Add a mistake to `problems` so that drawing can go on, unless it is a passed limit."""
    if isinstance(mistake, TooMuchError):
        raise mistake
    if isinstance(mistake, InputError):
        problems += mistake.problems


class Expander:
    """Expands elements, gathers their mistakes, and holds each face to the limits."""

    def __init__(self, layout: Layout, repeater: Repeater) -> None:
        self.layout, self.repeater = layout, repeater
        self.inputs = ElementInputs(layout)
        self.problems: list[Problem] = []
        self._work = 0
        self.total_work = 0
        """The number of elements so far, on all faces."""

    def start_face(self, problems: list[Problem]) -> None:
        self.problems, self._work = problems, 0

    def expand(self, elements: Sequence[Element], scope: Scope, depth: int) -> Iterator[Instance]:
        for element in elements:
            if element.broken:
                continue
            try:
                self.spend(element, depth, _repeats(element, self.repeater, scope))
                outer = with_language(scope, element.language) if element.language else scope
                for inner in self.repeater.scopes(element, outer):
                    yield from self._unfold(self._styled(element.bound(inner), inner), inner, depth)
            except (InputError, AlreadyReportedError) as mistake:
                report(mistake, self.problems)

    def spend(self, element: Element, depth: int, elements: int) -> None:
        """Count elements and depth against the face's limits, or raise TooMuchError."""
        self._work += elements
        self.total_work += elements
        if depth > limits.NESTING:
            message = f"elements are nested past the limit of {limits.NESTING} here"
            raise TooMuchError(Problem(message, element.place, "does a fragment use itself?"))
        if self._work > limits.ELEMENTS_ON_A_FACE:
            message = f"this face is over the limit of {limits.ELEMENTS_ON_A_FACE:,} elements"
            raise TooMuchError(Problem(message, element.place))

    def _styled(self, element: Element, scope: Scope) -> Element:
        if not element.style:
            return element
        settings: dict[str, object] = {}
        for name in element.style:
            settings |= _named("style", name, self.layout.styles).bound(scope).settings()
        return element.model_copy(update=settings | element.settings())

    def _unfold(self, element: Element, scope: Scope, depth: int) -> Iterator[Instance]:
        """Replace an element that has `use` with its fragment, or with the passed content."""
        if element.language:  # By now it may have come from a style or a placeholder.
            scope = with_language(scope, element.language)
        if "use" not in element.kinds:
            yield element, scope
            return
        if element.use == CONTENT:
            passed = scope.get(_PASSED)
            inside, scope = passed if isinstance(passed, tuple) else ((), scope)
        elif element.use:
            inside = (_named("fragment", element.use, self.layout.fragments),)
            scope = {**scope, _PASSED: (element.content or (), scope)}
        else:
            return
        overrides = element.settings()
        if element.shows:
            overrides["shows"] = element.shows.bound(scope).model_copy(update={"deferred": None})
        for part, inner in self.expand(inside, scope, depth + 1):
            yield part.model_copy(update=overrides) if overrides else part, inner


def _repeats(element: Element, repeater: Repeater, scope: Scope) -> int:
    return 1 if element.each is None else max(1, len(repeater.items(element, scope)))


def _named(kind: str, name: Scalar, known: Mapping[str, T]) -> T:
    if name not in known:
        hint = suggest(name, known) or f"define it under {kind}s"
        raise error(f"there is no {kind} {name}", name.place, hint)
    return known[name]
