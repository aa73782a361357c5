"""How one game's logs are read: in its shorthand if it has one, or in the general notation."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property

from boardgen.base.wording import counted
from boardgen.design import Design, load_design, play_of
from boardgen.engine import Event, Move, State
from boardgen.games.notation import PART, Reading, Shorthand, UnreadableError
from boardgen.games.sheets import worded
from boardgen.referee.context import Context
from boardgen.referee.general_reading import GeneralReading
from boardgen.referee.mixed_reading import MixedReading
from boardgen.referee.tokens import Tokens, words_of

_MARKED_GAP = re.compile(r"\.\.|…|^\s*\?\s*$")
_MOST_WORDS = 40
_OPENING_COLUMNS = ("opening", "comp", "competitor")


class Notation:
    """Text comes in lower case. Reading raises UnreadableError."""

    def __init__(self, design: Design) -> None:
        self.game = game = play_of(design, "judge logs by")
        self._design = design
        self._switched: dict[str, Notation] = {}
        self.is_house_ruled = bool(design.own_play)
        kind = design.helpers.shorthand if design.helpers else None
        self.shorthand: Shorthand | None = None
        if kind and kind.fits(game):
            self.shorthand = kind(game, design.rules, self.is_house_ruled)
        self._known = self.shorthand.steps if self.shorthand else {}
        self._contexts: dict[Sequence[str], Context] = {}

    def context(self, names: Sequence[str]) -> Context:
        if names not in self._contexts:
            self._contexts = {names: Context(self.game, names)}
        return self._contexts[names]

    def general(self, text: str, names: Sequence[str], is_opening: bool = False) -> GeneralReading:
        return GeneralReading(
            self.context(names), Tokens(text), () if is_opening else self.game.figures
        )

    def read(self, text: str, names: Sequence[str], is_opening: bool = False) -> Reading:
        if not self.shorthand or _MARKED_GAP.search(text):
            if is_opening and not self.game.steps[0].is_opening:
                raise UnreadableError(
                    "this game has no round lines", "Start the line with # to keep it."
                )
            return self.general(text, names, is_opening)
        if not (self.is_house_ruled or self.shorthand.lacks_moves):
            return self.shorthand.read_round(text) if is_opening else self.shorthand.read_turn(text)
        try:
            return self._mixed(self.shorthand, text, names, is_opening)
        except UnreadableError:
            # A turn that the shorthand cannot tell is written whole in the general notation.
            context = self.context(names)
            if self.is_house_ruled and all(
                word.isdigit() or word in context.known_words for word in Tokens(text).words
            ):
                return self.general(text, names, is_opening)
            raise

    @cached_property
    def _general_start(self) -> re.Pattern[str]:
        """Matches the start of a part that the shorthand has no word for."""
        known, steps = self._known, self.game.steps
        names = [
            name for step in steps for name in step.moves if name not in known.get(step.name, ())
        ]
        names += [step.name for step in steps if step.throw and step.name not in known]
        names += [
            name
            for name in self.game.figures
            if self.shorthand and name not in self.shorthand.figures
        ]
        patterns = ("[ _-]".join(map(re.escape, words_of(name))) for name in names)
        return re.compile(rf"(?:{'|'.join(patterns) or '(?!)'})(?![^\W\d])")

    def _mixed(
        self, shorthand: Shorthand, text: str, names: Sequence[str], is_opening: bool
    ) -> Reading:
        """Each half keeps the other's parts as spaces, so that columns stay true."""
        has_throws = any(step.throw and step.name not in self._known for step in self.game.steps)
        short, general = list(text), [char if char in ",|" else " " for char in text]
        for part in PART.finditer(text):
            is_throw = has_throws and part[0][0].isdigit() and not shorthand.owns(part[0], text)
            if is_throw or self._general_start.match(part[0]):
                general[part.start() : part.end()] = part[0]
                short[part.start() : part.end()] = " " * len(part[0])
        rest = self.general("".join(general), names, is_opening)
        if is_opening and not self.has_short_opening and self.game.steps[0].is_opening:
            return self.general(text, names, is_opening)
        read = shorthand.read_round if is_opening else shorthand.read_turn
        reading = read("".join(short))
        if reading.is_bare:  # Only the general search knows all that a turn can do here.
            return self.general(text, names, is_opening)
        return MixedReading(self.game, reading, rest, self._known)

    def is_turn(self, text: str) -> bool:
        """Whether some text could be a turn, as opposed to a remark."""
        with suppress(UnreadableError):
            known = self.context(()).known_words
            reading = self.read(text, ())
            words = Tokens(text).words if isinstance(reading, GeneralReading) else ()
            return all(word.isdigit() or word in known for word in words)
        return False

    @cached_property
    def has_short_opening(self) -> bool:
        return any(step.is_opening and step.name in self._known for step in self.game.steps)

    def is_short(self, state: State, event: Event) -> bool:
        """Whether the shorthand speaks for this event."""
        known = self._known.get(self.game.steps[state.step].name)
        return known is not None and (not isinstance(event, Move) or event.name in known)

    def switched(self, setting: str) -> "Notation":
        """The notation under rules with one KEY=VALUE changed. Raises InputError."""
        if setting not in self._switched:
            design = self._design
            self._switched[setting] = Notation(
                load_design(design.path, [*design.settings, setting])
            )
        return self._switched[setting]

    def confusable_words(self, names: Sequence[str]) -> Sequence[Sequence[str]]:
        """Sets of words of which a writer may have put one for another."""
        if self.shorthand:
            return self.shorthand.words
        moves = [name.lower() for step in self.game.steps for name in step.moves]
        return [moves, [text.lower() for text in self.context(names).texts[:_MOST_WORDS]]]

    def check_players(self, count: int) -> None:
        seats = self.game.seats
        if self.shorthand:
            self.shorthand.check_players(count)
        elif count not in seats:
            allowed = (
                f"{seats[0]} to {seats[-1]} players"
                if len(seats) > 1
                else counted(seats[0], "player")
            )
            raise UnreadableError(
                f"this game is for {allowed}, not {count}", "List them with commas between."
            )

    @cached_property
    def score_name(self) -> str:
        """What reports call the figure on a `result:` line."""
        sources = (ending.score.source for ending in self.game.rules.endings if ending.score)
        return self.figure_name(
            next((name for name in sources if name in self.game.figures), "score")
        )

    def figure_name(self, name: str) -> str:
        return self.shorthand.figure_names.get(name, name) if self.shorthand else name

    def sheet_lines(self, cells: Mapping[str, str], above: Mapping[str, str]) -> list[str]:
        """A row of a log sheet as lines of text.

        Cells go by the first word of their column's heading. `above` holds the latest cell that
        was filled in each column.
        """
        parts, has_rounds = dict(cells), self.game.steps[0].is_opening
        if not has_rounds:
            if not self.shorthand:
                parts.pop("round", "")
            return self._turn_line(parts)
        number = parts.pop("round", "")
        columns = [column for column in _OPENING_COLUMNS if column in parts]
        opening = ", ".join(self._cell_text(column, parts.pop(column)) for column in columns)
        # Within a round, people either leave its number and opening empty or repeat them.
        is_same = "round" in above and number in ("", above["round"])
        is_same &= all(cells[column] == above.get(column) for column in columns)
        turn = self._turn_line(parts)
        if is_same or not (opening or (number and turn)):
            return turn
        return [f"{worded(number, 'round').rstrip(': ')}: {opening}", *turn]

    def _turn_line(self, cells: Mapping[str, str]) -> list[str]:
        """A name alone is a row not yet played."""
        order = dict.fromkeys([*(self.shorthand.columns if self.shorthand else ()), *cells])
        columns = [column for column in order if column in cells and column != "player"]
        columns.sort(key=lambda column: bool(self._figure_in(column, cells[column])))
        parts = [self._cell_text(column, cells[column]) for column in columns]
        return [f"{cells.get('player', '')}: {' | '.join(parts)}"] if parts else []

    def _figure_in(self, column: str, cell: str) -> str:
        named = (name for name in self.game.figures if column in (name.lower(), words_of(name)[0]))
        return next(named, "") if cell[-1].isdigit() else ""

    def _cell_text(self, column: str, cell: str) -> str:
        """The heading stands in for a keyword."""
        if self.shorthand and column in (*self.shorthand.columns, *_OPENING_COLUMNS):
            return self.shorthand.cell_text(column, cell)
        moves = (name for step in self.game.steps for name in step.moves)
        keyword = self._figure_in(column, cell) or next(
            (name for name in moves if name.lower() == column), ""
        )
        return worded(cell, keyword.lower()) if keyword else cell
