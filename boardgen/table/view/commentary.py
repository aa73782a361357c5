"""The story of the game so far: a line for each throw, move, remark, correction and note."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from weakref import WeakKeyDictionary

from boardgen.base.message_words import listed
from boardgen.engine import Move, State
from boardgen.engine.language.values import shown
from boardgen.engine.state import END, Faces, Phase
from boardgen.table.choices import dice_of_pick
from boardgen.table.match import Correction, Match, MatchEntry, TableNote, VagueLine, sealed_moves
from boardgen.table.passed_over import passed_over
from boardgen.table.screen import Screen, in_words
from boardgen.table.view.throwing import faces_of, purpose_of, refilled_from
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
    ready = [viewer.names[seat] for seat in sealed_moves(viewer.game, viewer.match.state)]
    words = f"{listed(ready)} {'have' if ready[1:] else 'has'} chosen" if ready else ""
    return [*_joined(lines), *[_line(None, "waiting", words)] * bool(ready)]


def _joined(lines: Sequence[Json]) -> list[Json]:
    """The lines, with those of one throw of named dice made into one."""
    joined: list[Json] = []
    for line in lines:
        if line.get("goesOn") and joined and joined[-1]["kind"] == "throw":
            earlier = joined.pop()
            line = earlier | line | {"values": [*earlier["values"], *line["values"]]}
        joined.append(line)
    return joined


def picks_of(viewer: Viewer, state: State, move: Move) -> list[Json]:
    rule, values = viewer.game.steps[state.step].moves[move.name], []
    for name, pick in zip(rule.picks, move.picks, strict=True):
        values += viewer.values(pick, name, dice_of_pick(viewer.game, state, rule, name, [pick]))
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
        lines, phase = list(_steps(viewer, entry)), viewer.match.phase_of(entry)
        if what is None and (lines or after.step >= 0) and (title := phase_title(phase, after)):
            yield _line(None, "round", title)
        if after.step < 0 and phase is Phase.TURN and _is_bare_throw(viewer, entry, lines):
            seat = after.in_turn
            lines.append(_line(seat, "remark", f"{viewer.names[seat]}’s turn ends"))
        yield from lines
    for seat in set(before.in_play) - set(after.in_play):
        yield _line(seat, "remark", f"{viewer.names[seat]} is out")
    yield from _closing(viewer, before, after)
    if not isinstance(what, Correction):
        for seat in passed_over(viewer.game, before, after):
            yield _line(seat, "remark", f"{viewer.names[seat]} is passed over")


def phase_title(phase: Phase, state: State) -> str:
    """The words for a phase that is not a round's opening or a turn; empty for those."""
    return {
        Phase.SETUP: "Setup",
        Phase.ROUND_END: f"End of round {state.round_number}",
        Phase.FINAL: "Final scoring",
    }.get(phase, "")


def _closing(viewer: Viewer, before: State, after: State) -> Iterator[Json]:
    """Announces an ending that has just been met, if there is more to play."""
    closing, rules = after.closing, viewer.game.rules
    if before.closing or not closing or after.step == END or after.agenda.phase is Phase.FINAL:
        return
    ending, name = rules.endings[closing.ending], viewer.names[closing.seat]
    if ending.after == "others":
        yield _line(closing.seat, "remark", f"{name} sets off the end: the others get one turn")
    elif ending.when and not ending.when.reads.isdisjoint(rules.own) and closing.left:
        yield _line(closing.seat, "remark", f"{name} sets off the end: this is the last round")
    elif closing.left or after.step >= 0:
        yield _line(None, "remark", "This is the last round")


def _is_bare_throw(viewer: Viewer, entry: MatchEntry, lines: list[Json]) -> bool:
    """Whether the lines tell only of a player's throw, and not what came of it."""
    is_alone = len(lines) == 1 and lines[0]["kind"] == "throw" and "gain" not in lines[0]
    rule = viewer.game.steps[entry.before.step].throw if is_alone else None
    return bool(rule and rule.into)


