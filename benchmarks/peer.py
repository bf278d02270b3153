"""Haystack's hybrid pipeline on a suite, for `speed.py`, which may run this under another Python.

It reads {"corpus", "questions", "embedder", "reranker"} and writes what the pipeline found for each question.
It needs: pip install haystack-ai sentence-transformers-haystack
"""

import json
import os
import sys
import time
from pathlib import Path

os.environ["HAYSTACK_TELEMETRY_ENABLED"] = "false"  # read on import

from haystack import Document, Pipeline
from haystack.components.joiners import DocumentJoiner
from haystack.components.retrievers.in_memory import InMemoryBM25Retriever, InMemoryEmbeddingRetriever
from haystack.document_stores.in_memory import InMemoryDocumentStore
from haystack_integrations.components.embedders.sentence_transformers import (
    SentenceTransformersDocumentEmbedder,
    SentenceTransformersTextEmbedder,
)
from haystack_integrations.components.rankers.sentence_transformers import SentenceTransformersSimilarityRanker

from brain.bench.cases import LONGEST_ANSWER
from brain.language.folding import fold, language_of
from brain.language.sentences import sentences
from brain.language.terms import terms


def hybrid(corpus: Path, embedder: str, reranker: str) -> Pipeline:
    """With Haystack's defaults, but for BM25's terms, which are our own: character pairs and English stems."""
    store = InMemoryDocumentStore(embedding_similarity_function="cosine")
    store.tokenizer = lambda text: terms(fold(text))
    lines = map(json.loads, filter(None, corpus.read_text("utf-8").split("\n")))
    documents = [Document(id=line["id"], content=f"{line['title']}\n{line['text']}", meta=line) for line in lines]
    indexer = SentenceTransformersDocumentEmbedder(model=embedder, progress_bar=False)
    indexer.warm_up()
    store.write_documents(indexer.run(documents)["documents"])

    pipeline = Pipeline()
    pipeline.add_component("bm25", InMemoryBM25Retriever(store))
    pipeline.add_component("embedder", SentenceTransformersTextEmbedder(model=embedder, progress_bar=False))
    pipeline.add_component("dense", InMemoryEmbeddingRetriever(store))
    pipeline.add_component("joiner", DocumentJoiner())
    pipeline.add_component("ranker", SentenceTransformersSimilarityRanker(model=reranker))
    for link in [("embedder", "dense"), ("bm25", "joiner"), ("dense", "joiner"), ("joiner", "ranker")]:
        pipeline.connect(*link)
    return pipeline


def found(pipeline: Pipeline, question: str) -> dict[str, object]:
    """A passage is too long to count as an answer, so the ranker then picks from its sentences. That is not timed."""
    start = time.perf_counter()
    inputs = {"bm25": {"query": question}, "embedder": {"text": question}, "ranker": {"query": question}}
    ranked = pipeline.run(inputs)["ranker"]["documents"]
    ms = 1000 * (time.perf_counter() - start)

    title, text, room = ranked[0].meta["title"], ranked[0].meta["text"], LONGEST_ANSWER[language_of(question)]
    lines = [Document(content=f"{title}\n{text[start:end]}") for start, end in sentences(text)]
    best = pipeline.get_component("ranker").run(query=question, documents=lines)["documents"]
    answer = " ".join(line.content.partition("\n")[2] for line in best)[:room]
    return {"ms": ms, "answer": answer, "sources": [one.id for one in ranked[:2]], "score": best[0].score}


def main() -> None:
    job = json.load(sys.stdin)
    pipeline = hybrid(Path(job["corpus"]), job["embedder"], job["reranker"])
    found(pipeline, "What is this about?")  # loads the models
    print(json.dumps([found(pipeline, question) for question in job["questions"]]))


if __name__ == "__main__":
    main()
