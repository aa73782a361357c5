"""The decision at hand, as the page shows it: a prompt, dice and buttons."""

from collections.abc import Iterator, Sequence

from boardgen.base.message_words import listed
from boardgen.engine import Move, State
from boardgen.engine.state import Phase
from boardgen.layout.maps.geometry import GridGeometry
from boardgen.table.choices import Choice, NextPick, Offer, Tray, dice_of_pick
from boardgen.table.screen import in_words
from boardgen.table.view.cards import is_on_table
from boardgen.table.view.commentary import picks_of
from boardgen.table.view.gains import MOST_FORESEEN, gain_of, grouped, option_gains
from boardgen.table.view.maps import cell_pick, tapping_of
from boardgen.table.view.throwing import lying_dice, throw_words, throwing_of
from boardgen.table.view.viewer import Json, Viewer

_MOST_LISTED = 3
_MOST_CARDS_AS_BUTTONS = 6
_MOST_PLACEMENTS_FORESEEN = 100


def decision_of(viewer: Viewer, choice: Choice, can_go_back: bool) -> Json:
    match = viewer.match
    shown: Json = {
        "thrown": lying_dice(viewer),
        "isBot": match.is_bot_to_act,
        "isTogether": viewer.game.steps[match.state.step].is_together,
        "setting": _setting(viewer),
        "buttons": [],
    }
    if match.is_bot_to_act:
        is_own_turn = match.state.actor == match.state.in_turn and not shown["isTogether"]
        is_choosing = choice.offers and not is_own_turn
        return shown | {"prompt": "is choosing…" if is_choosing else "is playing…"}
    on_map = tapping_of(viewer, choice)
    if can_go_back and (on_map or viewer.game.rules.has_fixed_order):  # The pick needs the room.
        shown |= {"thrown": [], "setting": ""}
    if on_map and on_map["seat"] != match.state.actor:
        shown["setting"] = f"On {viewer.names[on_map['seat']]}’s map"
    buttons = list(_buttons(viewer, choice))
    options = [button.get("value") for button in buttons]
    if all(card in options and "die" not in card for card in shown["thrown"]):
        shown["thrown"] = []
    if tray := choice.tray:
        shown["tray"] = [_tray_item(viewer, tray, item) for item in tray.items]
    return shown | {
        "prompt": _prompt(viewer, choice),
        "throwing": choice.throw_state and throwing_of(viewer, choice, choice.throw_state),
        "buttons": buttons,
        "onMap": on_map,
        "canGoBack": can_go_back,
        "canHint": bool(choice.offers),
    }


def _setting(viewer: Viewer) -> str:
    """Whose turn it is, if others act in it too, and whether players are choosing at once."""
    state = viewer.match.state
    step, parts = viewer.game.steps[state.step], []
    if step.phase is Phase.TURN and (step.who or state.actor != state.in_turn):
        parts.append(f"{viewer.names[state.in_turn]}’s turn")
    if step.is_together:
        parts.append("Choices stay hidden until all are made")
    return " · ".join(parts)


def _tray_item(viewer: Viewer, tray: Tray, item: object) -> Json:
    if tray.map:
        return viewer.word(item)
    return viewer.value(item, tray.name, tray.name if tray.is_dice else None)


def hint_of(viewer: Viewer, state: State, move: Move) -> Json:
    label = in_words(viewer.game.steps[state.step].moves[move.name].label)
    return {"text": f"The strong bot would play: {label}", "values": picks_of(viewer, state, move)}


def _prompt(viewer: Viewer, choice: Choice) -> str:
    state, prompts = viewer.match.state, viewer.screen.prompts
    step = viewer.game.steps[state.step]
    worded = prompts.get(step.name) or prompts.get(step.key)
    plain = _plain_prompt(viewer, choice)
    if choice.draft:
        offer = choice.offers[choice.draft.key]
        settled = offer.settled(offer.matching(choice.draft.given))
        tray_pick = choice.tray and choice.tray.picks[offer.key]
        pick = tray_pick or next(iter(offer.names[len(settled) :]), "")
        is_next = pick and offer.names.index(pick) == len(settled)
        if is_next and (own := prompts.get(f"{offer.rule.name}.{pick}")):
            return viewer.read(own, offer.state, None, *settled) or ""
        plain = f"{in_words(offer.rule.label)}: {_asked_for(viewer, choice, pick)}"
        worded = worded if len(choice.offers) == 1 and not choice.draft.given else None
    return (worded and viewer.read(worded, state)) or plain


