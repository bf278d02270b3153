"""A page of an original as a picture, with a quote marked on it. Unlike the file itself, a picture can run nothing."""

import io
import threading
from typing import Any, NamedTuple

from brain.core.errors import InputError
from brain.knowledge.passages import shared
from brain.language.folding import fold

PDFIUM = threading.Lock()  # it is not safe in threads
PIXELS = 1800  # along the longer side
MARKER = (255, 200, 0, 80)


class Picture(NamedTuple):
    png: bytes
    pages: int
    marked_at: float  # how far down the page the quote begins, from 0 to 1


def page_picture(pdf: bytes, number: int, quote: str = "") -> Picture:
    import pypdfium2

    try:
        with PDFIUM, pypdfium2.PdfDocument(pdf) as document:
            if number > (pages := len(document)):
                raise InputError(f"page: the last one is {pages}", "page", "not_found")
            picture, marked_at = _drawn(document[number - 1], quote)
    except pypdfium2.PdfiumError as error:
        raise InputError("page: only a PDF can be shown by the page; download this file instead", "page") from error
    picture.save(png := io.BytesIO(), "PNG", compress_level=3)
    return Picture(png.getvalue(), pages, marked_at)


def _drawn(page: Any, quote: str) -> tuple[Any, float]:
    from PIL import ImageDraw

    bitmap = page.render(scale=PIXELS / max(page.get_size()))
    picture, place = bitmap.to_pil().convert("RGB"), bitmap.get_posconv(page).to_bitmap
    pen, tops = ImageDraw.Draw(picture, "RGBA"), []
    for left, bottom, right, top in _boxes(page.get_textpage(), quote):
        xs, ys = zip(place(left - 1, bottom - 2), place(right + 1, top + 2), strict=True)  # a page may be rotated
        pen.rectangle((min(xs), min(ys), max(xs), max(ys)), MARKER)
        tops.append(min(ys))
    return picture, min(tops, default=0) / picture.height


def _boxes(text: Any, quote: str) -> list[tuple[float, float, float, float]]:
    """Spaces and line breaks are left out on both sides, since a PDF has them where its layout wants them."""
    if not (wanted := "".join(fold(quote).split())):
        return []
    letters = [(at, letter) for at in range(text.count_chars()) for letter in text.get_text_range(at, 1).strip()]
    boxes = []
    for start, end in shared(fold("".join(letter for _, letter in letters)), wanted):
        first, last = letters[start][0], letters[end - 1][0]
        boxes += [text.get_rect(number) for number in range(text.count_rects(first, last - first + 1))]
    return boxes
