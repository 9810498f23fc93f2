"""The OpenAPI document: Ninja's account of the routes, with each game's own types added."""

from functools import cache
from typing import Any, get_type_hints

import msgspec

from game import games
from game.api.errors import JSON, Error
from game.api.planning import offered_settings
from game.api.v1 import api

Schema = dict[str, Any]

REF = "#/components/schemas/"
PARTS = ("Settings", "View", "Orders", "Report")


def document() -> Schema:
    return _document(tuple(games.GAMES))


@cache
def _document(games: tuple[str, ...]) -> Schema:
    whole: Schema = dict(api.get_openapi_schema(), servers=[{"url": "/"}])
    schemas = whole["components"]["schemas"]
    schemas["Error"] = Error.model_json_schema()
    refusal = {"description": "A refusal", "content": {JSON: {"schema": {"$ref": f"{REF}Error"}}}}
    for operations in whole["paths"].values():
        for operation in operations.values():
            answers = {str(status): answer for status, answer in operation["responses"].items()}
            operation["responses"] = answers | {"default": refusal}
    for part in PARTS:
        schemas[f"Any{part}"] = {"description": schemas[f"Any{part}"]["description"], "anyOf": []}
    for game in games:
        parts, named = _types_of(game)
        schemas |= named
        for part, schema in parts.items():
            schemas[f"Any{part}"]["anyOf"].append({**schema, "title": game})
    return whole


def _types_of(game: str) -> tuple[dict[str, Schema], dict[str, Schema]]:
    """A schema for each part, and the types that those refer to, named `game.Type`."""
    ruleset = games.ruleset_for(game)
    types = (
        get_type_hints(ruleset.parse_settings).get("return", Any),
        get_type_hints(ruleset.publish_view).get("return", ruleset.view_type),
        get_type_hints(ruleset.parse_orders).get("return", Any),
        get_type_hints(ruleset.publish_report).get("return", ruleset.report_type),
    )
    roots, named = msgspec.json.schema_components(types, ref_template=f"{REF}{game}.{{name}}")
    parts = dict(zip(PARTS, roots, strict=True))
    fields = named.get(parts["Settings"].get("$ref", "").removeprefix(f"{REF}{game}."), {})
    offered = offered_settings(game)
    parts["Settings"] = {
        "type": "object",
        "properties": {
            key: field for key, field in fields.get("properties", {}).items() if key in offered
        },
    }
    # Two types of one name come with their modules' whole paths.
    text = msgspec.json.encode((parts, {f"{game}.{name}": each for name, each in named.items()}))
    text = text.replace(f"{game}.{games.GAMES[game]}.rules.".encode(), f"{game}.".encode())
    return msgspec.json.decode(text, type=tuple[dict[str, Schema], dict[str, Schema]])
