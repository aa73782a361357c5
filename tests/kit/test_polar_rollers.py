"""The Polar Rollers kit, as it comes off the printer."""

import random
import re
from collections import Counter

import numpy as np
import pytest
import yaml

from tests.kit.facts import printed
from tests.kit.type_checks import assert_well_set, type_sizes
from tests.support import DATA, build, built_pdf, run, write

RULES = yaml.safe_load((DATA / "polar-rollers.yaml").read_text(encoding="utf-8"))["rules"]
COVER, HOW_TO_PLAY, FIRST_TILES, LOG = 0, 1, 2, -1
DAY_FACE = r"(\d+) (side|back|feet|sit|face) flips to (\d+)"


def pose(tiles, red, dice, pair=False):
    return {"tiles": tiles, "red": red, "night": 3 * red, "dice": list(dice), "pair": pair}


VARIANTS = {
    "strict": {"partial_match": "freeze", "target": 1},
    "no pairs": {"poses": {"side": pose(30, 1, range(2, 9)), "Łódź": pose(0, 7, range(9, 13))}},
    "always frozen": {"partial_match": "freeze", "poses": {"sit": pose(1, 4, range(2, 13))}},
    "a pose for each sum": {
        "poses": {f"somersault-{n}": pose(1 + n % 2, 100 * n, [n], n < 4) for n in range(2, 13)}
    },
}


def variant(folder, **changes):
    """The bundled kit with the fixed test values, so that tuning the game changes no result."""
    rules = RULES | changes
    rules["poses"] = dict.fromkeys(RULES["poses"]) | rules["poses"]
    text = yaml.safe_dump({"extends": "polar-rollers", "rules": rules}, sort_keys=False)
    return write(folder / "variant.yaml", text)


def kit_in(folder, *flags, **changes):
    return built_pdf(folder, variant(folder, **changes), *flags)


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    return kit_in(tmp_path_factory.mktemp("kit"))


def assert_verified(folder, layout, players, lines):
    log = write(folder / "a.log", "\n".join(["game: polar-rollers", f"players: {players}", *lines]))
    result = run("validate", log, "--layout", layout, "--strict")
    assert result.status == 0, result.out + result.err


def assert_examples_are_legal(folder, pdf):
    sheet, typed = pdf.texts[LOG].split("game: polar-rollers players: Ann, Bob, Cy ")
    rows = re.findall(r"e\.g\. (\w+) (flip \S+) (.+?) (stop \d+|frozen) (total \d+)", sheet)
    lines = [f"{name}: {' | '.join(parts)}" for name, *parts in rows]
    assert len(lines) == 3
    assert typed.startswith(" ".join(lines))
    assert_verified(folder, folder / "variant.yaml", "Ann, Bob, Cy", lines)


def test_the_bundled_layout_has_no_warnings():
    result = run("check", "polar-rollers")
    assert (result.status, result.err) == (0, "")


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_kit_takes_five_tidy_pages(tmp_path, paper):
    pdf = kit_in(tmp_path, "--paper", paper)
    assert len(pdf) == 5
    assert len(pdf.data) < 300_000
    assert_well_set(pdf)
    assert_examples_are_legal(tmp_path, pdf)


def test_the_rules_are_set_in_9_points_or_more(kit):
    letters = type_sizes(kit, HOW_TO_PLAY)
    small = "".join(letter for letter, size in letters if size < 9 and letter.strip())
    assert re.fullmatch(r"FLIPROLL1ROLL2ROLL3STOPORFROZENPolarRollers·rules\w+page2of5", small)


def test_our_own_rules_are_named_once_in_a_box(kit):
    assert kit.text.count("Which rules are ours") == 1
    assert not {"†", "‡"} & set(kit.text)


def test_the_log_numbers_its_turns_and_names_its_poses(kit):
    assert " ".join(map(str, range(1, 19))) in kit.texts[LOG]
    assert "a throw of 10 is back, or 5 for short" in kit.texts[LOG]
    assert "Ann: flip back | side+back side+side back+feet | stop 26" in kit.texts[LOG]


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_tiles_share_two_sheets(tmp_path, paper):
    pdf = kit_in(tmp_path, "--paper", paper)
    assert [len(re.findall(DAY_FACE, text)) for text in pdf.texts[FIRST_TILES:LOG]] == [8, 5]


def test_the_example_teaches_each_kind_of_roll(kit):
    for lesson in ("A lone side takes nothing", "They share one tile", "Each takes a tile"):
        assert lesson in kit.texts[HOW_TO_PLAY]
    assert "+26 Ann stops, and adds up her tiles: 10, 1, 5 and 10." in kit.texts[HOW_TO_PLAY]
    assert "No back tiles are left" in kit.texts[HOW_TO_PLAY]


def test_each_tile_shows_its_values(kit):
    pairs = re.findall(rf"{DAY_FACE} \3 \2", kit.text)
    assert Counter(pairs) == {
        (str(pose["red"]), name, str(pose["night"])): pose["tiles"]
        for name, pose in RULES["poses"].items()
    }


def tile_labels(pdf, page, name):
    """Where a pose is named on a tile. The roll card, above the first tiles, names it too."""
    return [box for box in pdf.find(page, name) if page != FIRST_TILES or box.top > 95]


