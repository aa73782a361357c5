"""A second, naive Polar Rollers that shares no code with the engine, and writes logs."""

from itertools import product


def random_rules(rng):
    sums = rng.sample(range(2, 13), 11)
    names = ["side", "back", "feet", "sit", "face"][: rng.randint(2, 5)]
    reds = rng.sample(range(1, 20), len(names))
    poses = {
        name: {
            "tiles": rng.randint(1, 3),
            "red": red,
            "night": red + rng.randint(1, 12),
            "dice": sums[index :: len(names)],
            "pair": rng.random() < (0.6 if name == "side" else 0.15),
        }
        for index, (name, red) in enumerate(zip(names, reds, strict=True))
    }
    match = rng.choice(["keep", "freeze"])
    return {"target": rng.randint(20, 120), "partial_match": match, "poses": poses}


def takes(rules, bears, middle):
    """The poses of the tiles that a roll takes from a list of (pose, is night) tiles."""
    poses = rules["poses"]
    asked = [bear for bear in bears if not poses[bear].get("pair")]
    if not asked and bears[0] == bears[1]:
        asked = [bears[0]]
    there, got = [pose for pose, _ in middle], []
    for pose in asked:
        if pose in there:
            there.remove(pose)
            got.append(pose)
    return [] if len(got) < len(asked) and rules["partial_match"] == "freeze" else got


def worth(rules, tiles):
    return sum(rules["poses"][pose]["night" if night else "red"] for pose, night in tiles)


def all_tiles(rules):
    return [(name, False) for name, pose in rules["poses"].items() for _ in range(pose["tiles"])]


def without(tiles, taken):
    left = list(tiles)
    for tile in taken:
        left.remove(tile)
    return left


def stops(rules, middle):
    """Every (points, middle afterwards) that one turn can end on, by trying every roll."""
    starts = [[*without(middle, [tile]), (tile[0], True)] for tile in set(middle) if not tile[1]]
    for start in starts or [middle]:
        seen, todo = set(), [()]
        while todo:
            held = todo.pop()
            left = without(start, held)
            for bears in product(rules["poses"], repeat=2):
                poses = takes(rules, bears, left)
                for tiles in product(*([(pose, True), (pose, False)] for pose in poses)):
                    more = tuple(sorted(held + tiles))
                    fits = all(tiles.count(tile) <= left.count(tile) for tile in tiles)
                    if tiles and fits and more not in seen:
                        seen.add(more)
                        todo.append(more)
        for held in seen:
            after = without(start, held) + [(pose, False) for pose, _ in held]
            yield worth(rules, held), tuple(sorted(after))


def random_game(rules, rng, terse=0.0):
    """The log's lines, the final figures and the winners. `terse` is how much is left out."""
    names = ["Ann", "Bob", "Cy", "Dee"][: rng.randint(2, 4)]
    scores, middle = dict.fromkeys(names, 0), all_tiles(rules)
    lines, turns, last = ["game: polar-rollers", f"players: {', '.join(names)}"], 0, None
    while turns != last and turns < 60:
        name = names[turns % len(names)]
        parts, points = _turn(rules, rng, middle, terse)
        scores[name] += points
        if rng.random() < 0.5:
            if rng.random() < terse and parts[-1] != "frozen":
                parts[-1] = "stop"
            parts.append(f"total {scores[name]}")
        lines.append(f"{name}: {' | '.join(parts)}")
        if last is None and scores[name] >= rules["target"]:
            last = turns + len(names)
        turns += 1
    winners = [name for name in names if turns == last and scores[name] == max(scores.values())]
    lines += [f"winner: {', '.join(winners)}"] if winners else []
    return lines, {name: {"score": score} for name, score in scores.items()}, winners


def _turn(rules, rng, middle, terse):
    def code(pose):
        side = ["S"] * (pose == "side")
        return rng.choice([pose, str(rules["poses"][pose]["red"]), *side])

    flip = "none"
    if reds := [tile for tile in middle if not tile[1]]:
        pose, _ = middle.pop(middle.index(rng.choice(reds)))
        middle.append((pose, True))
        flip = code(pose)
    held, rolls, took, frozen = [], [], [], False
    while not frozen and (not rolls or rng.random() < 0.6):
        bears = rng.choices(list(rules["poses"]), k=2)
        codes, poses = [code(bear) for bear in bears], takes(rules, bears, middle)
        frozen = not poses
        for pose in poses:
            tile = rng.choice([tile for tile in middle if tile[0] == pose])
            mark = "rn"[tile[1]] * (rng.random() < 0.4)
            codes[bears.index(pose)] += mark
            bears[bears.index(pose)] = None
            middle.remove(tile)
            held.append(tile)
            took.append(code(pose) + mark)
        rolls.append("+".join(codes))
    middle += held if frozen else [(pose, False) for pose, _ in held]
    parts = [] if rng.random() < terse else [f"flip {flip}"]
    if rng.random() >= terse:
        parts.append(" ".join(rolls))
    elif took and rng.random() < 0.5:
        parts.append(f"took {' '.join(took)}")
    points = 0 if frozen else worth(rules, held)
    return [*parts, "frozen" if frozen else f"stop {points}"], points
