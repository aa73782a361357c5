"""The session that all open pages share: its game, its log, and what each action does to them."""

import random
import secrets
from collections.abc import Sequence
from dataclasses import replace

from boardgen.base.problems import printable
from boardgen.engine import Event, Kind, Move, State
from boardgen.engine.language.values import in_order
from boardgen.table import actions
from boardgen.table.choices import Choice, PartialMove, faces_at
from boardgen.table.loaded_layout import LayoutSource, LoadedLayout
from boardgen.table.logs.log_text import LogText
from boardgen.table.logs.saved_game import SavedGame, read_back
from boardgen.table.logs.storage import LogStorage
from boardgen.table.match import (
    Correction,
    Match,
    Participant,
    RefusedError,
    TableNote,
    is_same_throw,
)
from boardgen.table.seats import checked_seats


class Session:
    """Takes the players' actions, one game after another. `view_of` tells how things stand.

    An action that is refused, or that the rules fail on, changes nothing. It is not thread-safe.
    """

    def __init__(self, layout: LayoutSource, log: LogStorage, seed: int | None = None) -> None:
        self.layout, self.log, self.loaded = layout, log, layout.loaded
        self.seats: tuple[Participant, ...] = ()
        self.match: Match | None = None
        """None while the page asks who is playing."""
        self.set_aside: tuple[LoadedLayout, Match] | None = None
        """The game that "new" left. An undo brings it back, until the next one begins."""
        self.notes: list[TableNote] = []
        self.draft: PartialMove | None = None
        """The move whose picks a player is in the middle of making."""
        self.drafted_at = ""
        """The tag of the view in which its latest pick was tapped."""
        self.wants_hint = False
        """Whether the host is to ask a bot for a move, and put it in `hint`."""
        self.hint: tuple[State, Move] | None = None
        self.fault = ""
        """Why the bots cannot go on."""
        self.welcome = ""
        """What the table is told about the game that the command opened, until someone acts."""
        self.is_resumed = False
        self.lacks_revision = False
        """The typed log names no revision, and `validate` would take other rules."""
        self.dice: actions.Dice = "real"
        self.pace: actions.Pace = "steady"
        self.id = secrets.token_hex(4)
        self._seed = secrets.token_hex(16) if seed is None else seed
        self._by_people = self._by_bots = 0
        """How often people, and bots, have acted."""
        self._text = LogText(self.loaded.design)

    @property
    def at(self) -> str:
        """A tag for the position. No tag is used twice, not even after an undo or a restart."""
        return f"{self.id}.{self._by_people}.{self._by_bots}"

    def random(self, purpose: str) -> random.Random:
        """Random numbers fixed by the seed and the position, so that an undo buys no new throw."""
        position = len(self.match.entries) if self.match else 0
        return random.Random(f"{self._seed} {self.log.games} {position} {purpose}")

    def start(self, seats: Sequence[Participant]) -> None:
        loaded = self.layout.loaded
        checked = checked_seats(seats, loaded.game.seats)
        for seat in checked:
            self.log.check_encoding(seat.name)
        match = Match(loaded.game, checked).settled()
        self.seats, self.loaded, self.notes, self.set_aside = checked, loaded, [], None
        self.is_resumed = self.lacks_revision = False
        self._text = LogText.begun(loaded.design, self.seats)
        self.log.begin(self._text)
        self._move_to(match)

    def resume(self, saved: SavedGame, seats: Sequence[Participant] = ()) -> None:
        """Go on with a saved game. A bot among `seats` takes that seat in it."""
        bots = {index for index, seat in enumerate(seats) if seat.is_bot}
        self.seats = tuple(
            Participant(name, is_bot or index in bots)
            for index, (name, is_bot) in enumerate(saved.match.seats)
        )
        self.loaded, self.match = saved.loaded, replace(saved.match, seats=self.seats)
        self.notes, self.lacks_revision = saved.notes, saved.lacks_revision
        self._text, self.is_resumed = saved.text, True

    def follow_layout(self) -> bool:
        """Take up an edited layout, and tell whether there was one. A game keeps its rules."""
        if not self.layout.refresh():
            return False
        latest = self.layout.loaded
        if not self.match or latest.plays_as(self.loaded):
            self.loaded = latest
            self.match = self.match and replace(self.match, game=latest.game)
        return True

    def _check_position(self, action: actions.Action) -> None:
        """Refuse an action from a stale page. A bot's move makes only throws and moves stale."""
        is_exact = isinstance(action, actions.ThrowAction | actions.MoveAction)
        seen, now = (at if is_exact else at.rpartition(".")[0] for at in (action.at, self.at))
        if seen != now and not isinstance(action, actions.SettingsAction):
            raise RefusedError("the game had moved on, so that tap was left out")

    def do(self, action: actions.Action) -> None:
        """Carry out an action and save the log. Raises RefusedError with the reason if not."""
        self._check_position(action)
        if isinstance(action, actions.SettingsAction):
            self.dice, self.pace = action.dice or self.dice, action.pace or self.pace
            self._save()
            return
        if action.do == "undo" and self.set_aside:
            (self.loaded, self.match), self.set_aside = self.set_aside, None
        elif isinstance(action, actions.StartAction) != (self.match is None):
            raise RefusedError("a game is under way" if self.match else "no game has begun")
        elif isinstance(action, actions.StartAction):
            self.start([Participant(seat.name, seat.bot) for seat in action.seats])
        else:
            getattr(self, f"_{action.do}")(action, self.match)
        self.welcome = ""
        self._by_people += action.do != "hint"  # With a new tag, the page would unselect its dice.

    def play_bot(self, move: Move | None) -> None:
        """Play the move that a bot has chosen or, with None, throw for it."""
        assert self.match
        events = [move] if move else self._thrown(self.match, self.match.state)
        self._move_to(self.match.played(*events))
        self._by_bots += 1

    def choice(self) -> Choice:
        """What the person who is to act can do. Raises RefusedError if there is none."""
        assert self.match
        if self.match.kind is Kind.END:
            raise RefusedError("the game is over")
        if self.match.is_bot_to_act:
            raise RefusedError("it is a bot’s turn")
        return Choice(self.match.game, self.match.state, self.draft)

    def _throw(self, action: actions.ThrowAction, match: Match) -> None:
        choice = self.choice()
        if not (state := choice.throw_state):
            raise RefusedError("there is nothing to throw now")
        if action.faces is None:
            self._move_to(match.played(*choice.passes, *self._thrown(match, state)))
            return
        throw, offered = match.game.throw(state), dict(enumerate(faces_at(match.game, state)))
        tapped = [offered[face] for face in action.faces if face in offered]
        faces = in_order([*throw.certain, *tapped])
        if len(tapped) != len(action.faces) or not throw.allows(faces):
            raise RefusedError(f"that cannot be {'drawn' if throw.is_draw else 'thrown'} here")
        self._move_to(match.played(*choice.passes, faces))

    def _move(self, action: actions.MoveAction, match: Match) -> None:
        choice = self.choice()
        move = choice.tapped(action.move, action.option, action.selected)
        if isinstance(move, PartialMove):
            self.draft, self.drafted_at = move, action.at
            return
        events: list[Event] = [*choice.offers[action.move].passes, move]
        after = match.after(*events)
        leads_back = after.state.step <= match.state.step and after.state.actor == match.state.actor
        if self.dice == "page" and after.kind is Kind.THROW and leads_back:
            events += self._thrown(match, after.state)  # A re-roll needs no second tap.
        self._move_to(match.played(*events))

    def _set(self, action: actions.SetAction, match: Match) -> None:
        if action.seat >= len(match.seats) or action.figure not in match.game.figures:
            raise RefusedError("there is no such player or figure")
        if reason := self.loaded.fixed_figures.get(action.figure):
            raise RefusedError(reason)
        corrected = match.corrected(Correction(action.seat, action.figure, action.value))
        whole_log = self._text.typed + self._text.of(corrected, ())
        report = read_back(whole_log, self.loaded.design)
        if errors := [each.message for each in report.findings if each.severity == "error"]:
            raise RefusedError(f"no game can have that figure: {errors[0]}")
        is_misread = not (report.played and report.played.state == corrected.revealed.state)
        if is_misread and not (match.game.rules.has_fixed_order or report.unknown):
            raise RefusedError("the log cannot hold that correction here: make it after this turn")
        self._move_to(corrected)

    def _note(self, action: actions.NoteAction, match: Match) -> None:
        if not (text := " ".join(printable(action.text).split())):
            raise RefusedError("the note is empty")
        self.log.check_encoding(text)
        self.notes.append(TableNote(len(match.entries), text))
        self._save()

    def _undo(self, _: actions.PlainAction, match: Match) -> None:
        if not (undone := match.undone):
            raise RefusedError("there is nothing to undo")
        last = len(undone.entries)  # An undo moves a note back, and never takes it away.
        self.notes = [note._replace(position=min(note.position, last)) for note in self.notes]
        if undone.is_bot_to_act:
            self.pace = "paused"
        self._move_to(undone)

    def _hint(self, _: actions.PlainAction, match: Match) -> None:
        if not self.choice().offers:
            raise RefusedError("there is nothing to choose now")
        self.wants_hint = not self.hint

    def _back(self, _: actions.PlainAction, match: Match) -> None:
        self.draft = None

    def _pause(self, _: actions.PlainAction, match: Match) -> None:
        self.pace = "steady" if self.pace == "paused" else "paused"
        self._save()

    def _new(self, _: actions.PlainAction, match: Match) -> None:
        self.set_aside = self.loaded, match
        self.match, self.loaded = None, self.layout.loaded
        self.fault, self.wants_hint = "", False

    def _thrown(self, match: Match, state: State) -> list[Event]:
        """The throw that is due and, if it is of named dice, those that are thrown with it."""
        game, chance, events = match.game, self.random("throw").random, list[Event]()
        while True:
            events.append(game.throw(state).sample(chance))
            state, earlier = game.apply(state, events[-1]), state
            if not is_same_throw(game, earlier, state):
                return events

    def _move_to(self, match: Match) -> None:
        # Ask now, so that a faulty rule raises its error before anything has changed.
        match.game.outcome(match.state)
        if match.kind is Kind.THROW:
            match.game.throw(match.state)
        self.match, self.draft, self.fault = match, None, ""
        self.hint, self.wants_hint = None, False
        self._save()

    def _save(self) -> None:
        if self.match:
            self.log.save(self.match, self.notes, self.dice, self.pace)
