"""Reading pictures of text, with the `ocr` extra."""

import threading
from functools import cache
from importlib.util import find_spec
from statistics import median
from typing import Any

from brain.knowledge.layout.blocks import tidy
from brain.knowledge.layout.pieces import Page, Piece

REMEDY = 'install the `ocr` extra (in the Local Brain folder: pip install ".[ocr]")'
SURE = 0.75  # a line read with less confidence is left out: a misread figure would be quoted as a fact
_one_at_a_time = threading.Lock()  # the engine keeps each call's options in itself


def installed() -> bool:
    return all(map(find_spec, ("rapidocr", "onnxruntime")))


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    return RapidOCR(params={"Global.log_level": "critical", "Global.text_score": SURE})


def read(image: Any, location: str | None) -> Page:
    """The text of a Pillow image."""
    with _one_at_a_time:
        result = _engine()(image.convert("RGB"))
    found = (
        [(tidy(text), box) for text, box in zip(result.txts, result.boxes, strict=True)]
        if getattr(result, "txts", None)
        else []
    )
    heights = [float(box[3][1] - box[0][1] + box[2][1] - box[1][1]) / 2 for _, box in found]
    usual = median(heights) if heights else 1
    scale = 12 / usual  # to type of 10 points, as if printed, since the boxes are a little larger than their text
    pieces = []
    for (text, box), height in zip(found, heights, strict=True):
        size = 14 if height > 1.35 * usual else 10  # the boxes are too rough to tell more sizes apart
        middle, left, right = (float(value) * scale for value in (box[:, 1].mean(), box[:, 0].min(), box[:, 0].max()))
        if text:
            pieces.append(Piece(text, left, middle - size / 2, right, middle + size / 2, size))
    return Page(location, image.height * scale, pieces)
