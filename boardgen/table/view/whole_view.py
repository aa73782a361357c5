"""All that a page is told about the session, as plain data."""

from collections.abc import Iterator, Sequence

from boardgen.base.problems import InputError, Problem, printable
from boardgen.engine import Kind
from boardgen.table.choices import Choice
from boardgen.table.match import Match, Participant
from boardgen.table.seats import usual_players
from boardgen.table.session import Session
from boardgen.table.view.boards import boards_of
from boardgen.table.view.commentary import commentary_of
from boardgen.table.view.decision import decision_of, hint_of
from boardgen.table.view.maps import drawings_of
from boardgen.table.view.scoreboard import scoreboard_of
from boardgen.table.view.viewer import Json, Viewer
from boardgen.table.view.zones import zones_of


def view_of(session: Session, learnt: float | None = None) -> Json:
    """The view after the latest action. `learnt` is the bot's progress, if it is learning."""
    design, match = session.loaded.design, session.match
    shown, faults = _game(session, match) if match else ({"setup": _setup(session)}, [])
    if match and (session.wants_hint or (match.is_bot_to_act and learnt is not None)):
        doing = "thinking…" if learnt is None else f"learning these rules: {learnt:.0%}"
        shown["hint"] = {"text": f"The strong bot is {doing}", "values": []}
    return shown | {
        "at": session.at,
        "session": session.id,
        "title": printable(design.title),
        "revision": design.revision,
        "log": printable(session.log.name),
        "settings": {"dice": session.dice, "pace": session.pace},
        "canUndo": bool(match.undo if match else session.set_aside),
        "notices": [*_notices(session), *faults],
    }


def _setup(session: Session) -> Json:
    allowed = session.loaded.game.seats
    usual = usual_players(session.loaded.game)
    seats = list(session.seats[: allowed[-1]] or [Participant("")] * usual)
    seats += [Participant("")] * (allowed[0] - len(seats))
    given = [{"name": seat.name, "bot": seat.is_bot} for seat in seats]
    return {"fewest": allowed[0], "most": allowed[-1], "seats": given}


def _game(session: Session, match: Match) -> tuple[Json, list[Json]]:
    screen = session.loaded.screen(len(match.seats))
    viewer, decision, zones, faults = Viewer(match, screen), None, None, []
    tapping = None
    if match.kind is not Kind.END:
        try:
            choice = Choice(match.game, match.state, session.draft)
            decision = decision_of(viewer, choice, can_go_back=bool(session.draft))
            decision["draftedAt"] = session.draft and session.drafted_at
            tapping = decision.get("onMap")
            zones = zones_of(viewer, None if match.is_bot_to_act else choice, tapping)
        except InputError as mistake:
            decision = {"prompt": "cannot go on", "thrown": [], "buttons": []}
            faults.append(_fault("The rules have a fault here.", mistake.problems))
    shown = scoreboard_of(viewer, session.loaded.fixed_figures, tapping and tapping["seat"]) | {
        "decision": decision,
        "hint": session.hint and hint_of(viewer, *session.hint),
        "story": commentary_of(viewer, session.notes),
        "boards": boards_of(viewer),
        "zones": zones_of(viewer, None, None) if zones is None else zones,
        "maps": drawings_of(viewer),
    }
    if screen.problems:
        faults.append(_fault("Part of the layout cannot be shown.", screen.problems))
    return shown, faults


def _notices(session: Session) -> Iterator[Json]:
    if session.log.trouble:
        yield {"text": session.log.trouble, "isFault": True}
    if session.fault:
        yield {"text": "The bot cannot go on.", "detail": session.fault, "isFault": True}
    if session.layout.problems:
        yield _fault("The layout now has errors, so the old rules stay.", session.layout.problems)
    elif session.layout.loaded.design.fingerprint != session.loaded.design.fingerprint:
        words = "The rules have changed. This game keeps the old ones."
        yield {"text": words, "offer": "New game, new rules"}
    elif session.welcome:
        yield {"text": session.welcome, "offer": session.is_resumed and "New game"}
    if session.lacks_revision:
        line = f"rules: {session.loaded.design.revision}"
        yield {"text": f"This log names no rules. After the game, add “{line}” to its header."}


def _fault(words: str, problems: Sequence[Problem]) -> Json:
    return {"text": words, "detail": str(InputError(*problems)), "isFault": True}
