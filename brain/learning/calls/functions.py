"""A tool's JSON Schema."""

from typing import Any

from brain.core.errors import InputError


def check_schema(schema: Any, what: str, param: str) -> None:
    """Only its outline. Harnesses send schemas in many dialects, and one odd keyword must not stop every chat."""
    properties, required = (schema.get(key) if isinstance(schema, dict) else 0 for key in ("properties", "required"))
    if not isinstance(properties, dict | None) or not isinstance(required, list | None):
        raise InputError(f"{what}: expected an object, with an object as `properties` and a list as `required`", param)
