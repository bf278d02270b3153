"""Settings in three layers: the bundled config.yaml, the workspace's, and the environment."""

from collections.abc import Collection, Iterator, Mapping
from functools import reduce
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from pydantic import BaseModel, ValidationError

from brain.core.errors import FileError, is_secret, suggestion, without_passwords
from brain.core.files import read_text
from brain.core.records import jsonable
from brain.core.settings import Dispatch, Settings
from brain.core.workspace import DEFAULTS
from brain.core.yamlfile import Keys, Model, YamlFile, explain

PREFIX = "BRAIN_"
SERVERS = {"store": ("postgresql", "postgres", "postgresql+psycopg"), "index": ("http", "https")}


class Config:
    def __init__(self, layers: list[YamlFile]) -> None:
        self.layers = layers
        for layer in layers:
            if not isinstance(layer.data, dict):
                raise layer.error((), "it should hold keys and values, beginning with `brain: 1`")
        self.merged = merged = reduce(_merge, (layer.data for layer in layers))
        if isinstance(columns := merged["columns"], dict):  # a plugin's section has no default to fall back on
            merged["columns"] = {name: section for name, section in columns.items() if section is not None}
        self.settings = self._validate(Settings, merged)
        for column in self.settings.columns:
            self.dispatch(column)
        self._check_servers()

    @classmethod
    def load(cls, file: Path, environment: Mapping[str, str], instead: YamlFile | None = None) -> "Config":
        bundled = DEFAULTS / "config.yaml"
        layers = [YamlFile.parse(bundled, bundled.read_text("utf-8"))]
        if instead or (file.exists() and file != bundled):
            layers.append(instead or YamlFile.parse(file, read_text(file)))
        return cls([*layers, *_overrides(environment)])

    def dispatch(self, column: str) -> Dispatch:
        """How a column is run: the `dispatch` section, overridden by the column's own."""
        own = {key: value for key, value in self._section(column).items() if key in Dispatch.model_fields}
        return self._validate(Dispatch, self.settings.dispatch.model_dump() | own, ("columns", column))

    def column(self, column: str, schema: type[BaseModel] | None) -> dict[str, Any]:
        """A column's section, checked against its schema if it has one."""
        section = self._section(column)
        if schema is None:
            return section
        known = [*schema.model_fields, *Dispatch.model_fields]
        for key in section:
            if key not in known:
                cause = f"unknown key `columns.{column}.{key}`{suggestion(key, known)}"
                raise self.error(("columns", column, key), cause)
        own = {key: value for key, value in section.items() if key in schema.model_fields}
        return section | dict(self._validate(schema, own, ("columns", column)))

    def flattened(self) -> dict[str, Any]:
        """Every setting by its dotted name, without secrets: this is stored beside the traces."""
        return dict(_flatten(masked(jsonable(self.settings.model_dump()))))

    def error(self, keys: Keys, cause: str) -> FileError:
        """An error that points at the layer which set `keys`."""
        return max(reversed(self.layers), key=lambda layer: _depth(layer.data, keys)).error(keys, cause)

    def _check_servers(self) -> None:
        """Not left to the schema, whose complaint would quote a URL that is too faulty to have its password masked."""
        for section, schemes in SERVERS.items():
            if (url := getattr(self.settings, section).url) is not None and not _is_url(url, schemes):
                form = f"{schemes[0]}://USER:PASSWORD@HOST:PORT, with any @ / ? # or space in a password written as %XX"
                raise self.error((section, "url"), f"`{section}.url` should be like {form}")
        if self.settings.index.url and not self.settings.store.url:
            raise self.error(("index", "url"), "`index.url` needs `store.url` as well")

    def _section(self, column: str) -> dict[str, Any]:
        return self.settings.columns.get(column, {})

    def _validate(self, model: type[Model], data: Any, under: Keys = ()) -> Model:
        try:
            return model.model_validate(data)
        except ValidationError as error:
            raise self.error(*explain(error, model, under)) from error


def masked(value: Any) -> Any:
    """A setting as it may be shown."""
    if isinstance(value, dict):
        return {key: "***" if inner and is_secret(key) else masked(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return list(map(masked, value))
    return without_passwords(value) if isinstance(value, str) else value


def _is_url(text: str, schemes: Collection[str]) -> bool:
    try:
        url = urlsplit(text)
        _ = url.port  # raises if it is no number
    except ValueError:
        return False
    plain = text.split() == [text] and text.count("@") == url.netloc.count("@") <= 1
    return plain and url.scheme in schemes and text.startswith(f"{url.scheme}://")


def _overrides(environment: Mapping[str, str]) -> Iterator[YamlFile]:
    for variable, text in sorted(environment.items()):
        keys = variable.removeprefix(PREFIX).lower().split("__")
        if variable.startswith(PREFIX) and (len(keys) > 1 or keys[0] in Settings.model_fields):
            value = YamlFile.parse(variable, text).data if text else None
            yield YamlFile(variable, reduce(lambda inner, key: {key: inner}, reversed(keys), value))


def _merge(base: Any, over: Any) -> Any:
    if isinstance(base, dict | list) and over is None:  # a section whose keys are all commented out
        return base
    if isinstance(base, dict) and isinstance(over, dict):
        return base | {key: _merge(base.get(key), value) for key, value in over.items()}
    return over


def _depth(data: Any, keys: Keys) -> int:
    return 1 + _depth(data[keys[0]], keys[1:]) if keys and isinstance(data, dict) and keys[0] in data else 0


def _flatten(section: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in section.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value
