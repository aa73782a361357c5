"""Makes the JSON Schema of a layout, from the models that read one and from its `shape`.

Any file may be a variant, so no key is required and every key may be `null`.
"""

import json
import math
from pathlib import Path
from typing import Any
from urllib.parse import quote

from pydantic.json_schema import GenerateJsonSchema

from boardgen.base.bundled import bundled_layouts
from boardgen.design import Design, load_design
from boardgen.design.shape import RulesShape
from boardgen.design.shape.kinds import NUMBERS, ValueKind
from boardgen.design.sheets.sources import SOURCE_KEYS
from boardgen.engine.language.values import typed
from boardgen.layout.model.layout import Layout
from boardgen.layout.yaml.sheet_nodes import sheets_in
from boardgen.layout.yaml.source import FORMAT

SCHEMA_NAME = "boardgen.schema.json"

Schema = dict[str, Any]
_TEXT = ["string", "number", "boolean"]
"""boardgen reads values as typed, but an editor takes 1984 for a number."""
_SOURCE = {"$ref": "#/definitions/FontSource"}
_SHORT_FORMS: dict[str, Schema] = {
    "Element": {"type": ["object", "array", *_TEXT], "items": {"$ref": "#/definitions/Element"}},
    "FigureSection": {"type": ["object", *_TEXT]},
    "Font": {"type": ["object", "array", "string"], "items": _SOURCE},
    "KindSection": {"type": ["object", "array", "string"]},
    "RequireSection": {"type": ["object", *_TEXT]},
    "FontSource": {"type": ["object", "string"]},
    "Standee": {"type": ["object", "boolean"]},
    "TuckBox": {"type": ["object", "array", "string"]},
}
_TYPES = {
    "whole number": "integer",
    "number": "number",
    "yes or no": ["boolean", "string"],  # To most editors, `yes` is a text.
    "text": "string",
    "word": "string",
    "list": "array",
    "map": "object",
}
_BOUNDS = {
    **dict.fromkeys(NUMBERS, ("minimum", "maximum")),
    **dict.fromkeys(("text", "word"), ("minLength", "maxLength")),
    "list": ("minItems", "maxItems"),
}


def schema_name(layout: Path) -> str:
    """The name of a schema that knows this layout's `rules`."""
    return f"{layout.stem}.schema.json"


def editor_line(schema: str) -> str:
    """The first line of a layout, which leads an editor to the schema beside it."""
    return f"# yaml-language-server: $schema=./{quote(schema)}"


def schema_text(design: Design | None = None) -> str:
    return json.dumps(layout_schema(design), indent=1) + "\n"


def layout_schema(design: Design | None = None) -> Schema:
    """The schema for one design's files, or else for any file and the bundled games' `rules`."""
    root = Layout.model_json_schema(ref_template="#/definitions/{model}", schema_generator=_Plain)
    definitions = {name: _relaxed(part) for name, part in root.pop("$defs").items()}
    root = _relaxed(root)
    for name, forms in _SHORT_FORMS.items():
        definitions[name] |= forms
    styles = definitions["Font"]["properties"]
    for style in styles.values():
        style["anyOf"].append(_SOURCE)
    styles |= definitions["FontSource"]["properties"]
    games = list(bundled_layouts())
    root["properties"]["format"]["enum"] = [FORMAT]
    for key in ("helpers", "extends"):
        root["properties"][key]["examples"] = games
    return {
        # The latest draft that every editor knows.
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "boardgen layout",
        **root,
        "allOf": [_rules_of(design)]
        if design
        else list(map(_rules_if_of, bundled_layouts().values())),
        "definitions": definitions,
    }


def _rules_of(design: Design) -> Schema:
    rules = _schema_of(RulesShape(design.tree).kind)
    for path, _ in sheets_in(design.rules):
        sheet = rules
        for key in path:
            sheet = sheet.setdefault("properties", {}).setdefault(key, {})
        sheet.setdefault("properties", {}).update({key: {} for key in SOURCE_KEYS})
    return _relaxed({"properties": {"rules": rules}})


def _rules_if_of(layout: Path) -> Schema:
    """The schema of a game's `rules`, for files that name the game or extend its layout."""
    design = load_design(layout)
    named = {"required": ["game"], "properties": {"game": {"const": design.game_name}}}
    base = {"type": "string", "pattern": rf"(^|[/\\]){design.name}(\.ya?ml)?$"}
    extending = {"required": ["extends"], "properties": {"extends": base, "game": False}}
    is_of_game = {"anyOf": [named, extending], "properties": {"shape": False}}
    return {"if": is_of_game, "then": _rules_of(design)}


def _schema_of(kind: ValueKind) -> Schema:
    schema: Schema = {"description": kind.about} if kind.about else {}
    if kind.base in _TYPES:
        schema["type"] = _TYPES[kind.base]
    if kind.choices:
        schema["enum"] = list(map(typed, kind.choices))
    ends = zip(_BOUNDS.get(kind.base, ()), kind.span, strict=False)
    schema |= {bound: end for bound, end in ends if math.isfinite(end)}
    if kind.item:
        schema["items" if kind.base == "list" else "additionalProperties"] = _schema_of(kind.item)
    elif kind.base == "map":
        schema["properties"] = {key: _schema_of(part) for key, part in kind.keys.items()}
        schema["additionalProperties"] = kind.is_open
    if kind.named_by and kind.named_by.choices:
        schema["propertyNames"] = {"enum": list(kind.named_by.choices)}
    return _or_null(schema) if kind.is_optional else schema


class _Plain(GenerateJsonSchema):
    """Leaves out defaults, which an editor would offer as if they were the base's values."""

    def default_schema(self, schema: Any) -> Schema:
        return self.generate_inner(schema["schema"])


def _relaxed(schema: Schema) -> Schema:
    """The schema for a file that may be a variant, and whose texts may look like numbers."""
    result = {
        key: value
        for key, value in schema.items()
        if key not in ("title", "required", "minProperties")
    }
    if result.get("type") == "string" and "pattern" not in result:
        result["type"] = _TEXT
    if "properties" in result:
        result["properties"] = {
            key: _or_null(_relaxed(value)) for key, value in result["properties"].items()
        }
    if "items" in result:
        result["items"] = _relaxed(result["items"])
    if "anyOf" in result:
        result["anyOf"] = list(map(_relaxed, result["anyOf"]))
    if isinstance(values := result.get("additionalProperties"), dict):
        result["additionalProperties"] = _or_null(_relaxed(values))
    if "`" in result.get("description", ""):
        # Editors that know this key show `code` as code.
        result["markdownDescription"] = result["description"]
    return result


def _or_null(schema: Schema) -> Schema:
    if "$ref" in schema:
        notes = {key: value for key, value in schema.items() if key != "$ref"}
        return {"anyOf": [{"$ref": schema["$ref"]}, {"type": "null"}], **notes}
    result = dict(schema)
    if kinds := result.get("type"):
        kinds = [kinds] if isinstance(kinds, str) else kinds
        result["type"] = list(dict.fromkeys([*kinds, "null"]))
    if "enum" in result:
        result["enum"] = [*result["enum"], None]
    return result
