"""The keyword index on OpenSearch. All replicas share it, and whichever finds it behind the store feeds it."""

import json
import math
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count, islice
from typing import Any

from brain.core.errors import StoreError
from brain.core.files import digest
from brain.core.settings import Index
from brain.knowledge.cluster import Cluster, Missing, refusal
from brain.knowledge.documents import Documents
from brain.knowledge.keywords import FORMAT, MOST_ALIKE, Keywords, fields, label
from brain.store.database import Store

STEP = 5000  # changes between records of how far it has got: the most that an interruption makes it do again
BULK = 1000  # genes to a request
FEEDING_SECONDS = 300  # for a request that writes
MOST_TERMS = 1000  # in a query; OpenSearch refuses more than 1,024 clauses
MOST_REMEMBERED = 50_000
LABEL = {"type": "keyword", "doc_values": False}  # held as digests, so that none is too long
MAPPINGS = {
    "dynamic": "strict",
    "_source": {"enabled": False},  # the store has the text
    "properties": {
        "gene": {"type": "long"},
        "terms": {"type": "text", "analyzer": "whitespace", "index_options": "freqs", "similarity": "okapi"},
        **dict.fromkeys(("document", "scopes", "supersedes"), LABEL),
    },
}
# With the factor k1 + 1, as tantivy has it, since thinking.domain_boost is added to these scores.
SIMILARITY = {"okapi": {"type": "LegacyBM25"}}


@dataclass
class Known:
    """What has been found out about the index at one revision. A question asks the same things many times."""

    revision: int = -1
    size: int = 0
    routes: list[str] = field(default_factory=list)  # a routing key for each shard
    any_supersedes: bool = False
    frequencies: dict[str, int] = field(default_factory=dict)
    firsts: dict[str, int | None] = field(default_factory=dict)  # the first gene that each query finds


