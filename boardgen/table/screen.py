"""A layout's `screen` and `shows`, compiled against its game."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from boardgen.base.problems import InputError, Problem, error, suggest
from boardgen.engine import Game, State
from boardgen.engine.game import Evaluate
from boardgen.layout.model import screen as written
from boardgen.layout.yaml.tree import Scalar
from boardgen.table.pictures import BoardPicture, BoardSpot, Pictures
from boardgen.table.zones.plan import ZonePlan

_OWN_NAMES = ("name", "turns")
_NAMES = ("names", "history", *_OWN_NAMES)


class Readout(NamedTuple):
    """A figure that is always in view: an entry of `screen.player` or `screen.table`."""

    key: str
    label: str
    value: Evaluate
    source: str
    """The expression of `value`, as written."""
    icon: str | None = None
    text: Evaluate | None = None


class Remark(NamedTuple):
    """An entry of `screen.remarks`: words that tell what a step did."""

    when: Evaluate | None
    text: Evaluate


class MarkedBoard(NamedTuple):
    """A board with the compiled expression of each of its spots."""

    picture: BoardPicture
    spots: Sequence[tuple[BoardSpot, Evaluate]]
    is_personal: bool
    """Whether it shows a player's own values, so that each player has a copy."""
    reads: frozenset[str]
    """The names that its spots show, in a game with a map."""


class Screen:
    """The figures, prompts, remarks and boards that a game shows, ready to be evaluated.

    An entry with a mistake is left out, and adds to `problems`: the game can still be played.
    Each expression takes the values of `names`, and then any of its own, such as `value`.
    """

    def __init__(self, game: Game, players: int, pictures: Pictures | None) -> None:
        self.game, self.pictures = game, pictures
        self.problems: list[Problem] = pictures.problems if pictures else []
        taken = {*game.rules.scopes, *game.rules.functions}
        self.names = tuple(name for name in _NAMES if name not in taken)
        given = (pictures and pictures.section) or written.ScreenSection.model_construct()
        own = _public(game.rules.own)
        self.player = self._figures(given.player, own)
        self.player += self._worked_out_scores() if given.player is None else ()
        thrown = {step.throw.into for step in game.steps if step.throw}
        by_each = {step.throw.into for step in game.steps if step.throw and step.who}
        lasting = [name for name in game.rules.under("table", "round") if name not in by_each]
        shared = [*lasting, *(name for name in game.rules.under("turn") if name not in thrown)]
        self.table = self._figures(given.table, _public(shared))
        self.prompts = dict(self._prompts(given.prompts))
        self.remarks = list(self._remarks(given.remarks))
        self.boards = [self._board(board) for board in pictures.boards()] if pictures else []
        self.dice_colors = {step.throw.into: step.throw.color for step in game.steps if step.throw}
        unlisted = own * (given.player is None) + _public(shared) * (given.table is None)
        sources = {figure.source for figure in (*self.player, *self.table)}
        listed = sources.intersection(game.rules.scopes).difference(unlisted)
        self.zones = ZonePlan(game, players, pictures, unlisted, listed)

    @contextmanager
    def noting(self) -> Iterator[None]:
        """Catch a mistake in the layout, and add it to `problems`."""
        try:
            yield
        except InputError as mistake:
            self.problems += [one for one in mistake.problems if one not in self.problems]

    def _figures(
        self, given: Mapping[str, written.FigureSection] | None, plain: list[str]
    ) -> list[Readout]:
        """Compile the figures that are given. By default there is one for each `plain` name."""
        if given is None:
            return [Readout(name, in_words(name), self._state(name), name) for name in plain]
        figures = []
        for key, figure in given.items():
            with self.noting():
                source = figure.value or Scalar(key, figure.place)
                value = self.game.expression(source, self.names)
                text = figure.text and self.game.text(figure.text, (*self.names, "value"))
                icon = self.pictures.icon(figure.icon) if self.pictures and figure.icon else None
                label = str(figure.label or in_words(key))
                figures.append(Readout(key, label, value, str(source), icon, text or None))
        return figures

    def _worked_out_scores(self) -> Iterator[Readout]:
        """A figure for each definition by which an ending compares the players."""
        rules = self.game.rules
        scores = {ending.score.source: ending.score for ending in rules.endings if ending.score}
        for name in _public([name for name in scores if name in rules.functions]):
            yield Readout(name, in_words(name), _or_none(self.game.evaluator(scores[name])), name)

    def _state(self, name: str) -> Evaluate:
        return lambda state, _: self.game.value(state, name)

    def _step_names(self) -> list[str]:
        """The names of the steps. A throw of named dice has its own, and one for each kind."""
        names = (name for step in self.game.steps for name in (step.key, step.name) if name)
        return _public(list(dict.fromkeys(names)))

    def _prompts(self, given: Mapping[str, Scalar | None]) -> Iterator[tuple[str, Evaluate]]:
        """Compile the prompts. That of a pick can read the picks before it."""
        known: dict[str, tuple[str, ...]] = dict.fromkeys(self._step_names(), ())
        for move in (move for step in self.game.steps for move in step.moves.values()):
            picks = tuple(move.picks)
            known |= {f"{move.name}.{pick}": picks[:index] for index, pick in enumerate(picks)}
        for key, text in given.items():
            with self.noting():
                if text and key not in known:
                    raise error(f"there is no step or pick {key}", text.place, suggest(key, known))
                if text:
                    yield key, self.game.text(text, (*self.names, *known[key]))

    def _remarks(self, given: Mapping[str, written.RemarkSection]) -> Iterator[tuple[str, Remark]]:
        steps, names = self._step_names(), (*self.names, "before")
        for key, remark in given.items():
            with self.noting():
                if (step := remark.after or key) not in steps:
                    place = remark.place_of("after")
                    raise error(f"there is no step {step}", place, suggest(step, steps))
                if not remark.text:
                    raise error("this remark has no text", remark.place, "add text: and its words")
                when = self.game.expression(remark.when, names) if remark.when else None
                yield str(step), Remark(when, self.game.text(remark.text, names))

    def _board(self, picture: BoardPicture) -> MarkedBoard:
        spots, is_personal, reads = [], False, frozenset[str]()
        personal = {*self.game.rules.own, "seat", *_OWN_NAMES}
        for spot in picture.spots:
            with self.noting():
                spots.append((spot, self.game.expression(spot.expression, self.names)))
                if not is_personal or self.game.rules.maps:
                    reads |= (own := self.game.reads(spot.expression, self.names))
                    is_personal |= spot.kind != "pawn" and bool(personal & own)
        return MarkedBoard(picture, spots, is_personal, reads)


def _public(names: Sequence[str]) -> list[str]:
    """These names, without those that the engine keeps for itself."""
    return [name for name in names if not name.startswith("_")]


def _or_none(score: Evaluate) -> Evaluate:
    """The score, or None while it cannot be worked out: the rules only ask for it at the end."""

    def evaluate(state: State, _: object) -> object:
        with suppress(InputError):
            return score(state)
        return None

    return evaluate


def in_words(name: object) -> str:
    words = str(name).replace("_", " ")
    return words[:1].upper() + words[1:]
