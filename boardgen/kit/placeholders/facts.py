"""What a layout reads as `{game.…}`: its definitions, its examples and the constants of `play`."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from boardgen.base.problems import InputError, Place, Problem, error
from boardgen.design import Design, play_of
from boardgen.design.variants import base_of
from boardgen.engine import Game, State
from boardgen.engine.check.value_sources import frozen_rules
from boardgen.engine.formulas import Formulas
from boardgen.engine.language.names import check_name
from boardgen.engine.language.values import FrozenMap
from boardgen.kit.placeholders.lazy_map import LazyMap
from boardgen.layout.language import Language
from boardgen.layout.model.facts import ExampleSection
from boardgen.layout.model.layout import Layout
from boardgen.layout.values import NoValueError
from boardgen.layout.yaml.source import merged
from boardgen.layout.yaml.tree import Map, Scalar, locate


class Facts:
    """Works out each fact when it is first printed. A mistake is an InputError at its line."""

    def __init__(
        self,
        design: Design,
        layout: Layout,
        players: int,
        language: Language,
        remarks: list[Problem],
    ) -> None:
        """The state is that at the start of a game for `players`. Warnings go to `remarks`."""
        self._design, self._layout, self._players = design, layout, players
        self._language, self._remarks = language, remarks
        self._examples = examples = layout.examples or {}
        self._pending: list[tuple[str, State | None]] = []
        game, define = design.play, design.tree.get("define")
        values = game.values if game else frozen_rules(design.rules or Map(design.tree.place))
        define = define if isinstance(define, Map) else None
        self._formulas = formulas = Formulas(values, define, game.rules if game else None, language)
        self._places = {name: entry.body.place for name, entry in formulas.own.items()}
        for name in examples:
            check_name(name, place := locate(design.tree, ("examples", name)))
            if name in formulas.own:
                raise error(f"{name} is under define already", place, "choose another name")
            self._places[name] = place
            formulas.provide(name, partial(self._known, name), place)
        self._own = [name for name, entry in formulas.own.items() if not entry.parameters]
        functions = game.rules.functions if game else {}
        self._of_play = {
            name: body
            for name, (parameters, body) in functions.items()
            if not parameters and name not in (*formulas.own, *examples)
        }
        constants = (name for name, body in self._of_play.items() if not body.reads)
        names = [*constants, *self._own, *examples]
        self._values = LazyMap(names, self._value)
        self.printed = LazyMap(names, self._printed)
        """The value of `{game}`."""

    def mistakes(self) -> list[Problem]:
        """Finds the mistakes in this layout's own definitions and examples, printed or not."""
        found: list[Problem] = []
        for name in (name for name, place in self._places.items() if self._is_own(place)):
            try:
                entry = self._formulas.definition(name)
                if not (entry.parameters or entry.body.reads):
                    self.printed[name]
            except InputError as mistake:
                found += mistake.problems
        return found

    def named_example(self, name: str) -> Any:
        """The example of this name, or None if the layout has none."""
        return self.printed[name] if name in self._examples else None

    def example(self, section: ExampleSection) -> FrozenMap:
        """Plays an example, and gives what placeholders can read of it."""
        from boardgen.kit.placeholders.example_data import example_data
        from boardgen.kit.placeholders.example_turns import ExamplePlayer

        if section.when and not self._formulas.expression(section.when)(state=self._start):
            return FrozenMap()
        remarks = self._remarks if section.wishes and self._is_own(section.wishes.place) else None
        player = ExamplePlayer(self._design, section, self._formulas, remarks)
        return example_data(play_of(self._design), player.names, player.turns(), self._moment)

    def _is_own(self, place: Place) -> bool:
        """Whether a line was written for these very rules, and not for a base that they change."""
        design = self._design
        return not design.settings and design.files.whole_of(place.file) == design.path

    def _known(self, name: str) -> object:
        return self._values[name]

    def _printed(self, name: str) -> object:
        """A fact for a placeholder. If house rules break one of the base's, they are left out."""
        try:
            return self._values[name]
        except InputError as mistake:
            if name in self._of_play:
                raise NoValueError(*mistake.problems) from None
            cause = mistake.problems[0]
            with suppress(InputError):
                if self._design.changes_play and not self._is_own(self._places[name]):
                    value = self._without_house_rules._values[name]
                    message = f"game.{name} is worked out without the house rules: {cause.message}"
                    hint = "redefine it, or the example that it uses, to suit them"
                    self._remarks.append(Problem(message, cause.place, hint, "warning"))
                    return value
            raise

    @cached_property
    def _without_house_rules(self) -> "Facts":
        design, tree = self._design, self._design.tree.copy()
        tree["play"] = merged(base_of("play", design.layers, design.files), [])["play"]
        game = Game(tree["play"], play_of(design).values, play_of(design).written)
        players = min(max(self._players, game.seats[0]), game.seats[-1])
        base = replace(design, tree=tree, play=game)
        return Facts(base, self._layout, players, self._language, [])

    @cached_property
    def _start(self) -> State | None:
        return self._design.play.start(self._players) if self._design.play else None

    def _value(self, name: str, state: State | None = None) -> Any:
        """A definition or an example. With no state, that at the start of a game is used."""
        section = self._examples.get(name)
        place = self._formulas.definition(name).body.place
        if (name, state) in self._pending:
            raise error(f"{name} is needed to work itself out", place)
        self._pending.append((name, state))
        try:
            if section:
                return self.example(section)
            return self._formulas.expression(Scalar(name, place))(state=state or self._start)
        finally:
            self._pending.pop()

    def _moment(self, state: State) -> LazyMap:
        """One moment of an example: the names in `state`, and the definitions as they then are."""
        game = play_of(self._design)
        scopes = game.rules.scopes
        return LazyMap(
            [name for name in (*scopes, *self._of_play, *self._own) if not name.startswith("_")],
            lambda name: game.value(state, name) if name in scopes else self._value(name, state),
        )
