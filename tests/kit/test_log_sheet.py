import csv
import json
import re

import pytest

from boardgen.design import load_design
from tests.kit.facts import printed
from tests.referee.order.support import LAYOUTS
from tests.support import built_pdf, refusal, run, write

SHEET = "include: log-sheet\ncomponents: {log: {size: page, front: {use: log_sheet}}}\n"
DUEL = f"""{SHEET}
game: duel
play:
  players: [3, 4]
  state: {{player: {{hit_points: 9, gold: 0, items: []}}}}
  round: {{weather: {{roll: {{into: sky, faces: [sun, rain]}}}}}}
  turn:
    throw: {{roll: {{into: die}}}}
    act:
      choose:
        go_mining: {{label: Dig for gold, do: gold += die}}
        hit: {{pick: {{rival: others}}, do: rival.hit_points -= die}}
        rest: {{label: Do nothing, unwritten: true}}
  endings: {{rich: {{when: gold >= 20, highest: gold}}}}
"""
each_game = pytest.mark.parametrize(
    "layout",
    ["pig", "shut-the-box", "yacht", "farkle", "bee-line", "forage", DUEL],
    ids=lambda text: text[:12],
)


def located(tmp_path, layout):
    return write(tmp_path / "duel.yaml", layout) if ":" in layout else layout


def verdict(log, layout):
    report = json.loads(run("validate", log, "--layout", layout, "--json").out)
    return report["verdict"], report["turns"] > 1


@pytest.mark.slow
@each_game
def test_the_typed_example_is_a_verified_log(layout, tmp_path):
    layout = located(tmp_path, layout)
    with built_pdf(tmp_path, layout, "--only", "log").open() as document:
        text = document[0].get_textpage().get_text_bounded()
    lines = re.findall(r"^(?:game|players|rules|round \d+|Ann|Bob|Cy): .*", text, re.MULTILINE)
    assert lines[2].strip() == f"rules: {load_design(layout).revision}"
    assert verdict(write(tmp_path / "game.log", "\n".join(lines)), layout) == ("verified", True)


def typed_under_the_columns(layout, tmp_path):
    sheet = printed(layout, "log_sheet")
    columns = [*["round", "opening"] * sheet["has_openings"], "player", "moves"]
    with (tmp_path / "game.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(
            [
                ["Game", sheet["game"], "Players", ", ".join(sheet["players"])],
                [*columns, *sheet["figures"]],
                *([*map(row.get, columns), *row["figures"]] for row in sheet["rows"]),
            ]
        )
    return tmp_path / "game.csv"


@each_game
def test_the_example_rows_are_verified_when_typed_under_the_columns(layout, tmp_path):
    layout = located(tmp_path, layout)
    assert verdict(typed_under_the_columns(layout, tmp_path), layout) == ("verified", True)


@pytest.mark.parametrize("name", ["auction", "draft", "shedding", "stall", "tricks", "white-dice"])
def test_the_rows_of_a_game_in_any_order_of_play_are_verified_too(name, tmp_path):
    layout = write(tmp_path / f"{name}.yaml", LAYOUTS[name].read_text() + SHEET)
    assert len(printed(layout, "log_sheet")["rows"]) >= 3
    assert verdict(typed_under_the_columns(layout, tmp_path), layout)[0] == "verified"


def test_a_set_up_too_long_for_a_line_is_marked_as_a_gap(tmp_path):
    rules = LAYOUTS["stall"].read_text().replace("count: 3}", "count: 10}")
    layout = write(
        tmp_path / "stall.yaml", rules.replace("Old Well", "Very Old Village Well") + SHEET
    )
    sheet = printed(layout, "log_sheet")
    assert (sheet["lines"][0], sheet["rows"][1]["player"]) == ("setup: ...", "Ann")


def test_the_sheet_says_who_writes_a_line_and_names_the_phases(tmp_path):
    words = built_pdf(tmp_path, LAYOUTS["shedding"].read_text() + SHEET).text
    assert "new line whenever another player acts" in words
    assert "in place of a name: setup" in words
    assert "Opening" not in words


def test_the_sheet_has_the_games_columns_and_its_written_moves(tmp_path):
    words = built_pdf(tmp_path, DUEL).text
    assert re.search("Round .*Opening .*Player .*Moves .*hit_points .*gold ", words)
    assert "go mining Dig for gold hit RIVAL" in words
    assert "Do nothing" not in words
    assert "items" not in words
    assert "boardgen validate game.log" in words
    assert "boardgen play" in words


@pytest.mark.parametrize("code", ["de", "fr", "es"])
def test_a_translated_sheet_keeps_the_headings_that_the_referee_reads(code, tmp_path):
    pdf = built_pdf(tmp_path, f"{DUEL}language: {code}\nwords: {{log_title: Kladde}}")
    assert {"Kladde", "Game", "Players", "Player", "Moves"} <= set(pdf.text.split())
    assert not {"the", "and", "your"} & set(pdf.text.split())
    assert pdf.colliding_text(0) == []


def test_a_game_with_many_moves_and_numbers_still_fits(tmp_path):
    numbers = ", ".join(f"number_{n}: 0" for n in range(9))
    moves = ", ".join(f"move_{n}: {{label: Do the thing that is number {n}}}" for n in range(30))
    layout = DUEL.replace("items: []", numbers).replace(
        "rest: {", f"{moves.replace(', ', chr(10) + ' ' * 8)}\n        rest: {{"
    )
    assert "move 9" in built_pdf(tmp_path, layout).text


def test_a_layout_without_play_is_told_once_to_add_it(tmp_path):
    assert refusal(tmp_path, SHEET).count("add a `play:` section") == 1
