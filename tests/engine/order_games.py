"""Makes up small games that mix the keys for the order of play at random."""

from random import Random

import yaml

WHO = ["players", "others", "[active] + others", "mark", "[p for p in players if p.score % 2]"]
CONDITIONS = ["score % 2", "pot % 3 == 0", "seat != mark", "hand", "round_number % 2"]
STATEMENTS = [
    "score += 1",
    "pot += 1",
    "mark = seat",
    "active.score += 1",
    "score, pot = score + pot % 3, pot + 1",
    "discards, hand = discards + hand, []",
]
KEYS = {
    "first_player": ["passes", "mark", "pot % len(players)"],
    "next_player": ["in_play[pot % len(in_play)]", "mark if mark in in_play else null"],
    "round_over": ["pot % 3 == 0", "score > 2"],
    "skip": ["(score + round_number) % 4 == 0", "seat == mark and round_number == 2"],
}


def _step(random, name, phase):
    step = {"do": random.choice(STATEMENTS)}
    if random.random() < 0.5:
        step["who"] = random.choice(WHO)
    if random.random() < 0.25:
        step["when"] = random.choice(CONDITIONS)
    if random.random() < 0.15:
        step["then"] = {"end": random.choice(CONDITIONS)}
    die = f"{phase}_die"
    kind = random.choice(["sums", "roll", "named", "draw", "choose", "choose"])
    if kind == "roll":
        step |= {"roll": {"into": die, "faces": "d3"}, "do": f"score += {die}"}
    elif kind == "named":
        rolls = [{"into": die, "faces": "d2"}, {"into": f"{phase}_red", "faces": "d2"}]
        step |= {"roll": rolls, "do": f"pot += {die} * {phase}_red"}
    elif kind == "draw":
        step["draw"] = {"add_to": "hand", "from": "deck", "refill": "discards", "count": 2}
    elif kind == "choose":
        step["choose"] = _moves(random, name)
        step["stuck"] = random.choice([{}, {"do": "pot += 1"}, {"then": "end"}])
        if "who" in step and random.random() < 0.5:
            step["together"] = True
    return step


def _moves(random, name):
    moves = {
        "gain": {"pick": {"n": [1, 2]}, "do": "score += n"},
        "shed": {"pick": {"card": "hand"}, "do": "hand, pot = without(hand, [card]), pot + 1"},
        "leave": {"require": {"odd": "score % 2"}, "then": "end"},
        "again": {"require": {"cards": "hand"}, "do": "hand = hand[1:]", "then": name},
        "wait": {"unwritten": True},
    }
    return {key: moves[key] for key in random.sample(list(moves), 2)}


def order_game(seed):
    """The text of a layout for two to four players, which ends within four rounds."""
    random = Random(seed)
    play = {
        "players": [2, 4],
        "state": {
            "table": {"pot": 0, "mark": 0, "deck": [1, 1, 2, 3, 3, 4, 5], "discards": []},
            "player": {"score": 0, "hand": []},
        },
    }
    has_turns = random.random() < 0.85
    for phase in ("setup", "round", "turn", "round_end", "final"):
        is_there = has_turns if phase == "turn" else random.random() < 0.4
        if is_there or (phase == "round" and not has_turns):
            names = [f"{phase}_{letter}" for letter in "ab"[: random.randint(1, 2)]]
            play[phase] = {name: _step(random, name, phase) for name in names}
    for key, choices in KEYS.items():
        if random.random() < 0.3 and (has_turns or key == "first_player"):
            play[key] = random.choice(choices)
    if has_turns:
        play["turn"] = {"count": {"do": "pot, score = pot + 1, score + 1"}} | play["turn"]
    if "round_over" in play:
        play["round_over"] += " or score > 4 * round_number"
    if random.random() < 0.25:
        play["out"] = "score == 7"
    result = random.choice([{"highest": "score"}, {"winner": "me"}, {"winner": "[seat, mark]"}])
    after = random.choice([{}, {"after": "round"}, {"after": "others"}][: 2 + has_turns])
    play["endings"] = {
        "target": {"when": "score >= 9", **after, **result},
        "time": {"when": "round_number == 4", "after": "round", "highest": "score"},
    }
    return yaml.safe_dump({"play": play}, sort_keys=False)
