"""Holds a kit in memory: its layout checked, its pieces listed, and its faces drawn on demand."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Literal, Self

from boardgen.base import limits
from boardgen.base.problems import (
    InputError,
    Place,
    Problem,
    error,
    has_errors,
    in_file_order,
    suggest,
)
from boardgen.design import Design, read_design
from boardgen.draw.elements.expansion import Expander, TooMuchError
from boardgen.draw.faces import FaceDrawer
from boardgen.draw.fonts.shaper import GlyphRun, shape_text
from boardgen.draw.fonts.typeface import Typeface
from boardgen.draw.resources import Resources
from boardgen.draw.scene import Face
from boardgen.draw.text.paragraph import one_line
from boardgen.kit.checks.rule_errors import at_their_values, blank_warnings
from boardgen.kit.checks.service_sizes import offered_parts
from boardgen.kit.checks.static_checks import static_problems
from boardgen.kit.options import Options
from boardgen.kit.parts.listing import Part, list_parts, row_place
from boardgen.kit.parts.part_faces import part_faces
from boardgen.kit.placeholders.facts import Facts
from boardgen.kit.placeholders.house_rules import house_rules_warnings
from boardgen.kit.placeholders.log_sheet import log_sheet
from boardgen.kit.placeholders.scope import PageNumbers, players_names, top_scope
from boardgen.layout.error_messages import BadValueError
from boardgen.layout.files import Files
from boardgen.layout.language import missing_words, read_language, with_language
from boardgen.layout.model.layout import Component, Layout
from boardgen.layout.model.unused_keys import unused_keys
from boardgen.layout.repetition import Repeater
from boardgen.layout.sizes import Size
from boardgen.layout.templates.template import origin_of
from boardgen.layout.values import BROKEN, Scope
from boardgen.layout.yaml.tree import Map, is_given
from boardgen.press.paper import Job
from boardgen.press.services import SAFE_MARGIN, SERVICES

if TYPE_CHECKING:
    from boardgen.kit.parts.documents import Documents

Faces = tuple[Face, ...]
"""A front, and a back if there is one."""
TrialDepth = Literal["none", "quick", "thorough"]
"""How far a layout's own rules of play are tried out."""


class _Budget:
    """Refuses a component early, if its first pieces show that it will have too many elements."""

    def __init__(self, parts: list[Part], expander: Expander) -> None:
        self._expander, self._charged = expander, expander.total_work
        self._planned = Counter(part.key for part in parts)
        self._drawn: Counter[str] = Counter()
        self._spent: Counter[str] = Counter()

    def charge(self, part: Part) -> None:
        key, limit = part.key, limits.ELEMENTS_IN_A_COMPONENT
        self._drawn[key] += 1
        self._spent[key] += self._expander.total_work - self._charged
        self._charged = self._expander.total_work
        forecast = self._spent[key] * self._planned[key] / self._drawn[key]
        if self._spent[key] > limits.ELEMENTS_ON_A_FACE and forecast > limit:
            raise error(f"{key} is over the limit of {limit:,} elements", part.component.place)


def _unchecked(design: Design) -> Map:
    """The part of a layout that is still to be checked: all but a `play` that has compiled."""
    tree = design.tree.copy()
    if design.play:
        del tree["play"]
    return tree


