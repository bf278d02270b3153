"""PDF. Pages that are only a picture are read by OCR, where it is installed."""

import logging
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from brain import Document, Loader, hookimpl
from brain.core.errors import FileError
from brain.core.files import LARGEST_FILE

REMEDY = "export or download it again"
SCAN_PIXELS = 2000  # along the longer side, which is as many as the OCR engine looks at
STAMP = 80  # characters; a scan may have this much real text on it, such as a page number or the scanner's name


def load(path: Path) -> Iterator[Document]:
    import pdfplumber
    from pdfminer.pdfdocument import PDFEncryptionError
    from pdfplumber.utils.exceptions import MalformedPDFException, PdfminerException

    from brain.knowledge.layout import ocr, pages, printed
    from brain.knowledge.layout.outline import outline
    from brain.knowledge.layout.pieces import Page

    logging.getLogger("pdfminer").setLevel(logging.ERROR)  # it remarks on every irregular font and colour
    read, unread, damaged = [], [], []
    try:
        with path.open("rb") as file, pdfplumber.open(file) as pdf:
            for number, stored in enumerate(pdf.pages, start=1):
                damaged += [] if _is_intact(path, stored) else [str(number)]
                page = printed.upright(stored)
                garbled = printed.is_garbled(page)
                scanned = garbled or _is_scan(page)
                if scanned and ocr.installed():
                    read.append(ocr.read(_picture(path, number), f"page {number}"))
                else:
                    read.append(Page(f"page {number}", page.height, [] if garbled else printed.pieces(page)))
                    unread += [str(number)] if scanned else []
                page.close()
    except (PdfminerException, MalformedPDFException) as error:
        if error.args and isinstance(error.args[0], PDFEncryptionError):
            raise FileError(path, "encrypted; save a copy without the password") from error
        raise FileError(path, f"damaged, or not a PDF; {REMEDY}") from error
    if unread and len(unread) == len(read):
        raise FileError(path, f"a scan, with no text to copy; {ocr.REMEDY}")
    warnings = [f"scanned pages were left out ({', '.join(unread)}); {ocr.REMEDY}"] if unread else []
    warnings += [f"damaged pages may be incomplete ({', '.join(damaged)}); {REMEDY}"] if damaged else []
    yield Document(path.stem, outline(pages.blocks(read), path.stem), warnings=warnings)


def _is_intact(path: Path, page: Any) -> bool:
    """pdfminer unpacks a page without a bound, and makes what it can of a damaged one without a word."""
    from pdfminer.pdftypes import LITERALS_FLATE_DECODE, stream_value

    streams: list[Any] = [stream_value(part) for part in page.page_obj.contents]
    for stream in streams:
        filters, packed = stream.get_filters(), stream.get_rawdata()
        if packed and filters and filters[0][0] in LITERALS_FLATE_DECODE:
            packed = stream.decipher(stream.objid, stream.genno, packed, stream.attrs) if stream.decipher else packed
            try:
                if len(zlib.decompressobj().decompress(packed, LARGEST_FILE + 1)) > LARGEST_FILE:
                    raise FileError(path, f"page {page.page_number} unpacks to more than {LARGEST_FILE >> 20} MB")
            except zlib.error:
                return False
    return True


def _is_scan(page: Any) -> bool:
    pictured = sum(image["width"] * image["height"] for image in page.images) / (page.width * page.height)
    if page.chars:
        return bool(len(page.chars) < STAMP and pictured > 0.7)
    return bool(pictured > 0.05 or len(page.curves) > STAMP)  # letters may also be drawn as outlines


def _picture(path: Path, number: int) -> Any:
    import pypdfium2

    from brain.knowledge.facsimile import PDFIUM

    with PDFIUM, pypdfium2.PdfDocument(path) as pdf:
        page = pdf[number - 1]
        return page.render(scale=SCAN_PIXELS / max(page.get_size())).to_pil().copy()


@hookimpl
def brain_loaders() -> list[Loader]:
    return [Loader([".pdf"], load)]
