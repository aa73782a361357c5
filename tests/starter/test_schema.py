import json
import re

import pytest
import yaml
from jsonschema import Draft7Validator

from boardgen.base.bundled import LAYOUTS
from boardgen.helpers import GAMES
from boardgen.starter.schema import layout_schema
from tests.starter.regenerate import SCHEMA, generated
from tests.support import run

SHIPPED = [LAYOUTS / f"{game}.yaml" for game in GAMES] + sorted(LAYOUTS.glob("examples/*.yaml"))
VALIDATOR = Draft7Validator(layout_schema())


def complaints(text):
    as_an_editor_reads_it = json.loads(json.dumps(yaml.safe_load(text)))
    return [mistake.message for mistake in VALIDATOR.iter_errors(as_an_editor_reads_it)]


def test_the_schema_and_the_key_tables_are_current():
    for path, text in generated().items():
        is_current = path.read_text(encoding="utf-8") == text
        assert is_current, f"{path.name} is out of date: python -m tests.starter.regenerate"


def test_it_is_a_schema_with_a_description_for_every_key():
    Draft7Validator.check_schema(schema := VALIDATOR.schema)
    parts = [schema, *schema["definitions"].values()]
    parts += [game["then"]["properties"]["rules"] for game in schema["allOf"]]
    for part in parts:
        for key, value in part.get("properties", {}).items():
            assert value.get("description"), key
            parts.append(value)
        parts += (part[k] for k in ("items", "additionalProperties") if type(part.get(k)) is dict)


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_the_layouts_that_ship_name_it_and_pass_it(path):
    text = path.read_text(encoding="utf-8")
    link = re.match(r"# yaml-language-server: \$schema=(.*)", text)
    assert link
    assert (path.parent / link[1]).resolve() == SCHEMA
    assert complaints(text) == []


@pytest.mark.parametrize("flags", [(), *(("--from", game) for game in GAMES)])
def test_starters_pass_it(flags, tmp_path):
    run("new", tmp_path / "mine", *flags)
    assert complaints((tmp_path / "mine.yaml").read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    "text",
    [
        "{extends: pole-race, rules: {solo: null, achievements: {goals: {frost: null}}}}",
        "{extends: pole-race, rules: {competitors: {1: {name: 1912}}}, components: {cover: null}}",
        "{extends: mine.yaml, rules: {anything: 1}}",
        "{extends: pole-race, rules: }",
        "theme: {fonts: {body: a.ttf, heading: [a.ttf, b.ttf], old: null}}",
        "components: {a: {size: page, front: [Hi, 7, [nested], {align: '{side}'}], back: Hi}}",
    ],
)
def test_variants_and_short_forms_pass_it(text):
    assert complaints(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "titel: Mine",
        "format: 2",
        "play: {turns: {}}",
        "{extends: pole-race, rules: {wound_boxs: 4}}",
        "{extends: ../pole-race.yaml, rules: {turn: {rerolls: many}}}",
        "{game: polar-rollers, rules: {wound_boxes: 4}}",
        "{game: polar-rollers, rules: {poses: {side: {dice: [13]}}}}",
        "components: {a: {front: [{row: [{txet: Hi}]}]}}",
        "styles: {a: {align: sideways}}",
        "theme: {fonts: {body: {blod: a.ttf}}}",
    ],
)
def test_mistakes_do_not(text):
    assert complaints(text)