def _asked_for(viewer: Viewer, choice: Choice, pick: str) -> str:
    """Words for a pick. Its name is left out if it is as short as `n`, or the thing is in view."""
    following, name = next(iter(choice.next_picks), None), pick.replace("_", " ")
    if choice.tray and choice.tray.map:
        return "tap the cells"
    if following and following.map:
        is_grid = isinstance(viewer.game.rules.maps[following.map].geometry, GridGeometry)
        words = "tap a cell" if is_grid else "tap a place"
        is_one_of_several = len(following.offer.names) > 1 and name not in ("cell", "place")
        return f"{words} ({name})" if is_one_of_several and len(name) > 1 else words
    if following and is_on_table(viewer, following):
        return "tap a card"
    if len(name) > 2 or not following:
        return f"pick the {name}"
    return "pick a number" if all(type(each) is int for each in following.options) else "pick one"


def _plain_prompt(viewer: Viewer, choice: Choice) -> str:
    labels = [offer.rule.label for offer in choice.offers.values() if offer.legal]
    if state := choice.throw_state:
        labels.insert(0, throw_words(viewer.game, state))
    if len(labels) > _MOST_LISTED:
        return "Choose a move"
    return in_words(listed(labels, "or")) + "?" * (len(labels) > 1)


def _buttons(viewer: Viewer, choice: Choice) -> Iterator[Json]:
    """A button for each move or, once a move is begun, for each option of its next pick."""
    if not choice.draft:
        for offer in choice.offers.values():
            yield _move_button(viewer, offer, offer.legal, choice.tray)
        return
    offer = choice.offers[choice.draft.key]
    moves = offer.matching(choice.draft.given)
    if choice.tray or len(moves) == 1:
        button = _move_button(viewer, offer, moves, choice.tray)
        if choice.tray and choice.tray.map:
            picks = zip(offer.names, choice.next_picks[0].settled, strict=False)
            button["picked"] = [
                value for name, pick in picks for value in viewer.values(pick, name)
            ]
        yield button
        return
    (pick,) = choice.next_picks
    if not cell_pick(choice):
        yield from _option_buttons(viewer, pick)


def _option_buttons(viewer: Viewer, pick: NextPick) -> Iterator[Json]:
    """A button for each option. Cards on the table are tapped there, so they need none.

    A few printed cards get a button with their name too, as a tap on one first enlarges it.
    """
    offer, name, options = pick.offer, pick.name, pick.options
    dice = dice_of_pick(viewer.game, offer.state, offer.rule, name, options)
    values = [viewer.value(one, name, dice) if dice else viewer.card(one, name) for one in options]
    if is_on_table(viewer, pick):
        if len(values) > _MOST_CARDS_AS_BUTTONS or not all("picture" in one for one in values):
            return
        values = [{"text": value["text"]} for value in values]
    allowed, gains = grouped(offer, pick.moves, name), option_gains(viewer, pick)
    for index, (option, value) in enumerate(zip(options, values, strict=True)):
        yield {
            "value": value,
            "gain": gains.get(option) if len(set(gains.values())) > 1 else "",
            "isAllowed": option in allowed,
            "action": {"do": "move", "move": offer.key, "option": index},
        }


def _move_button(viewer: Viewer, offer: Offer, moves: Sequence[Move], tray: Tray | None) -> Json:
    button = {
        "label": in_words(offer.rule.label),
        "values": picks_of(viewer, offer.state, moves[0]) if len(moves) == 1 else [],
        "gain": gain_of(viewer, offer, moves) if len(moves) == 1 else "",
        "isAllowed": bool(moves),
        "isPass": offer.rule.is_unwritten,
        "action": {"do": "move", "move": offer.key},
    }
    if tray and offer.key in tray.picks and (tray.map or len(moves) <= MOST_FORESEEN):
        is_foreseen = not tray.map or len(moves) <= _MOST_PLACEMENTS_FORESEEN
        texts = {item: _tray_item(viewer, tray, item)["text"] for item in tray.items}
        button["accepts"] = [
            {
                "texts": [texts[item] for item in items],
                "gain": gain_of(viewer, offer, alike) if is_foreseen else "",
            }
            for items, alike in grouped(offer, moves, tray.picks[offer.key]).items()
        ]
    return button
