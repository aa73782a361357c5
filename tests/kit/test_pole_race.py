"""The Pole Race kit, as it comes off the printer."""

import csv
import random
import re
from collections import Counter

import pytest
import yaml

from boardgen.design import load_design
from boardgen.engine import Move
from tests.kit.facts import printed
from tests.kit.type_checks import assert_well_set, type_sizes
from tests.pdfs import Pdf
from tests.support import DATA, ROOT, build, built_pdf, run, write

RULES = yaml.safe_load((DATA / "pole-race.yaml").read_text(encoding="utf-8"))["rules"]
TUNED = yaml.safe_load((ROOT / "layouts/pole-race/rules.yaml").read_bytes())["rules"]
COVER, HOW_TO_PLAY, EXAMPLE, PERSONAL, SOLO, TABLE, LOG, MORE_LOG = 0, 1, 2, 3, -4, -3, -2, -1
COLUMNS = ("Round", "Comp", "Player", "Dice", "Moves", "Supply")
ONE_SEAT = ("--players", "1")

VARIANTS = {
    "long": {
        "pole": list(range(1, 25)),
        "wound_boxes": 8,
        "start_supply": list(range(6)),
        "turn": {"action_dice": 7, "rerolls": 2, "pole_cost": 1, "sponsor_bonus": -1},
    },
    "bare": {
        "pole": [50, 60, 70],
        "turn": {"action_dice": 2, "rerolls": 0},
        **dict.fromkeys(("solo", "upgrades", "achievements", "competitors")),
    },
    "crowded": {
        "upgrades": {"rewards": {f"kit{x}": {"name": "Spare skis"} for x in "abcd"}},
        "achievements": {
            "goals": {f"aim{x}": {"name": "Aim", "at_least": {"pole": 1}} for x in "abcd"}
        },
        "solo": {
            "scales": {
                "skiers": {"faces": [5]},
                "dogs": {
                    "name": "Dogs",
                    "faces": [6],
                    "boxes": [{"rerolls": 1, "wound_at": 1}] * 16,
                },
            }
        },
    },
}


def merged(base, changes):
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    return base | {key: merged(base.get(key), value) for key, value in changes.items()}


def erased(rules):
    """The same maps, with every other value removed."""
    return {k: erased(value) if isinstance(value, dict) else None for k, value in rules.items()}


def variant(folder, **changes):
    """The bundled kit with the fixed test values, so that tuning the game changes no result."""
    rules = merged(merged(erased(TUNED), RULES), changes)
    text = yaml.safe_dump({"extends": "pole-race", "rules": rules}, sort_keys=False)
    return write(folder / "variant.yaml", text)


def kit_in(folder, *flags, **changes):
    return built_pdf(folder, variant(folder, **changes), *flags)


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    return kit_in(tmp_path_factory.mktemp("kit"))


def lines_of(pdf, page):
    with pdf.open() as document:
        return document[page % len(pdf)].get_textpage().get_text_range().splitlines()


def assert_sheet_is_legal(folder, layout, players, rows):
    """Type the rows into a spreadsheet, as the log sheet says to."""
    with (folder / "sheet.csv").open("w", newline="", encoding="utf-8") as sheet:
        csv.writer(sheet).writerows([("Game", "pole-race"), ("Players", *players), COLUMNS, *rows])
    result = run("validate", folder / "sheet.csv", "--layout", layout, "--strict")
    assert result.status == 0, result.out + result.err


def assert_examples_are_legal(folder, pdf):
    page = next(n for n, text in enumerate(pdf.texts) if "Have your game checked" in text)
    lines = lines_of(pdf, page)
    row = re.compile(r"(?:(\d) ([\d ()]+) )?(Ann|Bob) (\d+(?: > \d+)?) (.+) (\d+)")
    rows = [match.groups("") for match in map(row.fullmatch, lines) if match]
    assert len(rows) == 3
    players = sorted({row[2] for row in rows})
    assert_sheet_is_legal(folder, folder / "variant.yaml", players, rows)

    typed = [line for line in lines if re.match(r"(game|players|round \d|Ann|Bob): ", line)]
    assert sum(line.startswith(("Ann", "Bob")) for line in typed) == 3
    log = write(folder / "a.log", "\n".join(typed))
    result = run("validate", log, "--layout", folder / "variant.yaml", "--strict")
    assert result.status == 0, result.out + result.err


