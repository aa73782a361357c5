"""How one game's logs are read: in its shorthand if it has one, or in the general notation."""

import re
from collections.abc import Sequence
from functools import cached_property

from boardgen.base.message_words import counted
from boardgen.design import Design, play_of, with_settings
from boardgen.engine import Event, Move, Phase, State
from boardgen.interfaces.misfits import misfits
from boardgen.interfaces.reading import Fault, Reading, UnreadableError
from boardgen.interfaces.shorthand import PART, Shorthand
from boardgen.referee.notation.general.context import LineContext
from boardgen.referee.notation.general.line_words import LineWords
from boardgen.referee.notation.general.mixed_reading import MixedReading
from boardgen.referee.notation.general.tokens import words_of
from boardgen.referee.notation.general.turn_reading import GeneralReading
from boardgen.referee.notation.phase_lines import shared_phases
from boardgen.referee.notation.written_numbers import has_fractions, read_number

_MARKED_GAP = re.compile(r"\.\.|…|^\s*\?\s*$")
_MOST_WORDS = 40
_IN_GENERAL = "Or write the whole turn as in any game, starting each throw with its step's name."


class Notation:
    """Reads the lines of one design's logs. Text comes in lower case. Raises UnreadableError."""

    def __init__(self, design: Design) -> None:
        self.design, self.game = design, play_of(design, "judge logs by")
        self.has_house_rules = design.has_house_rules
        kind = design.helpers.shorthand if design.helpers else None
        self.shorthand: Shorthand | None = None
        self.shared_phases = shared_phases(self.game)
        # A shorthand tells whole turns, so it cannot tell one in which several players act.
        if kind and not self.shared_phases and not any(misfits(kind, self.game)):
            self.shorthand = kind(self.game, self.has_house_rules)
        self.short_steps = self.shorthand.steps if self.shorthand else {}
        self._context = LineContext(self.game, ())
        self._silence: GeneralReading | None = None
        self._switched: dict[str, Notation] = {}

    def context(self, names: Sequence[str]) -> LineContext:
        if names != self._context.names:
            self._context = LineContext(self.game, names)
        return self._context

    def read(self, text: str, names: Sequence[str], is_opening: bool = False) -> Reading:
        shorthand = self.shorthand
        if not shorthand or _MARKED_GAP.search(text) or (is_opening and not self.has_short_opening):
            return self.general(text, names, is_opening)
        text = self._long_figure.sub(self._without_separators, text)
        if not (self.has_house_rules or shorthand.lacks_moves):
            return shorthand.read(text, is_opening) or self.general(text, names)
        try:
            return self._mixed(shorthand, text, names, is_opening)
        except UnreadableError as mistake:
            # A turn that the shorthand cannot tell is written whole in the general notation.
            if self.has_house_rules and self._knows(text, names):
                return self.general(text, names, is_opening)
            if self.has_house_rules and any(map(self._general_start.match, PART.findall(text))):
                hints = (*mistake.fault.hints, _IN_GENERAL)
                mistake.fault = mistake.fault._replace(hints=hints)
            raise

    def general(
        self, text: str, names: Sequence[str], is_opening: bool = False, omits_names: bool = False
    ) -> GeneralReading:
        return GeneralReading(LineWords(self.context(names), text, is_opening, omits_names))

    def silence(self, names: Sequence[str]) -> GeneralReading:
        """A line with no words, which offers just the events that need none."""
        context = self.context(names)
        if not self._silence or self._silence.words.context is not context:
            self._silence = self.general("", names, is_opening=True)
            self._silence.may_have_gaps = False
        return self._silence

    def _knows(self, text: str, names: Sequence[str]) -> bool:
        context = self.context(names)
        return context.knows(context.tokens(text).words)

    def _mixed(
        self, shorthand: Shorthand, text: str, names: Sequence[str], is_opening: bool
    ) -> Reading:
        has_throws = any(
            step.throw and step.name not in self.short_steps for step in self.game.steps
        )
        # Each half keeps the other's parts as spaces, so that columns stay true.
        short, general = list(text), [char if char in ",|" else " " for char in text]
        for part in PART.finditer(text):
            is_throw = has_throws and part[0][0].isdigit() and not shorthand.owns(part[0], text)
            if is_throw or self._general_start.match(part[0]):
                general[part.start() : part.end()] = part[0]
                short[part.start() : part.end()] = " " * len(part[0])
        reading = shorthand.read("".join(short), is_opening)
        if not reading or reading.is_bare:  # Only the general search knows all that a turn can do.
            return self.general(text, names, is_opening)
        rest = self.general("".join(general), names, is_opening)
        return MixedReading(reading, rest, self.short_steps, self.design)

    @cached_property
    def _long_figure(self) -> re.Pattern[str]:
        """Matches a figure of the shorthand that has separators, such as `total 1,000`."""
        assert self.shorthand
        names = "|".join([*self.shorthand.figures, *self.shorthand.columns])
        figure = "-?[1-9][0-9]{0,2}(?:[',.][0-9]{3})+"
        return re.compile(rf"\b((?:{names})[ =:]*)({figure})(?= *(?:$|\||, *[a-z]))")

    def _without_separators(self, part: re.Match[str]) -> str:
        """Drop a figure's thousands separators, and pad it so that columns stay true."""
        figure = read_number(part[2], has_fractions(self.game), part.span(2))
        return f"{part[1]}{figure}".ljust(len(part[0])) if type(figure) is int else part[0]

    @cached_property
    def _general_start(self) -> re.Pattern[str]:
        """Matches the start of a part for which the shorthand has no word."""
        assert self.shorthand
        names = [name for name in self.game.figures if name not in self.shorthand.figures]
        for step in self.game.steps:
            names += step.moves.keys() - self.short_steps.get(step.name, {}).keys()
            if step.throw and step.name not in self.short_steps:
                names.append(step.name)
        patterns = ("[ _-]".join(map(re.escape, words_of(name))) for name in names)
        return re.compile(rf"(?:{'|'.join(patterns) or '(?!)'})(?![^\W\d])")

    @cached_property
    def has_short_opening(self) -> bool:
        return any(step.name in self.short_steps for step in self.game.rules.steps_in(Phase.ROUND))

    def is_short(self, state: State, event: Event) -> bool:
        """Whether the shorthand has words for this event."""
        known = self.short_steps.get(self.game.steps[state.step].name)
        return known is not None and (not isinstance(event, Move) or event.name in known)

    def is_turn(self, text: str) -> bool:
        """Whether some text could be a turn, as opposed to a remark."""
        try:
            reading = self.read(text, ())
        except UnreadableError:
            return False
        return not isinstance(reading, GeneralReading) or self._knows(text, ())

    def check_players(self, count: int) -> None:
        """Raises UnreadableError if the game cannot seat so many."""
        seats, hint = self.game.seats, "List them with commas between."
        if count in seats or (self.shorthand and not self.shorthand.seating_hint):
            return
        if self.shorthand and count > seats[-1]:
            hint = self.shorthand.seating_hint or hint
        fewest = f"{seats[0]} to " if len(seats) > 1 else ""
        message = f"this game is for {fewest}{counted(seats[-1], 'player')}, not {count}"
        raise UnreadableError(message, hint)

    def refuse_figure(self, name: str, figure: float) -> Fault | None:
        """Why a `set` line cannot give this figure, if it cannot."""
        boxes = self.shorthand.track_lengths.get(name) if self.shorthand else None
        if boxes is None or figure <= boxes:
            return None
        return Fault("checkpoint", f"a board has {counted(boxes, 'box', 'boxes')} for that")

    def switched(self, setting: str) -> "Notation":
        """The notation under rules with one KEY=VALUE changed. Raises InputError."""
        if setting not in self._switched:
            design = with_settings(self.design, [setting])
            self._switched[setting] = Notation(design)
        return self._switched[setting]

    def confusable_words(self, names: Sequence[str]) -> Sequence[Sequence[str]]:
        """Sets of words of which a writer may have put one for another."""
        if self.shorthand:
            return self.shorthand.words
        moves = [name.lower() for step in self.game.steps for name in step.moves]
        return [moves, [text.lower() for text in self.context(names).texts[:_MOST_WORDS]]]

    def figure_name(self, name: str) -> str:
        """What reports call a figure."""
        return self.shorthand.figures.get(name, name) if self.shorthand else name
