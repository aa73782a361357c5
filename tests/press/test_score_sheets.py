"""A5 and A6 sheets share a page where the margin allows."""

import pytest

from tests.support import build, built_pdf

SHARES = pytest.mark.parametrize(("size", "count"), [("a5", 2), ("a6", 4)])


def sheets(size, count):
    return f"components:\n  score:\n    size: {size}\n    copies: {count}\n    front: Score"


@SHARES
def test_with_no_margin_they_fill_one_a4_page(tmp_path, size, count):
    assert build(tmp_path, sheets(size, count), "--margin", "0").err == ""
    pdf = built_pdf(tmp_path, sheets(size, count), "--margin", "0")
    assert pdf.texts == [" ".join(["Score"] * count)]


@SHARES
def test_otherwise_a_warning_names_the_margin_and_a_size_that_would_do(tmp_path, size, count):
    result = build(tmp_path, sheets(size, count))
    assert result.status == 0
    assert f"game.yaml:3:11: warning: {count} of score would fit on one a4 page" in result.err
    assert "--margin 0mm" in result.err
    smaller = result.err.rpartition("size: ")[2].partition(" fits")[0]
    assert len(built_pdf(tmp_path, sheets(smaller, count))) == 1


def test_the_margin_is_the_widest_that_works(tmp_path):
    paper = ("--paper", "220x310mm")
    assert "--margin 5mm" in build(tmp_path, sheets("a5", 2), *paper).err
    assert len(built_pdf(tmp_path, sheets("a5", 2), *paper, "--margin", "5mm")) == 1


@pytest.mark.parametrize(("count", "paper"), [(1, "a4"), (2, "letter")])
def test_nothing_is_said_when_no_margin_would_save_paper(tmp_path, count, paper):
    assert build(tmp_path, sheets("a5", count), "--paper", paper).err == ""
