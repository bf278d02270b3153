"""Requests to an OpenSearch cluster, which may be away for a while."""

import ssl
from typing import Any

import httpx

from brain.core.errors import StoreError
from brain.store.pulse import Pulse

NAME = "OpenSearch"


class Missing(StoreError):
    """The index that was named is not there."""


class Cluster:
    def __init__(self, url: str, timeout: float, index: str) -> None:
        address = httpx.URL(url)
        self._client = httpx.Client(
            base_url=address.copy_with(userinfo=b""),  # httpx logs the URLs that it requests
            auth=(address.username, address.password) if address.userinfo else None,
            timeout=timeout,
            verify=ssl.create_default_context(),
            trust_env=False,
        )
        self._index = index
        self.pulse = Pulse(NAME, self._probe)
        self.pulse.start()

    def request(self, method: str, path: str, body: Any = None, **options: Any) -> Any:
        self.pulse.require()
        return self._send(method, path, json=body, **options)

    def close(self) -> None:
        self.pulse.stop()
        self._client.close()

    def _probe(self) -> None:
        """To count as back, all shards must answer. Those of an index that is being made do not, which is no outage."""
        search = "_search?size=0&terminate_after=1&allow_partial_search_results=false&"
        self._send("GET", f"{self._index}/{search if self.pulse.outage else '_alias?'}ignore_unavailable=true")

    def _send(self, method: str, path: str, **options: Any) -> Any:
        try:
            response = self._client.request(method, path, **options)
            if response.is_success:
                return response.json()
        except (httpx.HTTPError, ValueError) as error:
            raise self.pulse.lost(f"cannot be reached: {str(error) or type(error).__name__}") from error
        if response.status_code in (401, 403, 502, 503, 504):
            raise self.pulse.lost(f"cannot be used: {response.status_code} {response.reason_phrase}")
        try:
            fault = response.json()["error"]
        except (ValueError, KeyError, TypeError):
            fault = response.status_code
        raise refusal(fault)


def refusal(fault: Any) -> StoreError:
    cause = (fault.get("root_cause") or [fault])[0] if isinstance(fault, dict) else {"reason": fault}
    kind = Missing if cause.get("type") == "index_not_found_exception" else StoreError
    return kind(NAME, f"it refused: {cause.get('reason')!s:.300}", full="disk usage" in str(cause))