def _steps(viewer: Viewer, entry: MatchEntry) -> Iterator[Json]:
    """The lines for an event, and the remarks and gains of each step that it sets off."""
    game, (previous, event, *_) = viewer.game, entry
    assert not isinstance(event, Correction | VagueLine)
    if previous.actor in sealed_moves(game, entry.after) and not game.trace(previous, event):
        return
    lines, later = _events(viewer, entry), list[Json]()
    untraced = {line["seat"]: line for line in lines}
    for state in game.trace(previous, event):
        own = untraced.pop(state.actor, None) if state.step == entry.before.step else None
        # What an action brings in is counted with the move or the step that called it.
        is_called = game.steps[state.step].action and not own
        later += _step(viewer, state if is_called else previous, state, own)
        previous = previous if is_called else state
    seat = next(iter(untraced), entry.after.actor)
    if previous.players != entry.after.players and (
        gain := viewer.gain(previous, entry.after, seat)
    ):
        # The step is not over yet: an action that it has called waits for a throw or a choice.
        if seat not in untraced:
            later.append(_line(seat, "remark", viewer.names[seat]))
        (untraced.get(seat) or later[-1])["gain"] = gain
    yield from (line for line in lines if not line.pop("isSilent", False) or "gain" in line)
    yield from later


def _step(viewer: Viewer, previous: State, state: State, own: Json | None) -> list[Json]:
    """The remarks on a step that has been taken. Its gain goes to its `own` line, if it has one."""
    rules, step, seat = viewer.game.rules, viewer.game.steps[state.step], state.actor
    is_of_table = not (rules.has_fixed_order or step.phase is Phase.TURN or step.who or own)
    has_changed = previous.players != state.players
    gain = viewer.gain(previous, state, None if is_of_table else seat) if has_changed else ""
    was, lines = viewer.player(previous, seat), []
    names = {step.name, step.key} if step.index == step.last else {step.name}
    for remark in (remark for name, remark in viewer.screen.remarks if name in names):
        if not remark.when or viewer.read(remark.when, state, None, was):
            lines.append(_line(seat, "remark", viewer.read(remark.text, state, None, was)))
    title = "" if step.name.startswith("_") else in_words(step.name)
    if is_of_table and has_changed and not lines and (gain or title):
        lines.append(_line(None, "remark", title))
    elif gain and not (own or lines):
        lines.append(_line(seat, "remark", ": ".join(filter(None, [viewer.names[seat], title]))))
    if gain:
        (own or lines[0])["gain"] = gain
    return lines


def _events(viewer: Viewer, entry: MatchEntry) -> list[Json]:
    """The line for a throw or a move. The last choice of a `together` step reveals them all."""
    state, event, *_ = entry
    if event is None:
        return []
    assert not isinstance(event, Correction | VagueLine)
    if not isinstance(event, Move):
        return list(_throw(viewer, state, event))
    moves = sealed_moves(viewer.game, state) | {state.actor: event}
    step, lines = viewer.game.steps[state.step], []
    for seat, move in moves.items():
        rule = step.moves[move.name]
        words = f"{viewer.names[seat]}: {in_words(rule.label)}"
        line = _line(seat, "move", words, picks_of(viewer, state.acted_by(seat), move))
        lines.append(line | {"isSilent": True} if rule.is_unwritten and not step.who else line)
    return lines


def _throw(viewer: Viewer, state: State, faces: Faces) -> Iterator[Json]:
    game, seat = viewer.game, state.actor
    step, words = game.steps[state.step], f"{viewer.names[seat]} threw"
    assert step.throw
    if refill := refilled_from(game, state):
        yield _line(None, "remark", f"Shuffled in: the {refill}")
    if step.throw.removal:
        purpose = purpose_of(game, step)
        words = f"{viewer.names[seat]} drew{purpose and f'{purpose}:'}"
    line = _line(seat, "throw", words, faces_of(viewer, step.throw, faces))
    if kept := game.throw(state).kept:
        line["gain"] = f"keeping {shown(kept)}"
    yield line | {"goesOn": True} if step.head != step.index else line


def _line(seat: int | None, kind: str, text: str | None, values: Sequence[Json] = ()) -> Json:
    return {"seat": seat, "kind": kind, "text": text or "", "values": values}
