"""Variants, --set and the lab reach a spreadsheet's cells."""

from pathlib import Path

import pytest

from boardgen.design import load_design, with_settings
from tests.design.sheets.shop import CARDS, cards_of, mistake, shop
from tests.support import built_pdf, write


def variant(changes):
    return write(Path("variant.yaml"), f"extends: shop.yaml\nrules:\n  cards: {changes}\n")


def costs(layout, *settings):
    return [(name, card["cost"]) for name, card in cards_of(layout, *settings).items()]


def test_set_changes_a_cell_as_editing_the_sheet_does():
    layout = shop(CARDS.replace("cost", "Cost").replace("Tower", "St. Mary"))
    settings = ["cards.Mill.cost=3", "cards.St. Mary.cost=1"]
    assert costs(layout, *settings) == [("Stall", 2), ("Mill", 3), ("St. Mary", 1)]
    assert "Mill costs 3" in built_pdf(Path(), layout, "--set", settings[0]).text
    revision = load_design(shop(), settings[:1]).revision
    assert revision == load_design(shop(CARDS.replace("Mill,2,4", "Mill,2,3"))).revision


def test_a_change_reads_no_file_again_and_leaves_its_base_alone():
    design = load_design(shop())
    write(Path("cards.csv"), "broken")
    assert with_settings(design, ["cards.Mill.points=x"]).values["cards"]["Mill"]["points"] == "x"
    assert with_settings(design, ["title=A"]).revision == design.revision


def test_a_variant_adds_changes_and_removes_rows():
    shop()
    layout = variant("{Mill: {cost: 3}, Stall: null, Inn: {cost: 5, copies: 2}}")
    assert costs(layout) == [("Mill", 3), ("Tower", 8), ("Inn", 5)]
    assert cards_of(layout)["Inn"] == {"name": "Inn", "copies": 2, "cost": 5, "points": 0}
    assert built_pdf(Path(), layout).text.count("Inn costs 5") == 2


def test_another_file_keeps_the_changes_made_to_the_first():
    shop()
    Path("cards.csv").unlink()
    write(Path("other.csv"), "name,cost,points\nMill,9,1\nInn,1,1\n")
    expected = [("Mill", 3), ("Inn", 1)]
    assert costs(variant("{Mill: {cost: 3}}"), "cards.from=other.csv") == expected
    assert costs(variant("{from: other.csv}"), "cards.Mill.cost=3") == expected


@pytest.mark.parametrize(
    ("change", "hint"),
    [
        ("{Mil: {cost: 3}}", "did you mean Mill?"),
        ("{Mil: null}", "did you mean Mill?"),
        ("{Mill: {cots: 3}}", "did you mean cost?"),
        ("{Mill: {price: 3}}", "there is no column price"),
        ("{Mill: 3}", "Mill is not a row of cells"),
        ("{Mill: {name: Tower}}", "a log cannot tell"),
        ("{Mill: {copies: [1]}}", "must be a whole number"),
    ],
)
def test_a_slip_in_a_variant_is_refused(change, hint):
    shop()
    found = mistake(variant(change))
    assert "variant.yaml:3:" in found
    assert hint in found


@pytest.mark.parametrize(
    ("setting", "hint"), [("cards.Mil.cost=3", "Mill?"), ("cards.Mill.cots=3", "cost?")]
)
def test_a_slip_in_a_setting_is_refused(setting, hint):
    assert f"did you mean {hint}" in mistake(shop(), setting)
