"""PDF. Pages that are only a picture are read by OCR, where it is installed."""

import logging
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from brain import Document, Loader, hookimpl
from brain.core.errors import FileError

SCAN_PIXELS = 2000  # along the longer side, which is as many as the OCR engine looks at
STAMP = 80  # characters; a scan may have this much real text on it, such as a page number or the scanner's name
_pdfium = threading.Lock()  # it is not safe in threads


def load(path: Path) -> Iterator[Document]:
    import pdfplumber
    from pdfminer.pdfdocument import PDFEncryptionError
    from pdfplumber.utils.exceptions import MalformedPDFException, PdfminerException

    from brain.knowledge.layout import ocr, pages, printed
    from brain.knowledge.layout.outline import outline
    from brain.knowledge.layout.pieces import Page

    logging.getLogger("pdfminer").setLevel(logging.ERROR)  # it remarks on every irregular font and colour
    read, unread = [], []
    try:
        with path.open("rb") as file, pdfplumber.open(file) as pdf:
            for page in pdf.pages:
                location, garbled = f"page {page.page_number}", printed.is_garbled(page)
                scanned = garbled or _is_scan(page)
                if scanned and ocr.installed():
                    read.append(ocr.read(_picture(path, page.page_number), location))
                else:
                    read.append(Page(location, page.height, [] if garbled else printed.pieces(page)))
                    unread += [str(page.page_number)] if scanned else []
                page.close()
    except (PdfminerException, MalformedPDFException) as error:
        if error.args and isinstance(error.args[0], PDFEncryptionError):
            raise FileError(path, "encrypted; save a copy without the password") from error
        raise FileError(path, "damaged, or not a PDF; export or download it again") from error
    if unread and len(unread) == len(read):
        raise FileError(path, f"a scan, with no text to copy; {ocr.REMEDY}")
    warnings = [f"scanned pages were left out ({', '.join(unread)}); {ocr.REMEDY}"] if unread else []
    yield Document(path.stem, outline(pages.blocks(read), path.stem), warnings=warnings)


def _is_scan(page: Any) -> bool:
    pictured = sum(image["width"] * image["height"] for image in page.images) / (page.width * page.height)
    if page.chars:
        return bool(len(page.chars) < STAMP and pictured > 0.7)
    return bool(pictured > 0.05 or len(page.curves) > STAMP)  # letters may also be drawn as outlines


def _picture(path: Path, number: int) -> Any:
    import pypdfium2

    with _pdfium, pypdfium2.PdfDocument(path) as pdf:
        page = pdf[number - 1]
        return page.render(scale=SCAN_PIXELS / max(page.get_size())).to_pil().copy()


@hookimpl
def brain_loaders() -> list[Loader]:
    return [Loader([".pdf"], load)]
