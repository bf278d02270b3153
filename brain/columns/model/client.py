"""Asking an OpenAI-compatible server for a completion."""

import json
import time
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import httpx

from brain.core.errors import BrainError

LARGEST_REPLY = 1024 * 1024


class ModelError(BrainError):
    """The server is down, slow, or says nothing."""


class Generated(NamedTuple):
    text: str
    model: str
    cut_short: bool


def generate(settings: Mapping[str, Any], messages: Sequence[tuple[str, str]], deadline: float) -> Generated:
    """`settings` is the model column's section, and each message is a role with its text."""
    headers = {"Authorization": f"Bearer {settings['api_key']}"} if settings["api_key"] else {}
    try:
        # No proxy from the environment: the user's documents go to the configured address and nowhere else.
        with httpx.Client(base_url=settings["url"], headers=headers, trust_env=False) as client:
            model = settings["name"] or _fetch(client, "models", None, deadline)["data"][0]["id"]
            body = {
                "model": model,
                "messages": [{"role": role, "content": text} for role, text in messages],
                "max_tokens": settings["max_tokens"],
                "temperature": 0,
            }
            choice = _fetch(client, "chat/completions", body, deadline)["choices"][0]
        text = (choice["message"]["content"] or "").rpartition("</think>")[2].partition("<think>")[0].strip()
    except httpx.TimeoutException:
        raise ModelError("the model's server took too long") from None
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise ModelError(f"the model's server cannot be reached at columns.model.url: {error}") from None
    except (ValueError, LookupError, TypeError, AttributeError):
        raise ModelError("the model's server did not reply in OpenAI's form") from None
    if not text:
        raise ModelError("the model's reply was empty")
    return Generated(text, str(model), choice.get("finish_reason") == "length")


def _fetch(client: httpx.Client, path: str, body: object, deadline: float) -> Any:
    received, seconds = bytearray(), max(deadline - time.monotonic(), 0.001)
    with client.stream("POST" if body else "GET", path, json=body, timeout=seconds) as response:
        if not response.is_success:
            raise ModelError(f"the model's server replied {response.status_code} to /{path}")
        for chunk in response.iter_bytes():  # the timeout is for each read, and a server may trickle
            received += chunk
            if time.monotonic() > deadline:
                raise httpx.ReadTimeout(path)
            if len(received) > LARGEST_REPLY:
                raise ModelError(f"the model's reply is larger than {LARGEST_REPLY >> 20} MB")
    return json.loads(received)