@pytest.mark.slow
def test_the_bundled_kit_has_no_warnings():
    result = run("check", "pole-race")
    assert (result.status, result.err) == (0, "")


@pytest.mark.slow
def test_the_kit_is_well_set_and_small(kit):
    assert_well_set(kit)
    assert len(kit.data) < 400_000


@pytest.mark.parametrize(
    "page", [COVER, HOW_TO_PLAY, EXAMPLE, PERSONAL, SOLO, TABLE, LOG, MORE_LOG]
)
def test_sentences_are_at_least_9_pt(kit, page):
    small = "".join(letter for letter, size in type_sizes(kit, page % len(kit)) if size < 9)
    labels = r"Pole Race · rules \w+|page \d+ of \d+|Start|picked|used|no effect|Claimed by"
    assert not re.findall("[a-z]+", re.sub(labels, "", small))


def test_the_ruler_measures_50_mm(kit):
    top = kit.find(COVER, "Print at 100%")[0].bottom + 0.8
    bottom = kit.find(COVER, "This bar")[0].top - 0.5
    per_mm = 10
    strip = kit.pixels(COVER, per_mm)[round(top * per_mm) : round(bottom * per_mm), : 60 * per_mm]
    columns = (strip.min(axis=(0, 2)) < 128).nonzero()[0]
    assert (columns[-1] + 1 - columns[0]) / per_mm == pytest.approx(50, abs=0.15)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "boards", "advice"),
    [
        (("--paper", "letter"), (4, 1, 1), "2 players: print 2–3, 4–5, 9"),
        (ONE_SEAT, (1, 1, 0), "1 player: print 2–3, 4, 5"),
        (("--players", "3"), (3, 0, 1), "3 players: print 2–3, 4–6, 7"),
        (("--backs", "duplex"), (4, 1, 1), "1 player: print 3–5, 7, 15"),
        (("--only", "cover,table"), (0, 0, 1), "For two or more page 2"),
    ],
)
def test_the_cover_lists_the_pages_that_are_there(tmp_path, flags, boards, advice):
    pdf = kit_in(tmp_path, *flags)
    signs = {
        "One for each player": "Cross off a whole slot",
        "For one player": "The icebreaker",
        "For two or more": "Blizzard",
    }
    for (card, sign), count in zip(signs.items(), boards, strict=True):
        pages = [number for number, text in enumerate(pdf.texts, 1) if sign in text]
        listed = re.search(rf"{card} pages? ([\d–]+)", pdf.texts[COVER])
        assert len(pages) == count
        ends = {int(end) for end in listed[1].split("–")} if listed else set()
        assert ends == {*pages[:1], *pages[-1:]}
    assert advice in pdf.texts[COVER]


@pytest.mark.slow
@pytest.mark.parametrize("boxes", [3, 6, 16])
def test_the_route_has_each_box_of_the_pole_with_room_between(tmp_path, boxes):
    costs = list(range(71, 71 + boxes))
    pdf = kit_in(tmp_path, "--only", "rules,personal", *ONE_SEAT, pole=costs)
    assert f"all {boxes} Pole boxes" in pdf.texts[0]
    places = [complex(*pdf.find(2, str(cost))[0].center) for cost in costs]
    assert min(abs(a - b) for a in places for b in places if a != b) > 20
    assert_well_set(pdf)


@pytest.mark.slow
def test_each_wound_box_is_drawn(tmp_path):
    def hearts(boxes):
        pdf = kit_in(tmp_path, "--only", "rules,personal", *ONE_SEAT, wound_boxes=boxes)
        assert f"at {boxes} Wounds" in pdf.texts[0]
        top = pdf.find(2, "The last puts you out")[0].bottom
        area = pdf.pixels(2)[round(4 * top) + 8 : round(4 * top) + 40, 36 : 4 * 58].astype(int)
        is_heart = (abs(area - (158, 193, 216)).max(axis=2) < 4).sum(axis=0) > 5
        return len(re.findall("1[01]{8,}?0{8}", "".join(map(str, is_heart.astype(int)))))

    assert (hearts(3), hearts(5)) == (2, 4)  # The last box has a skull instead.


