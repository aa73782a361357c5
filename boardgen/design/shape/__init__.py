"""In go a layout's `shape` and its `rules` as typed. Out come the rules, checked and completed."""

from boardgen.base.problems import InputError, Problem, error
from boardgen.design.shape.checks import failed_checks
from boardgen.design.shape.kind_reader import KindReader
from boardgen.design.shape.kinds import ValueKind, fitted
from boardgen.layout.model.shape import ShapeSection
from boardgen.layout.yaml.tree import Map, is_given, locate


class RulesShape:
    """What a layout's `rules` may hold. Raises InputError for a mistake in the shape itself."""

    def __init__(self, layout: Map) -> None:
        self._section: ShapeSection | None = None
        self.kind = ValueKind()
        """The kind of `rules` as a whole."""
        if is_given(layout, "shape"):
            problems: list[Problem] = []
            self._section = ShapeSection.model_validate(layout["shape"], context=problems)
            if problems:
                raise InputError(*problems)
            self.kind = KindReader(self._section).rules()

    def completed(self, layout: Map, problems: list[Problem]) -> Map:
        """A layout's rules with their defaults. Raises InputError; warnings go to `problems`."""
        rules = layout["rules"] if is_given(layout, "rules") else Map(locate(layout, ("game",)))
        if not isinstance(rules, Map):
            raise error("rules must be keys with values", rules.place)
        whole = fitted(rules, self.kind, "rules")
        assert isinstance(whole, Map)
        failed = list(failed_checks(self._section, whole, rules)) if self._section else []
        if any(problem.severity == "error" for problem in failed):
            raise InputError(*failed)
        problems += failed
        return whole