class Kit:
    """A design's pieces, ready to draw. Mistakes gather in `problems` until `raise_errors`."""

    rows_reported = 5
    is_on_screen = False

    def __init__(self, files: Files, options: Options, trials: TrialDepth = "none") -> None:
        self.options, self.trials, self.has_failed_trials = options, trials, False
        self.problems: list[Problem] = []
        self.design = read_design(files, options.settings, self.problems)
        self.layout = Layout.model_validate(_unchecked(self.design), context=self.problems)
        if trials == "thorough" or (trials == "quick" and self.design.is_untried):
            self._try_rules(is_quick=trials == "quick")
        if self.design.rules is not None:
            self.problems += blank_warnings(self.design)
        if self.layout.broken or (self.layout.theme and self.layout.theme.broken):
            self.raise_errors()
        self._resources = Resources(self.layout, files, options.dpi)
        self.problems += house_rules_warnings(self.design)
        self.problems += static_problems(self.layout, self._resources)
        # A misspelt key is left out, and would make the keys that go with it seem unused.
        if not has_errors(self.problems):
            self.problems += unused_keys(self.layout)
        self.language = read_language(self.layout.language, self.layout.words, self.problems)
        self.problems += missing_words(self.language, self.layout.place_of("language"))
        repeater = Repeater(files, self.design.tree, self.problems)
        scope = with_language(top_scope(self.design, options), self.language)
        self.scope = scope = {"screen": self.is_on_screen, **self._facts(), **scope}
        self._expander = expander = Expander(self.layout, repeater)
        listed = list_parts(self._chosen_components(), expander, scope, self.problems)
        if options.service:
            listed = offered_parts(listed, SERVICES[options.service], self.problems)
        self._listed = self.parts = listed
        self._drawer = FaceDrawer(
            expander, self._resources, options.bleed_width, options.ink == "low"
        )
        self._drawer.safe_margin = SAFE_MARGIN if options.service else 0
        self._documents = self._read_documents(scope)
        if self._documents:
            self.parts = self.flowed(options.jobs[0]).parts
        self._drawn: dict[tuple[int, Size], Faces] = {}
        self._reported: dict[tuple[Place | None, str], set[str]] = {}

    def _try_rules(self, is_quick: bool) -> None:
        from boardgen.lab.measures.measurer import try_measures
        from boardgen.lab.trials.trial_games import try_rules

        try:
            self.problems += try_rules(self.design, is_quick=is_quick)
            if not is_quick:
                try_measures(self.design)
        except InputError as mistake:
            self.problems += mistake.problems
            self.has_failed_trials = True
            # What is printed from wrong rules would only add errors at lines that are right.
            self.design = replace(self.design, rules=None, play=None)

    def _facts(self) -> Scope:
        """The names `game` and `log_sheet`. A thorough check also tries what is not printed."""
        design, broken = self.design, dict.fromkeys(("game", "log_sheet"), BROKEN)
        given = (key for key in ("define", "examples") if is_given(design.tree, key))
        if design.rules is None or any(getattr(self.layout, key) is None for key in given):
            return broken
        players = players_names(design, self.options.players)["count"]
        try:
            facts = Facts(design, self.layout, players, self.language, self.problems)
        except InputError as mistake:
            self.problems += mistake.problems
            return broken
        if self.trials == "thorough":
            self.problems += facts.mistakes()
        game = {"game": facts.printed} if design.play or facts.printed else {}
        return {**game, "log_sheet": log_sheet(design, facts, self.language)}

    def traced(self, problems: Iterable[Problem]) -> list[Problem]:
        """These problems, with those that a value under `rules` causes moved to its line."""
        return at_their_values(problems, self.design, self.rows_reported)

    @property
    def warnings(self) -> tuple[Problem, ...]:
        return self._remarks("warning")

    @property
    def notes(self) -> tuple[Problem, ...]:
        """The remarks that need no mending, which only `check` prints."""
        return self._remarks("note")

    def _remarks(self, severity: str) -> tuple[Problem, ...]:
        resources = self._resources
        found = (*self.problems, *resources.theme_fonts.warnings.values(), *resources.remarks)
        return in_file_order(problem for problem in found if problem.severity == severity)

    @property
    def documents_name_pages(self) -> bool:
        return bool(self._documents and self._documents.name_pages)

    def flowed(self, job: Job, pages: PageNumbers | None = None) -> Self:
        """This kit with its documents flowed for one paper, on which they may be longer."""
        if not self._documents:
            return self
        if pages is None:
            pages = PageNumbers(dict.fromkeys(self.layout.components, (1,)))
        is_on_paper = self.options.format == "pdf" and not self.options.print_shop
        kit = copy(self)
        kit.parts = self._documents.flowed(self._listed, job if is_on_paper else None, pages)
        return kit

    def raise_errors(self) -> None:
        if has_errors(self.problems):
            raise InputError(*self.traced(self.problems))

    def label(self, text: str) -> tuple[GlyphRun, ...]:
        """Shape a line in the body font. Raises BadValueError if the font cannot print it."""
        fonts = self._resources.typefaces("body", False, False)
        return shape_text(one_line(" ".join(text.split())), fonts, 0, self.language.code)

    @cached_property
    def title_runs(self) -> tuple[GlyphRun, ...]:
        """The title as the footer prints it."""
        try:
            return self.label(self.design.title)
        except BadValueError as cause:
            message = f"the title cannot be printed: {cause}"
            self.problems.append(Problem(message, self.layout.place_of("title"), cause.hint))
        except InputError as mistake:
            self.problems += mistake.problems
        return ()

    @cached_property
    def caption_fonts(self) -> tuple[Typeface, ...]:
        """The fonts for a layout's own `words`. Raises InputError if they lack a letter."""
        if not self.language.own:
            return ()
        fonts, unprintable = self._resources.typefaces("body", False, False), []
        for words in self.language.given:
            try:
                shape_text(one_line(words), fonts)
            except BadValueError as cause:
                unprintable.append(Problem(str(cause), words.place, cause.hint))
        if unprintable:
            raise InputError(*self.problems, *unprintable)
        return fonts

    def draw_all(
        self, sizes: Iterable[Size], pages: PageNumbers, advance: Callable[[], None]
    ) -> Sequence[Faces]:
        """Draw every part. Its faces are kept for other papers, unless they name a page."""
        drawn, budget = [], _Budget(self.parts, self._expander)
        for part, size in zip(self.parts, sizes, strict=True):
            faces = (part.leaf.face,) if part.leaf else self._drawn.get((id(part), size))
            if not faces:
                pages.was_read = False
                faces, problems = self.draw(part, size, pages)
                budget.charge(part)
                if problems:
                    self._report(problems, part)
                if not pages.was_read:
                    self._drawn[id(part), size] = faces
            drawn.append(faces)
            advance()
        self.raise_errors()
        return drawn

    def draw(self, part: Part, size: Size, pages: PageNumbers) -> tuple[Faces, list[Problem]]:
        problems: list[Problem] = []
        scope = {"pages": pages, **part.scope}
        try:
            faces = part_faces(part, size, scope, self._drawer, problems)
        except TooMuchError as mistake:
            raise InputError(*self.traced([*self.problems, *mistake.problems])) from None
        except InputError as mistake:
            return (), [*problems, *mistake.problems]
        return faces, problems

    def _report(self, problems: list[Problem], part: Part) -> None:
        """Record a part's problems. One that many rows share is kept for the first few only."""
        row = row_place(part.scope)
        for problem in problems:
            seen = self._reported.setdefault((problem.place, problem.severity), set())
            # Rows under `rules` may share a mistake, and each is reported at its own line.
            what = problem.message + str(origin_of(problem.place))
            if what not in seen and len(seen) < self.rows_reported:
                seen.add(what)
                is_new = problem not in self.problems
                where = f" (for the row at {row.file}:{row.line})" if row and is_new else ""
                self.problems.append(replace(problem, message=problem.message + where))

    def _read_documents(self, scope: Scope) -> "Documents | None":
        if not any(part.component.document for part in self._listed):
            return None
        from boardgen.kit.parts.documents import Documents

        imprint = [one_line(" ".join(self.design.title.split()))]
        if self.design.rules is not None and self.design.has_rules:
            imprint.append(self.language.say("rules", revision=self.design.revision))
        return Documents(self._drawer, scope, " · ".join(imprint), self.problems)

    def _chosen_components(self) -> dict[str, Component]:
        components = self.layout.components
        only = [name.strip() for names in self.options.only for name in names.split(",")]
        for name in only:
            if name not in components:
                message = f"{self.design.name} has no component {name}"
                raise InputError(
                    *self.problems, Problem(message, Place("--only"), suggest(name, components))
                )
        return {key: part for key, part in components.items() if key in only or not only}
