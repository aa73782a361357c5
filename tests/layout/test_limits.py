"""Input past a limit is refused by name."""

import pytest

from tests.support import refusal, write

PIECE = "components: {a: {size: 60, %s}}"
LAUGHS = "values:\n  a0: &a0 [x, x]\n" + "".join(
    f"  a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
DOUBLING = "fragments:\n  f0: x\n" + "".join(
    f"  f{n}: [{{use: f{n - 1}}}, {{use: f{n - 1}}}]\n" for n in range(1, 26)
)
CASES = {
    "nested aliases": (LAUGHS, "limit of 1,000,000 values"),
    "a recursive alias": ("values: &a {b: *a}", "recursive"),
    "open brackets": ("values: " + "[" * 200_000, "limit of 64 levels"),
    "copies": (PIECE % "copies: 1000000000, front: a", "limit of 100,000"),
    "copies of rows": (PIECE % "each: 1000, copies: 1000, front: a", "limit of 100,000 pieces"),
    "a wide board": ("components: {a: {size: [3000000, 50], front: a}}", "limit of 5,000 mm"),
    "many boards": ("components: {a: {size: 4000, copies: 999, front: a}}", "20,000 pages"),
    "wound boxes": ("extends: pole-race\nrules: {wound_boxes: 1000000000}", "from 1 to 1,000"),
    "tick boxes": (PIECE % "front: {boxes: 1000000000}", "limit of 1,000"),
    "a fragment in itself": ("fragments: {f: [{use: f}]}\n" + PIECE % "front: {use: f}", "itself"),
    "doubling fragments": (DOUBLING + PIECE % "front: {use: f25}", "20,000 elements"),
    "nested repeats": (PIECE % "front: [{each: 9999, row: [{each: 9999}]}]", "20,000 elements"),
    "busy decks": (PIECE % "each: 90000, front: {stack: [{each: 9999}]}", "3,000,000 elements"),
    "a long track": (PIECE % "front: {track: [{each: 9999}]}", "1,000 stops"),
    "long text": (PIECE % f"front: {'a ' * 30_000}", "50,000 characters"),
    "a large file": ("title: a\n" + "#" * 10_000_001, "limit of 10 MB"),
}


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES)
def test_a_limit_is_named(tmp_path, case):
    layout, words = CASES[case]
    assert words in refusal(tmp_path, layout)


def test_a_long_chain_of_bases_is_refused(tmp_path):
    for number in range(40):
        write(tmp_path / f"{number}.yaml", f"extends: {number + 1}.yaml")
    assert "limit of 32 layouts" in refusal(tmp_path, tmp_path / "0.yaml")


def test_a_binary_file_is_not_a_layout(tmp_path):
    (tmp_path / "game.yaml").write_bytes(bytes(range(256)))
    assert "not a text file" in refusal(tmp_path, tmp_path / "game.yaml")
