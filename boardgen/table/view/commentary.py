"""The story of the game so far: a line for each throw, move, remark, correction and note."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from weakref import WeakKeyDictionary

from boardgen.engine import Move, State
from boardgen.engine.language.values import shown
from boardgen.table.choices import is_dice_pick
from boardgen.table.match import Correction, Match, MatchEntry, TableNote, VagueLine
from boardgen.table.screen import Screen, in_words
from boardgen.table.view.viewer import Json, Viewer

_LINES = 100
_Told = dict[int, tuple[MatchEntry, list[Json]]]
_TOLD: WeakKeyDictionary[Screen, _Told] = WeakKeyDictionary()
"""A cache of the lines of the entries that were last in view, by each entry's `id`."""


def commentary_of(viewer: Viewer, notes: Sequence[TableNote]) -> list[Json]:
    """The latest lines, oldest first. The log has them all."""
    entries, known = viewer.match.entries, _TOLD.get(viewer.screen, {})
    kept = _TOLD[viewer.screen] = {}
    lines: list[Json] = []
    corrections = _corrections(viewer.match)
    for position in range(len(entries), -1, -1):
        here = (
            note for note in notes if min(note.position, len(entries)) == position and note.text
        )
        told: list[Json] = []
        if position:
            entry = entries[position - 1]
            _, told = kept[id(entry)] = known.get(id(entry)) or (entry, list(_told(viewer, entry)))
        told = [*told, *(_corrected(viewer, each) for each in corrections.get(position, ()))]
        lines[:0] = [*told, *(_line(None, "note", f"Note: {note.text}") for note in here)]
        if len(lines) >= _LINES:
            break
    return lines


def picks_of(viewer: Viewer, state: State, move: Move) -> list[Json]:
    rule, values = viewer.game.steps[state.step].moves[move.name], []
    for name, pick in zip(rule.picks, move.picks, strict=True):
        values += viewer.values(pick, name, is_dice_pick(viewer.game, state, rule, name, [pick]))
    return values


def _corrections(match: Match) -> dict[int, list[Correction]]:
    """The corrections by when they were asked for. A match keeps each at the start of its turn."""
    found, turn_start = defaultdict[int, list[Correction]](list), len(match.entries)
    for index in range(len(match.entries))[::-1]:
        what = match.entries[index].what
        if not isinstance(what, Correction):
            turn_start = index
        else:
            position = turn_start + what.asked[0] if what.asked else index + 1
            found[min(position, len(match.entries))].insert(0, what)
    return found


def _corrected(viewer: Viewer, correction: Correction) -> Json:
    seat, figure, value, asked = correction
    words = f"{in_words(figure)} was corrected to {asked[1] if asked else value}"
    return _line(seat, "note", f"{viewer.names[seat]}’s {words}")


def _told(viewer: Viewer, entry: MatchEntry) -> Iterator[Json]:
    before, what, after, _ = entry
    if after.round_number > before.round_number and viewer.match.knows_round:
        yield _line(None, "round", f"Round {after.round_number}")
    if isinstance(what, VagueLine):
        yield from [_line(what.seat, "remark", what.line)] * bool(what.line)
        return
    if not isinstance(what, Correction):
        lines = list(_steps(viewer, entry))
        if after.step < 0 and _is_bare_throw(viewer, entry, lines):
            seat = after.in_turn
            lines.append(_line(seat, "remark", f"{viewer.names[seat]}’s turn ends"))
        yield from lines
    for seat in set(before.in_play) - set(after.in_play):
        yield _line(seat, "remark", f"{viewer.names[seat]} is out")


def _is_bare_throw(viewer: Viewer, entry: MatchEntry, lines: list[Json]) -> bool:
    """Whether the lines tell only of a player's throw, and not what came of it."""
    is_alone = len(lines) == 1 and lines[0]["kind"] == "throw" and "gain" not in lines[0]
    return is_alone and not viewer.game.steps[entry.before.step].is_opening


def _steps(viewer: Viewer, entry: MatchEntry) -> Iterator[Json]:
    """The lines for an event, and the remarks and gains of each step that it sets off."""
    previous, event, *_ = entry
    assert not isinstance(event, Correction | VagueLine)
    for index, state in enumerate(viewer.game.trace(previous, event)):
        step, seat = viewer.game.steps[state.step], state.actor
        gain = viewer.gain(previous, state) if previous.players != state.players else ""
        lines = list(_event(viewer, entry, bool(gain))) if index == 0 else []
        was = viewer.player(previous, seat)
        for remark in (remark for name, remark in viewer.screen.remarks if name == step.name):
            if not remark.when or viewer.read(remark.when, state, None, was):
                lines.append(_line(seat, "remark", viewer.read(remark.text, state, None, was)))
        if gain and not lines:
            lines.append(_line(seat, "remark", f"{viewer.names[seat]}: {in_words(step.name)}"))
        if gain:
            lines[0]["gain"] = gain
        yield from lines
        previous = state


def _event(viewer: Viewer, entry: MatchEntry, has_gain: bool) -> Iterator[Json]:
    state, event, *_ = entry
    if event is None:
        return
    name, step = viewer.names[state.actor], viewer.game.steps[state.step]
    if isinstance(event, Move):
        rule = step.moves[event.name]
        if has_gain or not rule.is_unwritten:
            words = f"{name}: {in_words(rule.label)}"
            yield _line(state.actor, "move", words, picks_of(viewer, state, event))
    elif step.throw:
        verb = "drew" if step.throw.removal else "threw"
        values = viewer.values(event, step.throw.into or "", not step.throw.removal)
        kept = viewer.game.throw(state).kept
        line = _line(state.actor, "throw", f"{name} {verb}", values)
        yield line | {"gain": f"keeping {shown(kept)}"} if kept else line


def _line(seat: int | None, kind: str, text: str | None, values: Sequence[Json] = ()) -> Json:
    return {"seat": seat, "kind": kind, "text": text or "", "values": values}
