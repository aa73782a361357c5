"""Sizes by name."""

import pytest

from tests.support import built_pdf, refusal


def piece(size):
    return f"components:\n  a:\n    size: {size}\n    front: {{fill: red}}"


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("poker", (63.5, 88.9)),
        ("bridge", (57.15, 88.9)),
        ("mini", (44.45, 63.5)),
        ("tarot", (69.85, 120.65)),
        ("square", (88.9, 88.9)),
        ("euro", (59, 92)),
        ("euro-poker", (63, 88)),
        ("mini-euro", (44, 68)),
        ("Mini US", (41, 63)),
        ("A5", (148, 210)),
        ("a6", (105, 148)),
        ("poker landscape", (88.9, 63.5)),
        ("page landscape", (260, 196)),
    ],
)
def test_a_name_gives_its_size(tmp_path, name, size):
    pdf = built_pdf(tmp_path, piece(name), "--print-shop", "--bleed", "0")
    assert pdf.sizes == [pytest.approx(size, abs=0.01)]


@pytest.mark.parametrize(
    ("name", "hint"),
    [("pokr", "did you mean poker?"), ("a4", "write page"), ("huge", "choose from: poker, bridge")],
)
def test_an_unknown_name_gets_a_hint(tmp_path, name, hint):
    message = refusal(tmp_path, piece(name))
    assert f"game.yaml:3:11: there is no size {name}" in message
    assert hint in message
