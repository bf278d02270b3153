"""Fetching a sentence-transformers model and exporting it as int8 ONNX. Nothing else of ours imports torch."""

import hashlib
import logging
import warnings
from pathlib import Path
from typing import Any

from brain.core.errors import BrainError, describe
from brain.knowledge.models.shelf import CARD, NETWORK, TOKENIZER, Card, Job, Shelf

LONGEST = 256  # tokens; time grows faster than length, and a gene says early what it is about
PROBE = ("How often is the filter changed?", "滤芯每六个月更换一次。The pump runs at 24 V.")


def prepare(shelf: Shelf, job: Job, workspace: Path) -> None:
    name = shelf.names[job]
    local = workspace / Path(name).expanduser()
    model = _fetch(job, str(local) if local.is_dir() else name)
    with shelf.placing(job, name) as folder:
        try:
            _export(model, job, folder / "float.onnx")
            _quantize(folder / "float.onnx", folder / NETWORK)
            model.tokenizer.backend_tokenizer.save(str(folder / TOKENIZER))
        except Exception as error:
            raise BrainError(f"{name} cannot be exported to ONNX: {describe(error)}") from error
        (folder / "float.onnx").unlink()
        with (folder / NETWORK).open("rb") as network:
            weights = hashlib.file_digest(network, "sha256").hexdigest()[:16]
        prompts = getattr(model, "prompts", {})
        card = Card(
            name=name,
            digest=weights,
            longest=min(LONGEST, getattr(model, "max_seq_length", None) or LONGEST),
            query_prompt=prompts.get("query") or "",
            passage_prompt=prompts.get("document") or prompts.get("passage") or "",
        )
        (folder / CARD).write_text(card.model_dump_json(indent=2), "utf-8")


def _fetch(job: Job, name: str) -> Any:
    try:
        import onnx  # noqa: F401
        from sentence_transformers import CrossEncoder, SentenceTransformer
    except ImportError as error:
        raise BrainError('models need the `dense` extra: pip install ".[dense]" in the project\'s folder') from error
    try:
        return (SentenceTransformer if job == "embedder" else CrossEncoder)(name, device="cpu").eval()
    except Exception as error:
        remedy = "check the name, set HF_ENDPOINT to a mirror, or use `brain models import`"
        raise BrainError(f"{name} cannot be fetched ({describe(error).splitlines()[0]}); {remedy}") from error


def _export(model: Any, job: Job, file: Path) -> None:
    import torch

    class Whole(torch.nn.Module):  # type: ignore[misc]
        """From token ids to a vector or a score, with the model's own pooling."""

        def __init__(self) -> None:
            super().__init__()
            self.model = model

        def forward(self, *ids: Any) -> Any:
            features = dict(zip(names, ids, strict=True)) | {"attention_mask": torch.ones_like(ids[0])}
            return model(features)["sentence_embedding"] if job == "embedder" else model.model(**features).logits

    probe = model.tokenizer(*PROBE, return_tensors="pt")
    names = [name for name in ("input_ids", "token_type_ids") if name in probe]
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        torch.onnx.export(
            Whole().eval(),
            tuple(probe[name] for name in names),
            str(file),
            input_names=names,
            dynamic_axes={name: {1: "tokens"} for name in names},
            opset_version=17,
            dynamo=False,
        )


def _quantize(source: Path, target: Path) -> None:
    from onnxruntime.quantization import QuantType, quantize_dynamic

    logging.disable(logging.WARNING)  # it gives advice through the root logger
    try:
        # Seven-bit weights, because eight overflow on processors without VNNI, and an export may be carried to one.
        quantize_dynamic(source, target, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)
    finally:
        logging.disable(logging.NOTSET)
