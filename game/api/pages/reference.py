"""The OpenAPI document, laid out for a person to read."""

import json
from dataclasses import dataclass
from typing import Any

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from game.api.errors import JSON
from game.api.openapi import PARTS, REF, Schema

BOUNDS = {
    "minimum": "from {}",
    "exclusiveMinimum": "above {}",
    "maximum": "up to {}",
    "exclusiveMaximum": "below {}",
    "maxLength": "up to {} characters",
    "maxItems": "up to {} items",
    "maxProperties": "up to {} keys",
    "default": "by default {}",
}


@dataclass(frozen=True)
class Field:
    name: str
    type: str
    notes: str


@dataclass(frozen=True)
class Definition:
    name: str
    description: str
    type: str
    fields: list[Field]


def operations_of(document: Schema) -> list[dict[str, Any]]:
    return [
        {
            "id": operation["operationId"],
            "tag": operation["tags"][0],
            "method": method.upper(),
            "path": path,
            "description": operation["description"],
            "query": [
                _field(each["name"], each["schema"], each["required"])
                for each in operation["parameters"]
                if each["in"] == "query"
            ],
            "body": _content(operation.get("requestBody", {})),
            "answer": _content(next(iter(operation["responses"].values()))),
        }
        for path, operations in document["paths"].items()
        for method, operation in operations.items()
    ]


def definitions_of(document: Schema, game: str) -> list[Definition]:
    """One game's types, led by its four parts, or with "" for `game` the types that all share."""
    schemas = document["components"]["schemas"]
    parts = {
        part: {key: value for key, value in choice.items() if key != "title"}
        for part in PARTS
        for choice in schemas[f"Any{part}"]["anyOf"]
        if choice["title"] == game
    }
    named = {name: schemas[name] for name in sorted(schemas) if _game_of(name) == game}
    return [_definition(name, schema) for name, schema in (parts | named).items()]


def _game_of(name: str) -> str:
    return name.partition(".")[0] if "." in name else ""


def _definition(name: str, schema: Schema) -> Definition:
    required = schema.get("required", ())
    fields = [
        _field(key, each, key in required) for key, each in schema.get("properties", {}).items()
    ]
    if name.removeprefix("Any") in PARTS and name not in PARTS:
        links = ((each["title"], name.removeprefix("Any")) for each in schema["anyOf"])
        kind = format_html_join(" | ", '<a href="?game={0}#{1}">{0}</a>', links)
    else:
        kind = SafeString() if fields else _type(schema)
    return Definition(name, schema.get("description", ""), kind, fields)


def _field(name: str, schema: Schema, required: bool) -> Field:
    terms = [] if required else ["optional"]
    terms += [
        words.format(json.dumps(schema[key])) for key, words in BOUNDS.items() if key in schema
    ]
    summary = ", ".join(terms)
    notes = f"{summary[:1].upper()}{summary[1:]}." if terms else ""
    return Field(name, _type(schema), f"{schema.get('description', '')} {notes}".strip())


def _content(holder: Schema) -> str:
    return _type(holder["content"][JSON]["schema"]) if "content" in holder else ""


def _type(schema: Schema) -> SafeString:
    match schema:
        case {"$ref": str(ref)}:
            name = ref.removeprefix(REF)
            return format_html('<a href="#{}">{}</a>', name, name)
        case {"anyOf": choices}:
            return format_html_join(" | ", "{}", ([_type(each)] for each in choices))
        case {"enum": values}:
            return format_html_join(" | ", "{}", ([json.dumps(each)] for each in values))
        case {"prefixItems": items}:
            inner = format_html_join(", ", "{}", ([_type(each)] for each in items))
            return format_html("[{}]", inner)
        case {"items": dict(item)}:
            return format_html("[{}, …]", _type(item))
        case {"additionalProperties": dict(value)}:
            return format_html("{{key: {}}}", _type(value))
    return format_html("{}", schema.get("format") or schema.get("type", "any"))
