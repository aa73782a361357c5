"""The decision at hand, as the page shows it: a prompt, dice and buttons."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from boardgen.base.message_words import listed
from boardgen.base.problems import InputError
from boardgen.engine import Kind, Move, State
from boardgen.engine.language.values import in_order
from boardgen.table.choices import Choice, Offer, Tray, faces_at, is_dice_pick
from boardgen.table.match import Correction, VagueLine
from boardgen.table.screen import in_words
from boardgen.table.view.commentary import picks_of
from boardgen.table.view.viewer import Json, Viewer

_MOST_LISTED = 3
_MOST_FORESEEN = 300
"""With more legal moves than this, buttons do not say what each would gain."""


def decision_of(viewer: Viewer, choice: Choice, can_go_back: bool) -> Json:
    shown = {"thrown": _just_thrown(viewer), "isBot": viewer.match.is_bot_to_act, "buttons": []}
    if viewer.match.is_bot_to_act:
        return shown | {"prompt": "is playing…"}
    if can_go_back:
        shown["thrown"] = []
    if tray := choice.tray:
        shown["tray"] = [viewer.value(item, tray.name, tray.is_dice) for item in tray.items]
    return shown | {
        "prompt": _prompt(viewer, choice),
        "throwing": choice.throw_state and _throwing(viewer, choice, choice.throw_state),
        "buttons": list(_buttons(viewer, choice)),
        "canGoBack": can_go_back,
    }


def hint_of(viewer: Viewer, state: State, move: Move) -> Json:
    label = in_words(viewer.game.steps[state.step].moves[move.name].label)
    return {"text": f"The strong bot would play: {label}", "values": picks_of(viewer, state, move)}


def _just_thrown(viewer: Viewer) -> list[Json]:
    """The latest throw of this turn, until someone has made a choice about it."""
    game = viewer.game
    for state, event, *_ in reversed(viewer.match.entries):
        if event is None or isinstance(event, Correction | VagueLine):
            break
        if rule := game.steps[state.step].throw:
            faces = (*game.throw(state).kept, *event)
            lying = game.value(viewer.match.state, rule.into)
            is_there = lying in (in_order(faces), faces[0]) and viewer.match.kind is Kind.CHOICE
            return viewer.values(lying, rule.into, not rule.removal) if is_there else []
        if len(game.moves(state)) > 1:
            break
    return []


def _prompt(viewer: Viewer, choice: Choice) -> str:
    state, prompts = viewer.match.state, viewer.screen.prompts
    step = viewer.game.steps[state.step]
    worded = prompts.get(step.name)
    plain = _plain_prompt(viewer, choice)
    if choice.draft:
        offer = choice.offers[choice.draft.key]
        settled = offer.settled(offer.matching(choice.draft.given))
        tray_pick = choice.tray and choice.tray.picks[offer.key]
        pick = tray_pick or next(iter(offer.names[len(settled) :]), "")
        is_next = pick and offer.names.index(pick) == len(settled)
        if is_next and (own := prompts.get(f"{offer.rule.name}.{pick}")):
            return viewer.read(own, offer.state, None, *settled) or ""
        plain = f"{in_words(offer.rule.label)}: pick the {pick.replace('_', ' ')}"
        worded = worded if len(choice.offers) == 1 and not choice.draft.given else None
    return (worded and viewer.read(worded, state)) or plain


def _plain_prompt(viewer: Viewer, choice: Choice) -> str:
    labels = [offer.rule.label for offer in choice.offers.values() if offer.legal]
    if state := choice.throw_state:
        throw = viewer.game.throw(state)
        dice = "the die" if throw.count == 1 else f"{throw.count} dice"
        labels.insert(0, f"draw {throw.count}" if throw.is_draw else f"throw {dice}")
    if len(labels) > _MOST_LISTED:
        return "Choose a move"
    return in_words(listed(labels, "or")) + "?" * (len(labels) > 1)


def _throwing(viewer: Viewer, choice: Choice, state: State) -> Json:
    throw, rule = viewer.game.throw(state), viewer.game.steps[state.step].throw
    assert rule
    faces = faces_at(viewer.game, state)
    label = "Draw" if throw.is_draw else "Throw"
    if choice.passes:
        passing = viewer.game.steps[viewer.match.state.step].moves[choice.passes[0].name]
        label = in_words(passing.label)
    return {
        "label": label,
        "isDraw": throw.is_draw,
        "count": throw.count,
        "faces": [viewer.value(face, rule.into or "", not throw.is_draw) for face in faces],
        "kept": viewer.values(throw.kept, rule.into or "", not throw.is_draw),
    }


def _buttons(viewer: Viewer, choice: Choice) -> Iterator[Json]:
    """A button for each move or, once a move is begun, for each option of its next pick."""
    if not choice.draft:
        for offer in choice.offers.values():
            yield _move_button(viewer, offer, offer.legal, choice.tray)
        return
    offer = choice.offers[choice.draft.key]
    moves = offer.matching(choice.draft.given)
    if choice.tray or len(moves) == 1:
        yield _move_button(viewer, offer, moves, choice.tray)
        return
    settled = offer.settled(moves)
    name, options = offer.names[len(settled)], offer.options(settled)
    is_die = is_dice_pick(viewer.game, offer.state, offer.rule, name, options)
    by_option = _grouped(offer, moves, name)
    is_foreseen = len(moves) <= _MOST_FORESEEN
    gains = {one: _gain(viewer, offer, alike) for one, alike in by_option.items() if is_foreseen}
    for index, option in enumerate(options):
        yield {
            "value": viewer.value(option, name, is_die),
            "gain": gains.get(option) if len(set(gains.values())) > 1 else "",
            "isAllowed": option in by_option,
            "action": {"do": "move", "move": offer.key, "option": index},
        }


def _move_button(viewer: Viewer, offer: Offer, moves: Sequence[Move], tray: Tray | None) -> Json:
    button = {
        "label": in_words(offer.rule.label),
        "values": picks_of(viewer, offer.state, moves[0]) if len(moves) == 1 else [],
        "gain": _gain(viewer, offer, moves) if len(moves) == 1 else "",
        "isAllowed": bool(moves),
        "isPass": offer.rule.is_unwritten,
        "action": {"do": "move", "move": offer.key},
    }
    if tray and offer.key in tray.picks and len(moves) <= _MOST_FORESEEN:
        button["accepts"] = [
            {
                "texts": [viewer.value(item, tray.name)["text"] for item in items],
                "gain": _gain(viewer, offer, alike),
            }
            for items, alike in _grouped(offer, moves, tray.picks[offer.key]).items()
        ]
    return button


def _grouped(offer: Offer, moves: Sequence[Move], pick: str) -> dict[Any, list[Move]]:
    groups = defaultdict(list)
    for move in moves:
        groups[offer.pick(move, pick)].append(move)
    return groups


def _gain(viewer: Viewer, offer: Offer, moves: Sequence[Move]) -> str:
    """What each of these moves would do to the figures, if they all do the same."""
    with suppress(InputError):  # A fault in the rules is reported if the move is made.
        ends = (viewer.game.trace(offer.state, move)[0] for move in moves)
        gains = {viewer.gain(offer.state, end) for end in ends}
        return gains.pop() if len(gains) == 1 else ""
    return ""
