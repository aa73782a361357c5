"""The slips that people make in a log. Each changes the lines and returns where it did."""

import re


def _pick(lines, rng, pattern):
    """A random match in a turn or round line, with the line's index."""
    found = [(i, m) for i, line in enumerate(lines) if i > 1 for m in re.finditer(pattern, line)]
    return rng.choice(found) if found else (None, None)


def _replace(pattern, *texts):
    def slip(lines, rng):
        index, match = _pick(lines, rng, pattern)
        if match:
            new = match.expand(rng.choice(texts))
            lines[index] = lines[index][: match.start()] + new + lines[index][match.end() :]
        return index

    return slip


def _some_line(lines, rng):
    return rng.randrange(2, max(3, len(lines) - 2))


def missing_line(lines, rng):
    del lines[index := _some_line(lines, rng)]
    return index


def repeated_line(lines, rng):
    index = _some_line(lines, rng)
    lines.insert(index, lines[index])
    return index + 1


def swapped_lines(lines, rng):
    index = _some_line(lines, rng)
    lines[index : index + 2] = reversed(lines[index : index + 2])
    return index


SLIPS = {
    "missing line": missing_line,
    "repeated line": repeated_line,
    "swapped lines": swapped_lines,
    "wrong name": _replace(r"^(Ann|Bob|Cy|Dee):", "Ann:", "Bob:"),
    "wrong digit": _replace(r"[0-9]", *"123456"),
    "missing digit": _replace(r"(?<=[0-9] )[0-9]|(?<=[0-9])[0-9]", ""),
    "missing move": _replace(r", (?:up|pole|sp|claim) [^,|]+", ""),
    "extra move": _replace(
        r"(?=sp )", "pole 3, ", "up 6 dogs, ", "bonus 2, ", "claim rich bonus, "
    ),
    "extra re-roll": _replace(r"> ([0-9]+)", r"> \1 > \1"),
    "wrong reward": _replace(r"dogs|depot|press|furs", "dogs", "depot", ""),
    "missing roll": _replace(r" \w+\+\w+(?= )", ""),
    "extra roll": _replace(r"(?= \w+\+\w+ \|)", " S+S", " back+S"),
    "wrong ending": _replace(r"stop [0-9]+", "frozen"),
}
