"""Photographs and scans of text, read by the `ocr` extra."""

from collections.abc import Iterator
from pathlib import Path

from brain import Document, Loader, hookimpl
from brain.core.errors import FileError


def load(path: Path) -> Iterator[Document]:
    from PIL import Image, ImageOps, ImageSequence

    from brain.knowledge.layout import ocr, pages
    from brain.knowledge.layout.outline import outline

    if not ocr.installed():
        raise FileError(path, f"a picture; to read its text, {ocr.REMEDY}")
    read = []
    try:
        with Image.open(path, formats=["PNG", "JPEG", "TIFF", "BMP", "WEBP"]) as image:
            for number, frame in enumerate(ImageSequence.Iterator(image) if image.format == "TIFF" else [image], 1):
                upright = ImageOps.exif_transpose(frame).convert("RGBA")
                on_paper = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright)
                read.append(ocr.read(on_paper, f"page {number}"))
    except Image.DecompressionBombError as error:
        raise FileError(path, "has too many pixels; scale it down") from error
    except OSError as error:
        raise FileError(path, "damaged, or not a picture; save it again as PNG or JPEG") from error
    yield Document(path.stem, outline(pages.blocks(read), path.stem))


@hookimpl
def brain_loaders() -> list[Loader]:
    return [Loader([".png", ".jpg", ".jpeg", ".tif", ".tiff", ".bmp", ".webp"], load)]
