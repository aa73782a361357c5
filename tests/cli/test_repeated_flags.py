"""A flag that is given twice is honoured or refused."""

import pytest
import typer

from boardgen.cli import app
from tests.support import build, run

CARD = "values: {n: 1}\ncomponents: {a: {size: 50, front: Card}}"
COMMANDS = typer.main.get_command(app).commands


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_refuses_two_values_for_one(name, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    parameters = COMMANDS[name].params
    needed = ["missing" for parameter in parameters if parameter.required]
    for option in parameters:
        if option.param_type_name == "option" and not (option.multiple or option.is_flag):
            flag = option.opts[0]
            status, _, err = run(name, *needed, flag, "11", flag, "12")
            assert status == 2
            assert f"{flag} takes one value" in err


def test_the_same_value_twice_is_no_mistake(tmp_path):
    assert build(tmp_path, CARD, "--ink=low", "--ink", "low", "--changed", "--changed").status == 0


def test_a_key_that_is_set_twice_brings_a_warning(tmp_path):
    result = build(tmp_path, CARD, "--set", "values.n=2", "--set", "values.n=3")
    assert (result.status, "values.n more than one value" in result.err) == (0, True)


def test_every_format_is_written(tmp_path):
    formats = ("--format=png", "--format=pdf", "--format=svg", "--changed", "--transparent")
    assert build(tmp_path, CARD, *formats).status == 0
    names = {file.name for file in (tmp_path / "out").rglob("[!.]*.*")}
    assert names - {"manifest.csv"} == {
        "a-front.png",
        "a-front.svg",
        "game-a4.pdf",
        "game-a4-changed.pdf",
    }
    assert build(tmp_path, CARD, "--format=pdf", "--format=gif").status == 2
