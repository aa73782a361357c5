import csv
import shutil

import pytest

import boardgen
from tests.support import ROOT, built_pdf, run

EXAMPLES = ROOT / "layouts" / "examples"
each_example = pytest.mark.parametrize(
    "layout",
    [path for path in sorted(EXAMPLES.glob("*.yaml")) if "components:" in path.read_text("utf-8")],
    ids=lambda path: path.stem,
)


@each_example
def test_an_example_has_no_warnings_wherever_it_is_copied(layout, tmp_path):
    shutil.copytree(EXAMPLES, tmp_path / "mine")
    result = run("check", tmp_path / "mine" / layout.name)
    assert (result.status, result.err) == (0, "")


@each_example
def test_an_example_prints_on_letter_in_low_ink(layout, tmp_path):
    pdf = built_pdf(tmp_path, layout, "--paper", "letter", "--ink", "low")
    assert pdf.colliding_text(0) == pdf.colliding_text(1) == []


def test_the_deck_has_the_54_cards_of_its_spreadsheet(tmp_path):
    pdf = built_pdf(tmp_path, EXAMPLES / "rock-pool.yaml", "--only", "cards", "--backs", "duplex")
    with (EXAMPLES / "rock-pool.csv").open(encoding="utf-8", newline="") as file:
        counts = {row["name"]: int(row["count"]) for row in csv.DictReader(file)}
    assert sum(counts.values()) == 54
    assert {name: pdf.text.count(name) for name in counts} == counts
    assert len(pdf) == 12
    assert ":pearl:" not in pdf.text
    assert "**" not in pdf.text


def test_the_sheet_follows_its_rules(tmp_path):
    changes = ("--set", "bouquet=15", "--set", "visits=[2, 5, 9, 77]")
    pdf = built_pdf(tmp_path, EXAMPLES / "bee-line.yaml", *changes)
    sheets_on_a_page, flowers = 2, 6
    assert pdf.texts[0].count("15 if you visited") == sheets_on_a_page
    assert len(pdf.find(0, "77")) == sheets_on_a_page * flowers


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_whole_box_follows_its_rules(tmp_path, paper):
    pdf = built_pdf(tmp_path, EXAMPLES / "sky-post.yaml", "--paper", paper, "--set", "target=11")
    assert len(pdf) == 17
    assert "Both sides: 2–13 One side: 1, 14–17" in pdf.texts[0]
    assert "delivered 11 points of mail" in pdf.texts[2]
    assert "12 points" not in pdf.text


def test_the_box_has_a_cloud_for_each_cloudy_cell():
    rules = boardgen.load(EXAMPLES / "sky-post.yaml").values
    assert rules["map"].count("*") == sum(int(kind["count"]) for kind in rules["clouds"].values())