@pytest.mark.slow
def test_new_names_and_effects_are_printed_as_typed(tmp_path):
    goal = {"name": "*Far* :pole: {x}", "at_least": {"pole": 7, "supply": 11}}
    pdf = kit_in(
        tmp_path,
        achievements={"goals": {"far": goal}},
        upgrades={"rewards": {"dogs": {"name": "**Huskies**", "effect": {"pole_dice": 2}}}},
        competitors={4: {"name": "../Thin ice", "effect": {"action_dice": -2}}},
        solo={"active": "all"},
    )
    assert "*Far* :pole: {x} Mark 7 Pole boxes and hold 11 Supply" in pdf.texts[TABLE]
    assert pdf.texts[TABLE].count("Claimed by") == 5
    assert "../Thin ice" in pdf.texts[TABLE]
    assert "Roll 2 Action dice fewer. You have 1 re-roll fewer." in pdf.texts[TABLE]
    assert "far *Far* :pole: {x}" in pdf.texts[LOG]
    assert "2 more dice may go on the Pole" in pdf.texts[PERSONAL]
    assert all("**Huskies**" in pdf.texts[page] for page in (EXAMPLE, PERSONAL, LOG))
    assert all("Every marked box" in pdf.texts[page] for page in (HOW_TO_PLAY, SOLO))
    assert_well_set(pdf)


@pytest.mark.slow
def test_changing_competitors_reprints_only_the_2_plus_board(tmp_path):
    kit_in(tmp_path)
    changes = {face: {"effect": {"sponsor_bonus": 3}} for face in range(1, 7)}
    result = build(tmp_path, variant(tmp_path, competitors=changes), "--changed")
    reprint = Pdf(re.search(r"Wrote (.*changed.*\.pdf)", result.out)[1])
    assert len(reprint) == 1
    assert reprint.text.count("Each Sponsor die brings 3") == 6


@pytest.mark.slow
@pytest.mark.parametrize("flags", [(), ONE_SEAT])
def test_low_ink_takes_at_most_a_third(tmp_path, flags):
    full = kit_in(tmp_path, *flags)
    low = kit_in(tmp_path, *flags, "--ink", "low")
    assert low.ink() <= full.ink() / 3
    assert low.texts == full.texts


@pytest.mark.slow
@pytest.mark.parametrize("flags", [(), ("--players", "2")])
def test_the_printed_examples_are_legal(tmp_path, flags):
    assert_examples_are_legal(tmp_path, kit_in(tmp_path, "--only", "cover,rules,log", *flags))


@pytest.mark.slow
@pytest.mark.parametrize("name", VARIANTS)
def test_far_variants_are_well_set_with_legal_examples(tmp_path, name):
    pdf = kit_in(tmp_path, **VARIANTS[name])
    assert_well_set(pdf)
    assert_examples_are_legal(tmp_path, pdf)


def test_the_rules_answer_what_new_players_ask(kit):
    for answer in (
        "like Fur clothing, helps from your next turn",
        "marking a no effect box ends the effect before it",
        "A cost never falls below 0",
    ):
        assert answer in kit.texts[HOW_TO_PLAY]
    for answer in ("step 3 of any later turn", "More than 4 players?", "Which rules are ours"):
        assert answer in kit.texts[EXAMPLE]
    assert "†" not in kit.text


def test_each_pole_box_has_its_number(tmp_path):
    pdf = kit_in(tmp_path, "--only", "personal", *ONE_SEAT, pole=list(range(71, 77)))
    for number, cost in enumerate(range(71, 77), 1):
        price = complex(*pdf.find(0, str(cost))[0].center)
        labels = [complex(*box.center) - price for box in pdf.find(0, str(number))]
        assert any(abs(label) < 17 and label.imag < -10 for label in labels)


def test_the_log_has_room_for_a_group_to_write_in(kit):
    (moves,), (supply,) = (kit.find(len(kit) - 1, word) for word in ("Moves", "Supply"))
    assert supply.left - moves.left > 95

    def rows(page):
        column = kit.pixels(page % len(kit))[:, round(4 * (supply.left - 10))]
        is_white = "".join(map(str, (column.min(axis=1) == 255).astype(int)))
        return len(re.findall("(?<=0)1{26,36}(?=0)", is_white))  # From 6.5 to 9 mm high.

    assert rows(LOG) >= 14
    assert rows(MORE_LOG) >= 30


