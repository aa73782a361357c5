"""Taking up the last game of a log, at the event where it broke off."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from boardgen.base.problems import Place, error
from boardgen.engine import Kind, Played, State, Turn
from boardgen.referee.game_logs import Log, split_games
from boardgen.referee.lines import read_line, text_lines, word
from boardgen.referee.names import split_names
from boardgen.referee.report import Report
from boardgen.referee.rule_sets import revision_in
from boardgen.referee.validation import validate
from boardgen.web.play.choices import idle_move
from boardgen.web.play.loaded_layout import LoadedLayout
from boardgen.web.play.log_text import BOTS, LogText
from boardgen.web.play.match import Correction, Match, Note, Seat

_LEFT_ALONE = "the file is left as it is; name another with --log, or leave --log out"


class SavedGame(NamedTuple):
    earlier: str
    """All of the file that stands above this game."""
    loaded: LoadedLayout
    text: LogText
    match: Match
    notes: list[Note]


def last_game(path: Path, text: str, loaded: LoadedLayout) -> tuple[int, SavedGame | None]:
    """How many games the file has, and the last unless it has ended."""
    lines, name = text.split("\n"), loaded.design.game_name
    logs = list(split_games(text_lines(lines)))
    for log in logs or [Log(1)]:
        if "game" not in log.header or word(log.header["game"].typed) != word(name):
            raise error(f"this is not a log of {name}", Place(str(path), log.line), _LEFT_ALONE)
    log = logs[-1]
    if any(line.label in ("winner", "result") for line in log.body):
        return len(logs), None
    report = _judged(path, log, loaded)
    if report.finished:
        return len(logs), None
    if faults := [finding for finding in report.findings if finding.severity == "error"]:
        place = Place(str(path), faults[0].line, faults[0].column, faults[0].source)
        raise error(f"this game cannot go on: {faults[0].message}", place, _LEFT_ALONE)
    assert report.design
    if report.design.revision != loaded.design.revision:
        loaded = LoadedLayout(report.design)
    body = max(line.number for line in log.header.values())
    body += next((n for n, line in enumerate(lines[body:]) if not line.startswith(BOTS)), 0)
    header = lines[log.line - 1 : body]
    bots = [
        bot for line in header if line.startswith(BOTS) for bot in split_names(line[len(BOTS) :])
    ]
    reader = _Reader(loaded, [Seat(name, name in bots) for name in report.names], header)
    assert report.played
    if not reader.read(lines[body:], report.played):
        place = Place(str(path), log.line)
        raise error("this game leaves out too much for the page to go on", place, _LEFT_ALONE)
    earlier = "\n".join(lines[: log.line - 1])
    return len(logs), SavedGame(earlier, loaded, reader.text, reader.match.settled(), reader.notes)


def _judged(path: Path, log: Log, loaded: LoadedLayout) -> Report:
    stated = log.header.get("rules")
    is_current = (
        revision_in(stated.typed) == loaded.design.revision
        if stated
        else "variant" not in log.header
    )
    return deque(validate(path, layout=loaded.design if is_current else None), maxlen=1)[0]


class _Reader:
    """Plays the referee's turns again beside the lines of the log, which it keeps as typed."""

    def __init__(self, loaded: LoadedLayout, seats: Sequence[Seat], header: Sequence[str]) -> None:
        self.match = Match(loaded.game, tuple(seats))
        self.text = LogText(loaded.design, header)
        self.notes: list[Note] = []
        self._set_lines: list[str] = []

    def read(self, lines: Sequence[str], played: Played) -> bool:
        """Whether each turn has its line."""
        turns = deque(played.turns)
        for source in filter(str.strip, lines):
            if not (line := read_line(0, source)) or line.label == "note":
                label, _, words = source.partition(":")
                text = words.strip() if word(label) == "note" else ""
                if word(label) != "winner":
                    self.notes.append(Note(len(self.match.entries), text, source))
            elif word(line.source).startswith("set ") and not self._is_named(line.label):
                self._set_lines.append(source)
            else:
                while turns and _is_silent(turns[0]) and not (line.label or "").startswith("round"):
                    self._play(turns.popleft(), "")
                if not turns:
                    return False
                self._play(turns.popleft(), source)
        while turns and _is_silent(turns[0]):
            self._play(turns.popleft(), "")
        if played.state and self.match.state.step < 0:
            self._correct_to(played.state)
        return not turns and not self._set_lines

    def _is_named(self, label: str | None) -> bool:
        return any(word(seat.name) == label for seat in self.match.seats)

    def _play(self, turn: Turn, source: str) -> None:
        self._correct_to(turn.before)
        game, is_passing = self.match.game, False
        self.match = self.match.after(None)
        for state, event in turn.events:
            match = self.match
            is_choice = game.kind(state) is Kind.CHOICE
            is_forced = is_choice and len(game.moves(state)) == 1
            is_undoable = not (is_forced or is_passing or (match.is_bots_turn and match.has_people))
            self.match = replace(match.after(event), undone=match if is_undoable else match.undone)
            is_passing = is_choice and not is_forced and event == idle_move(game, state)
        if self.match.state.step < 0:
            self.text.keep(self.match.entries[-1], source)
        elif "#" in source:  # The line of a turn in progress is written anew, but not its comment.
            self.notes.append(Note(len(self.match.entries), "", source[source.index("#") :]))

    def _correct_to(self, state: State) -> None:
        """The figures that `set` lines changed, or that the referee took from a line on trust."""
        game, before = self.match.game, self.match
        if state == before.state and not self._set_lines:
            return
        figures = [(seat, name) for seat in range(len(before.seats)) for name in game.figures]
        changed = [
            (seat, name)
            for seat, name in figures
            if game.value(state, name, seat) != game.value(before.state, name, seat)
        ]
        for seat, name in changed or figures[:1]:
            correction = Correction(seat, name, game.value(state, name, seat))
            self.match = self.match.with_entry(correction, state)
            self.text.keep(self.match.entries[-1], "\n".join(self._set_lines))
            self._set_lines.clear()
        self.match = replace(self.match, undone=before.settled())


def _is_silent(turn: Turn) -> bool:
    return turn.is_opening and not turn.events
