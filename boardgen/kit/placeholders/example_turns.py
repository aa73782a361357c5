"""Plays the turns of a worked example: as they were typed, or by a bot that follows wishes."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import cycle, islice, takewhile
from operator import eq
from random import Random
from typing import TYPE_CHECKING

from boardgen.base import limits
from boardgen.base.problems import InputError, Problem, error, suggest
from boardgen.design import Design, play_of
from boardgen.engine import Event, Game, Move, Phase, State, Throw, Turn
from boardgen.engine.formulas import Formulas
from boardgen.engine.language.meter import METER
from boardgen.engine.language.values import in_order, shown
from boardgen.engine.state import BETWEEN, Faces
from boardgen.kit.placeholders.example_data import main_phase, with_names
from boardgen.layout.model.facts import ExampleSection, WishSection
from boardgen.layout.yaml.tree import Map, Node, Null, Scalar, Seq
from boardgen.referee.log_writer import turn_line

if TYPE_CHECKING:
    from boardgen.bots import Bot

Written = list[tuple[Turn, str]]
"""Turns and other phases, each with its lines in a log."""
Wishes = dict[str, list[WishSection]]
"""By step: what should happen the first time that it comes in a turn, the second, and so on."""

_NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")
_CLOSING = (Phase.ROUND_END, Phase.FINAL)
_SEEDS_TRIED = 16
_OUTCOMES_TRIED = 2_000
LONGEST_LINE = 90
"""A log sheet has room for this many characters."""


def player_names(game: Game, given: Sequence[str] = ()) -> list[str]:
    """The names that are given, or ours: as many as a lone number says, or else two or so."""
    count = 2 if 2 in game.seats else game.seats[0]
    if len(given) == 1 and re.fullmatch("[0-9]{1,3}", given[0]):
        count = int(given[0])
    elif given:
        return list(map(str, given))
    return [*_NAMES, *(f"P{seat + 1}" for seat in range(len(_NAMES), count))][:count]


class ExamplePlayer:
    """Plays one example through the engine, so that it is legal under any values and rules."""

    def __init__(
        self,
        design: Design,
        section: ExampleSection,
        formulas: Formulas,
        remarks: list[Problem] | None,
    ) -> None:
        """`remarks` takes a warning for each wish that fails. It is None for a base's example."""
        self._design, self._section, self._formulas = design, section, formulas
        self._game, self._remarks = play_of(design, "play an example of"), remarks
        self._most_work = METER.heavy_work + limits.SIMULATED_WORK
        self.names = player_names(self._game, section.players or ())
        if len(self.names) not in (seats := self._game.seats):
            message = f"the game is for {seats[0]} to {seats[-1]} players, not {len(self.names)}"
            raise error(message, section.place_of("players"))
        if len({name.casefold() for name in self.names}) < len(self.names):
            raise error("two players have one name", section.place_of("players"))

    def turns(self) -> Written:
        section = self._section
        if section.log is not None:
            return self._typed(section.log)
        if section.wishes is not None or section.seed is not None:
            return self._played(section.seed or 0)
        return max(map(self._played, range(_SEEDS_TRIED)), key=self._merit)

    def _typed(self, text: Scalar) -> Written:
        from boardgen.kit.placeholders.typed_example import refereed

        for key in ("turns", "wishes", "bot", "seed"):
            if getattr(self._section, key) is not None:
                message = f"{key} is for turns that bots play, but these are typed under log"
                raise error(message, self._section.place_of(key), "keep one of the two")
        return refereed(self._design, self.names, text)

    def _played(self, seed: int) -> Written:
        section, random = self._section, Random(seed)
        wished = self._wishes(section.wishes)
        start, turns = self._game.start(len(self.names)), list[Turn]()
        for number in range(section.turns or max(1, len(wished))):
            wishes = wished[number] if number < len(wished) else None
            turns += self._phases(turns[-1].after if turns else start, wishes, random)
        for wish in (wish for wishes in wished for left in wishes.values() for wish in left):
            self._warn("the example never gets to this wish", wish)
        return [(turn, turn_line(self._design, self.names, turn)) for turn in turns]

    def _phases(self, state: State, wishes: Wishes | None, random: Random) -> list[Turn]:
        """One turn, with the phases that lead up to it and those that close its round or game."""
        game, phases, has_turn = self._game, list[Turn](), False
        while state.step == BETWEEN and not (has_turn and game.due(state).phase not in _CLOSING):
            if len(phases) > limits.EXAMPLE_TURNS:
                raise error("nobody gets a turn in this example", self._section.place)
            phases.append(phase := self._turn(state, wishes, random))
            state, has_turn = phase.after, has_turn or phase.phase is main_phase(game)
        return phases

    def _wishes(self, node: Node | None) -> list[Wishes]:
        if node is None:
            return []
        if not (isinstance(node, Seq) and all(isinstance(turn, Map | Null) for turn in node)):
            hint = "for example: wishes: [{throw: 6 6, decide: [roll, hold]}]"
            raise error("wishes are a list with a map of steps for each turn", node.place, hint)
        steps, problems = [s.name for s in self._game.steps if s.throw or s.moves], list[Problem]()
        found: list[Wishes] = [{} for _ in node]
        for wishes, turn in zip(found, node, strict=True):
            for step, given in turn.items() if isinstance(turn, Map) else ():
                items = given if isinstance(given, Seq) else [given]
                wishes[step] = [WishSection.model_validate(i, context=problems) for i in items]
                if step not in steps and self._remarks is not None:
                    message = f"no step called {step} has a throw or a choice"
                    problems.append(Problem(message, given.place, suggest(step, steps)))
        if problems:
            raise InputError(*problems)
        return found

    def _turn(self, before: State, wishes: Wishes | None, random: Random) -> Turn:
        game, due = self._game, self._game.due(before)
        state, events = game.apply(before, None), list[tuple[State, Event]]()
        while state.step >= 0:
            if len(events) > limits.EXAMPLE_EVENTS or METER.heavy_work > self._most_work:
                message = "this turn goes on too long for an example"
                raise error(message, self._section.place, "wish for a move that ends it")
            left = (wishes or {}).get(game.step_name(state))
            event = self._granted(state, left.pop(0), random) if left else None
            if event is None:
                event = self._unwished(state, random, is_steered=wishes is not None)
            events.append((state, event))
            state = game.apply(state, event)
        return Turn(due.seat, due.phase, before, events, state)

    def _unwished(self, state: State, random: Random, is_steered: bool) -> Event:
        """The event where no wish applies. A turn with wishes takes the plainest move."""
        game, step = self._game, self._game.steps[state.step]
        if step.throw:
            return game.throw(state).sample(random.random)
        if is_steered and not self._section.bot:
            return max(game.moves(state), key=lambda move: step.moves[move.name].is_unwritten)
        return self._bot.choose(state, random)

    @cached_property
    def _bot(self) -> "Bot":
        from boardgen.bots import make_bot

        # The other general bots would first spend seconds on learning the game.
        name = self._section.bot or next(iter(self._game.rules.bots), "random")
        try:
            return make_bot(self._design, name, len(self.names))
        except InputError as mistake:
            place = self._section.place_of("bot")
            placed = (replace(each, place=each.place or place) for each in mistake.problems)
            raise InputError(*placed) from None

    def _granted(self, state: State, wish: WishSection, random: Random) -> Event:
        """The legal event that is nearest to a wish and meets its condition, if there is one."""
        game = self._game
        text: str = wish.wish or ""
        if wish.wish and "{" in text:
            text = self._formulas.text(wish.wish)(state=state)
        events: Iterator[Event] = (
            _throws_like(game.throw(state), text, random)
            if game.steps[state.step].throw
            else self._moves_like(state, text)
        )
        if wish.so_that:
            holds = self._formulas.expression(wish.so_that)
            events = (e for e in events if holds(state=game.apply(state, e).acted_by(state.actor)))
        event = next(events, None)
        if event is None:
            self._warn("the rules allow nothing like this here", wish)
        elif not Counter(_words(text)) <= Counter(_words(self._text_of(event))):
            self._warn(f"this cannot be had here, so it is {self._text_of(event)}", wish)
        return event

    def _moves_like(self, state: State, text: str) -> Iterator[Event]:
        """The legal moves of the name that is wished for. Those that start alike come first."""
        words = _words(text)
        alike = {
            move: sum(takewhile(bool, map(eq, words, _words(self._text_of(move)))))
            for move in self._game.moves(state)
        }
        named = (move for move in alike if not words or alike[move] >= len(_words(move.name)))
        return iter(sorted(named, key=lambda move: -alike[move]))

    def _text_of(self, event: Event) -> str:
        if isinstance(event, Move):
            return shown((event.name, *with_names(event.picks, self.names))).strip()
        return shown(event)

    def _warn(self, message: str, wish: WishSection) -> None:
        if self._remarks is not None:
            self._remarks.append(Problem(message, wish.place, severity="warning"))

    def _merit(self, example: Written) -> tuple[int, ...]:
        """Rates an example: it should show many kinds of move in few words, and a score."""
        game = self._game
        example = list(takewhile(lambda pair: _fits_a_log_sheet(pair[1]), example))
        kinds = [[e.name if isinstance(e, Move) else "" for _, e in t.events] for t, _ in example]
        last = [turn[-1] for turn in kinds if turn]
        first = (game.value(t.after, name, t.seat) for t, _ in example for name in game.figures[:1])
        scored = sum(isinstance(figure, int) and figure > 0 for figure in first)
        length = sum(len(line) for _, line in example)
        # A first turn that is lost on a throw would teach little.
        starts_well = any(last[:1])
        return len(example), len(set().union(*kinds)), starts_well, len(set(last)), scored, -length


def _fits_a_log_sheet(text: str) -> bool:
    return all(len(line) <= LONGEST_LINE for line in text.splitlines())


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,_]+", text.casefold())


def _throws_like(throw: Throw, text: str, random: Random) -> Iterator[Faces]:
    """The faces that a text names, cut or repeated to fit; then all throws, the likeliest first."""
    faces = {shown(face).casefold(): face for face in throw.copies}
    names = "|".join(map(re.escape, sorted(faces, key=len, reverse=True)))
    named = re.findall(rf"(?<![^\s,])(?:{names})(?![^\s,])", text.casefold()) if faces else []
    if throw.allows(wished := in_order(islice(cycle(map(faces.get, named)), throw.count))):
        yield wished
    if throw.size > _OUTCOMES_TRIED:
        yield from (throw.sample(random.random) for _ in range(_OUTCOMES_TRIED))
    else:
        yield from (faces for faces, _ in sorted(throw.outcomes, key=lambda pair: -pair[1]))