def test_folded_each_tile_has_its_own_night_behind_it(kit):
    pairs = 0
    for page in (FIRST_TILES, FIRST_TILES + 1):
        for name in RULES["poses"]:
            labels = tile_labels(kit, page, name)
            for day, night in zip(labels[::2], labels[1::2], strict=True):
                assert np.subtract(night[2:], day[2:]) == pytest.approx((45, 0), abs=0.4)
                pairs += 1
    assert pairs == 13


def test_the_roll_card_gives_sums_values_and_odds(kit):
    assert "5 6 7 8 9 side 1 5 24 in 36 · 67%" in kit.text
    assert "2 face 25 50 1 in 36 · 3%" in kit.text


@pytest.mark.slow
def test_the_ruler_measures_50_mm(kit):
    (label,) = (box for box in kit.find(COVER, "50 mm") if box.left > 150)
    row = kit.pixels(COVER, 20)[round((label.top - 2.5) * 20), 100 * 20 :]
    assert (row.min(axis=1) < 140).sum() / 20 == pytest.approx(50, abs=0.1)


@pytest.mark.slow
@pytest.mark.parametrize(
    "flags",
    [
        ("--paper", "letter"),
        ("--backs", "duplex", "--players", "3"),
        ("--bleed", "3mm"),
        ("--only", "cover", "--only", "score_board"),
    ],
)
def test_the_cover_lists_the_pages_as_printed(tmp_path, flags):
    pdf = kit_in(tmp_path, *flags)
    marks = {
        "Rules": "How to play",
        "13 tiles": r"(side|back|feet|sit|face) flips to \d|30 sit|50 face",
        "Roll card": "in 36",
        "Score board": "next floe",
        "Playtest log": "WINNER",
    }
    for name, mark in marks.items():
        pages = [number for number, text in enumerate(pdf.texts, 1) if re.search(mark, text)]
        listed = re.search(rf"{name} .*? pages? (\d+)\u2013?(\d*)", pdf.texts[COVER])
        assert pages == (
            list(range(int(listed[1]), int(listed[2] or listed[1]) + 1)) if listed else []
        )
    assert ("glue" in pdf.texts[COVER]) == ("duplex" not in flags)


def test_a_new_target_replaces_the_old_everywhere(tmp_path, kit):
    def body(pdf):
        return re.sub(r"rules \w+ page", "", pdf.text)

    assert body(kit_in(tmp_path, target=137)) == re.sub(r"\b100\b(?!%)", "137", body(kit))


@pytest.mark.slow
def test_a_new_target_reprints_only_the_rules_and_the_score_board(tmp_path):
    kit_in(tmp_path)
    assert "(pages 2, 4)" in build(tmp_path, variant(tmp_path, target=137), "--changed").out


def test_switches_change_the_wording(tmp_path, kit):
    poses = RULES["poses"] | {"side": RULES["poses"]["side"] | {"pair": False}}
    strict = kit_in(tmp_path, partial_match="freeze", poses=poses)
    assert "only one is there, take it and play on" in kit.text
    assert "only one is there, you are frozen" in strict.text
    assert kit.text.count("Two side bears") == 2
    assert "One alone" not in strict.text


@pytest.mark.slow
@pytest.mark.parametrize("name", VARIANTS)
def test_unusual_values_make_a_tidy_kit_with_legal_examples(tmp_path, name):
    pdf = kit_in(tmp_path, **VARIANTS[name])
    assert_well_set(pdf)
    assert_examples_are_legal(tmp_path, pdf)
    for key in VARIANTS[name].get("poses", ()):
        assert key in pdf.text


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(25))
def test_the_example_is_legal_under_any_values(tmp_path, seed):
    chance = random.Random(seed)
    sums, count = chance.sample(range(2, 13), 11), chance.randint(1, 6)
    poses = {
        f"p{n}": pose(chance.randint(n == 0, 3), n + 1, sums[n::count], chance.random() < 0.4)
        for n in range(count)
    }
    changes = {"poses": poses, "partial_match": chance.choice(["keep", "freeze"]), "target": 5}
    layout = variant(tmp_path, **changes)
    lines = [row["line"] for row in printed(layout)["log"]]
    assert_verified(tmp_path, layout, "Ann, Bob, Cy", lines)


@pytest.mark.slow
def test_low_ink_takes_a_third_at_most_and_keeps_night_darker(tmp_path, kit):
    low = kit_in(tmp_path, "--ink", "low")
    assert low.ink() <= kit.ink() / 3
    assert_well_set(low)
    for pdf in (kit, low):
        day, night = (sky_darkness(pdf, box) for box in tile_labels(pdf, FIRST_TILES, "side")[:2])
        assert night > day + 0.05


def sky_darkness(pdf, label):
    """In grey, of the patch above the bear's back on the tile that has this label."""
    left, top = round((label.left - 1) * 10), round((label.bottom - 28) * 10)
    patch = pdf.pixels(FIRST_TILES, 10)[top : top + 70, left : left + 100]
    return 1 - (patch @ (0.299, 0.587, 0.114)).mean() / 255