def test_a_variant_changes_one_panel_in_a_few_lines(tmp_path):
    layout = """
        extends: pole-race
        fragments:
          personal_achievements:
            with: {hint: Glory awaits}
          personal_turn: {when: no}
    """
    text = built_pdf(tmp_path, layout, "--only", "personal").texts[0]
    assert "Achievements Glory awaits Re-roll" in text
    assert "YOUR TURN" not in text


def test_the_odds_of_a_wound(kit):
    assert "a Wound 4% of the time if you keep your first roll, and 17%" in kit.texts[EXAMPLE]


def wound_chance(game, state, rerolls_all):
    """Exactly, from the engine's throws, for a player who re-rolls all that may be, or nothing."""
    while not game.value(state, "rolled"):
        if game.steps[state.step].throw:
            # Only the 1s matter, so one throw stands for all that have as many.
            chances = Counter()
            for faces, chance in game.throw(state).outcomes:
                chances[tuple(min(face, 2) for face in faces)] += chance
            wounds = (
                chance * wound_chance(game, game.apply(state, faces), rerolls_all)
                for faces, chance in chances.items()
            )
            return sum(wounds) / chances.total()
        rerolls = game.moves_named(state, "reroll") if rerolls_all else []
        most_dice = max(rerolls, key=lambda move: len(move.picks[0]), default=Move("stay"))
        state = game.apply(state, most_dice)
    return game.value(state, "wounds")


@pytest.mark.parametrize(
    ("virtual_ones", "careful", "reckless"), [(0, 0.0355, 0.1705), (1, 0.1962, 0.4832)]
)
def test_the_engine_gives_the_printed_odds_of_a_wound(tmp_path, virtual_ones, careful, reckless):
    design = load_design(variant(tmp_path, turn={"virtual_ones": virtual_ones}, competitors=None))
    game = design.play
    opened = game.apply(game.apply(game.start(2), None), (6,))
    turn = game.apply(opened, None)
    odds = {"careful": wound_chance(game, turn, False), "reckless": wound_chance(game, turn, True)}
    assert odds == pytest.approx({"careful": careful, "reckless": reckless}, abs=5e-5)
    assert printed(design.path)["wound_odds"] == pytest.approx(odds)


def random_rules(rng):
    def effect():
        return {key: rng.randint(-3, 3) for key in rng.sample(list(RULES["turn"]), 2)}

    def some(make):
        return [make() for _ in range(rng.randint(1, 4))]

    rules = merged(RULES, {"turn": {key: rng.randint(1, 6) for key in ("action_dice", "wound_at")}})
    rules["turn"] |= {key: rng.randint(0, 2) for key in ("rerolls", "virtual_ones", "pole_dice")}
    changes = {
        "pole": some(lambda: rng.randint(0, 12)),
        "wound_boxes": rng.randint(1, 3),
        "upgrades": {
            "slots": some(lambda: {"dice": some(lambda: rng.randint(2, 6))}),
            "rewards": {key: {"effect": effect()} for key in RULES["upgrades"]["rewards"]},
        },
        "competitors": {face: {"effect": effect()} for face in range(1, 7)},
        "achievements": {"goals": {"north": {"at_least": {"pole": rng.randint(0, 2)}}}},
        "solo": {"scales": {key: {"boxes": some(effect)} for key in RULES["solo"]["scales"]}},
    }
    return merged(rules, changes)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(20))
def test_the_examples_are_legal_under_any_rules(tmp_path, seed):
    rules = random_rules(random.Random(seed))
    layout = {"format": 1, "game": "pole-race", "rules": rules}
    path = write(tmp_path / "random.yaml", yaml.safe_dump(layout, sort_keys=False))
    for example in printed(path)["examples"].values():
        rows = [[row[column.lower()] for column in COLUMNS] for row in example["rows"]]
        assert_sheet_is_legal(tmp_path, path, example["players"], rows)