class SharedIndex(Keywords):
    def __init__(self, settings: Index, timeout: float, store: Store, documents: Documents) -> None:
        self._settings = settings
        self._store = store
        self._documents = documents
        self._name = f"brain-{store.identity}-{FORMAT}"
        self._cluster = Cluster(settings.url or "", timeout, self._name)
        self._known = Known()

    @property
    def outage(self) -> StoreError | None:
        return self._cluster.pulse.outage

    def close(self) -> None:
        self._cluster.close()

    def follow(self, revision: int, *, surely: bool) -> None:
        """What another is still feeding in has not been acknowledged to anyone, so a question may go on without it."""
        if revision == (known := self._known.revision):
            return
        if not revision <= (reached := self._reached()) <= self._documents.revision():
            usable = not surely and 0 <= known <= reached < revision
            with self._store.claim("keywords", 0 if usable else math.inf) as ours:
                reached = self._feed() if ours else reached
        if reached != self._known.revision:
            self._known = self._survey(reached)

    def size(self) -> int:
        return self._known.size

    def frequencies(self, wanted: Iterable[str]) -> dict[str, int]:
        """Term vectors read them from the dictionary, however common a term is, but of one shard at a time."""
        known = self._known
        if len(known.frequencies) > MOST_REMEMBERED:
            known.frequencies = {}
        remembered, wanted = known.frequencies, list(wanted)
        if new := {term: 0 for term in wanted if term not in remembered}:
            asked = {"doc": {"terms": " ".join(new)}, "term_statistics": True, "field_statistics": False}
            docs = [asked | {"routing": route, "positions": False, "offsets": False} for route in known.routes]
            for shard in self._request("POST", "_mtermvectors", {"docs": docs})["docs"]:
                if "error" in shard:
                    raise self._noted(refusal(shard["error"]))
                for term, about in shard["term_vectors"].get("terms", {}).get("terms", {}).items():
                    new[term] = new.get(term, 0) + about.get("doc_freq", 0)
            remembered |= new
        return {term: remembered[term] for term in wanted}

    def within(self, genes: Collection[int], scope: str) -> Collection[int]:
        return self._hits({"bool": {"filter": [{"terms": {"gene": list(genes)}}, _in(scope)]}}, len(genes))

    def opening(self, document: str) -> int | None:
        return self._first(_any("document", [document]))

    def _best(self, wanted: Mapping[str, float], limit: int, scope: str | None) -> dict[int, float]:
        terms = [{"term": {"terms": {"value": term, "boost": weight}}} for term, weight in wanted.items()]
        query = {"should": terms[:MOST_TERMS], "minimum_should_match": 1, "filter": [_in(scope)] if scope else []}
        return self._hits({"bool": query}, limit, scored=True)

    def _beginning_as(self, term: str, letters: int) -> list[str]:
        """OpenSearch lists no terms, but suggests those within two edits."""
        alike = {"field": "terms", "prefix_length": letters, "size": MOST_ALIKE, "suggest_mode": "always"}
        suggest = {"alike": {"text": term, "term": alike | {"min_word_length": letters}}}
        found = self._search({"size": 0, "suggest": suggest})["suggest"]["alike"]
        return [option["text"] for word in found for option in word["options"]]

    def _superseding(self, names: list[str], document: str) -> int | None:
        naming = {"filter": _any("supersedes", names), "must_not": _any("document", [document])}
        return self._first({"bool": naming}) if self._known.any_supersedes else None

    def _first(self, query: dict[str, Any]) -> int | None:
        if len((known := self._known).firsts) > MOST_REMEMBERED:
            known.firsts = {}
        if (key := json.dumps(query)) not in (firsts := known.firsts):
            firsts[key] = next(iter(self._hits(query, 1)), None)
        return firsts[key]

    def _hits(self, query: dict[str, Any], limit: int, *, scored: bool = False) -> dict[int, float]:
        """Scores use the frequencies of all shards, so that they do not depend on how many there are."""
        order = ["_score", "gene"] if scored else ["gene"]
        way = "dfs_query_then_fetch" if scored else "query_then_fetch"
        found = self._search({"query": query, "size": limit, "sort": order, "stored_fields": "_none_"}, way)
        return {hit["sort"][-1]: hit["sort"][0] if scored else 0.0 for hit in found["hits"]["hits"]}

    def _search(self, body: dict[str, Any], way: str = "query_then_fetch") -> Any:
        path = f"_search?allow_partial_search_results=false&search_type={way}"
        return self._request("POST", path, {"track_total_hits": False} | body)

    def _request(self, method: str, path: str, body: Any = None, **options: Any) -> Any:
        try:
            return self._cluster.request(method, f"{self._name}/{path}", body, **options)
        except StoreError as error:
            raise self._noted(error) from None

    def _noted(self, error: StoreError) -> StoreError:
        """The index may have been deleted, or come back older than it was, so the next question looks again."""
        self._known.revision = -1
        return error

    def _reached(self) -> int:
        try:
            [index] = self._request("GET", "_mapping").values()
        except Missing:
            return -1
        return int(index["mappings"]["_meta"]["revision"])

    def _survey(self, revision: int) -> Known:
        size = self._search({"size": 0, "track_total_hits": True})["hits"]["total"]["value"]
        any_supersedes = bool(self._hits({"exists": {"field": "supersedes"}}, 1))
        return Known(revision, size, self._routes(), any_supersedes)

    def _routes(self) -> list[str]:
        shards = len(self._request("GET", "_search_shards")["shards"])
        if len(self._known.routes) == shards:
            return self._known.routes
        routes: dict[int, str] = {}
        keys = map(str, count())
        while len(routes) < shards:
            [[shard, *_]] = self._request("GET", f"_search_shards?routing={(key := next(keys))}")["shards"]
            routes[shard["shard"]] = key
        return list(routes.values())

    def _feed(self) -> int:
        """Whatever is done twice comes out the same, so it is enough to record each step after it is done."""
        reached, latest = self._reached(), self._documents.revision()
        if reached > latest:  # the store has been put back to an earlier day
            self._cluster.request("DELETE", f"{self._name}-genes", timeout=FEEDING_SECONDS)
            reached = -1
        if reached < 0:
            self._create()
        for since in range(max(reached, 0), latest, STEP):
            through = min(since + STEP, latest)
            self._write("POST", "_refresh")  # only what can be found can be deleted
            changed = {"query": _any("document", self._documents.changes_since(since, through))}
            self._write("POST", "_delete_by_query?conflicts=proceed", changed)
            lines = self._lines(since, through)
            while bulk := b"".join(islice(lines, BULK)):
                # Through an alias, or a deleted index would be made anew with a guessed mapping.
                self._write("POST", "_bulk?require_alias=true&filter_path=items.*.error", content=bulk)
            self._write("POST", "_refresh")
            self._write("PUT", "_mapping", {"_meta": {"revision": through}})
        return latest

    def _create(self) -> None:
        layout = {"number_of_shards": self._settings.shards, "number_of_replicas": self._settings.copies}
        index = {
            "settings": layout | {"similarity": SIMILARITY, "refresh_interval": -1},
            "mappings": MAPPINGS | {"_meta": {"revision": 0}},
            "aliases": {self._name: {}},
        }
        self._cluster.request("PUT", f"{self._name}-genes", index, timeout=FEEDING_SECONDS)

    def _lines(self, since: int, through: int) -> Iterator[bytes]:
        for gene, origin in self._documents.genes_changed_since(since, through):
            entry = fields(gene, origin)
            entry |= {name: list(map(digest, entry[name])) for name in ("scopes", "supersedes")}
            entry |= {"gene": gene.id, "document": digest(gene.document)}
            yield f'{{"index":{{"_id":"{gene.id}"}}}}\n{json.dumps(entry, ensure_ascii=False)}\n'.encode()

    def _write(self, method: str, path: str, body: Any = None, content: bytes | None = None) -> None:
        """A reply may be a success and still list failures."""
        headers = {"content-type": "application/json"}
        done = self._request(method, path, body, content=content, headers=headers, timeout=FEEDING_SECONDS)
        failures = [item["index"]["error"] for item in done.get("items", ())]
        failures += map(str, [*done.get("failures", ()), *done.get("_shards", {}).get("failures", ())])
        if failures:
            raise self._noted(refusal(failures[0]))


def _any(name: str, labels: Iterable[str]) -> dict[str, Any]:
    return {"terms": {name: list(map(digest, labels))}}


def _in(scope: str) -> dict[str, Any]:
    return _any("scopes", [label(scope)])
