"""The JSON Schema of a layout, made from the models that read one.

Any file may be a variant, so no key is required and every key may be `null`.
"""

import json
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from boardgen.helpers import GAMES, Helpers
from boardgen.layout.model.layout import Layout
from boardgen.layout.yaml.source import FORMAT

SCHEMA_NAME = "boardgen.schema.json"
EDITOR_LINE = f"# yaml-language-server: $schema=./{SCHEMA_NAME}"

Schema = dict[str, Any]
_TEXT = ["string", "number", "boolean"]
"""boardgen reads values as typed, but an editor takes 1984 for a number."""
_SOURCE = {"$ref": "#/definitions/FontSource"}
_SHORT_FORMS: dict[str, Schema] = {
    "Element": {"type": ["object", "array", *_TEXT], "items": {"$ref": "#/definitions/Element"}},
    "FigureSection": {"type": ["object", *_TEXT]},
    "Font": {"type": ["object", "array", "string"], "items": _SOURCE},
    "RequireSection": {"type": ["object", *_TEXT]},
    "FontSource": {"type": ["object", "string"]},
    "Standee": {"type": ["object", "boolean"]},
    "TuckBox": {"type": ["object", "array", "string"]},
}


def schema_text() -> str:
    return json.dumps(layout_schema(), indent=1) + "\n"


def layout_schema() -> Schema:
    root, definitions = _schemas_of(Layout)
    for name, forms in _SHORT_FORMS.items():
        definitions[name] |= forms
    styles = definitions["Font"]["properties"]
    for style in styles.values():
        style["anyOf"].append(_SOURCE)
    styles |= definitions["FontSource"]["properties"]
    for game in GAMES:
        definitions[game], parts = _schemas_of(Helpers(game).rules_model, f"{game}.")
        definitions |= parts
    root["properties"]["format"]["enum"] = [FORMAT]
    for key in ("game", "extends"):
        root["properties"][key]["examples"] = list(GAMES)
    return {
        # The latest draft that every editor knows.
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "boardgen layout",
        **root,
        "allOf": [_rules_of(game) for game in GAMES],
        "definitions": definitions,
    }


def _rules_of(game: str) -> Schema:
    """A file is of a game if it says so, or if it extends the layout of that name."""
    named = {"required": ["game"], "properties": {"game": {"const": game}}}
    base = {"type": "string", "pattern": rf"(^|[/\\]){game}(\.ya?ml)?$"}
    extending = {"required": ["extends"], "properties": {"extends": base, "game": False}}
    rules = _or_null({"$ref": f"#/definitions/{game}"})
    return {"if": {"anyOf": [named, extending]}, "then": {"properties": {"rules": rules}}}


def _schemas_of(model: type[BaseModel], prefix: str = "") -> tuple[Schema, dict[str, Schema]]:
    """A model's schema, and those of the models inside it."""
    schema = model.model_json_schema(
        ref_template=f"#/definitions/{prefix}{{model}}", schema_generator=_Plain
    )
    parts = schema.pop("$defs", {})
    return _relaxed(schema), {prefix + name: _relaxed(part) for name, part in parts.items()}


class _Plain(GenerateJsonSchema):
    """Without defaults, which an editor would offer as if they were the base layout's values."""

    def default_schema(self, schema: Any) -> Schema:
        return self.generate_inner(schema["schema"])


def _relaxed(schema: Schema) -> Schema:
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
