"""The older word-processor formats, which LibreOffice turns into .docx."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from brain import Document, Loader, hookimpl
from brain.core.errors import FileError
from brain.knowledge.layout.office import COMPOUND
from brain.knowledge.loaders import html, word

SECONDS = 180
_INSTALLED_AT = (
    "/Applications/LibreOffice.app/Contents/MacOS/soffice",
    r"C:\Program Files\LibreOffice\program\soffice.exe",
)
_STARTS = (COMPOUND, b"{\\rtf", b"PK")  # it would open anything else as plain text, however senseless
# A document must not run its macros, or fetch what it links to.
_PROFILE = """<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Common/Security/Scripting">
<prop oor:name="DisableMacrosExecution"><value>true</value></prop>
<prop oor:name="BlockUntrustedRefererLinks"><value>true</value></prop>
</item></oor:items>"""


def load(path: Path) -> Iterator[Document]:
    with path.open("rb") as file:
        start = file.read(2048)
    if not start.startswith(_STARTS):
        if b"<html" not in start.lower():
            raise FileError(path, f"damaged, or not a {path.suffix} file; open it and save it as .docx")
        yield from html.load(path)  # what many web applications call a Word export
        return
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        yield from (replace(document, title=path.stem) for document in word.load(_converted(path, Path(scratch))))


def _converted(path: Path, scratch: Path) -> Path:
    if not (program := next(filter(None, map(shutil.which, ("soffice", "libreoffice", *_INSTALLED_AT))), None)):
        raise FileError(path, f"a {path.suffix} file needs LibreOffice; install that, or save the file as .docx")
    # With a profile of its own it also works while the user has LibreOffice open.
    profile, copy = scratch / "profile", scratch / f"{path.stem[:40]}{path.suffix}"
    (profile / "user").mkdir(parents=True)
    (profile / "user" / "registrymodifications.xcu").write_text(_PROFILE, "utf-8")
    shutil.copyfile(path, copy)
    command = [program, f"-env:UserInstallation={profile.as_uri()}", "--headless", "--convert-to", "docx", str(copy)]
    quiet = subprocess.DEVNULL
    with subprocess.Popen(
        command, cwd=scratch, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
    ) as office:
        try:
            office.wait(SECONDS)
        except subprocess.TimeoutExpired:
            raise FileError(path, f"LibreOffice took more than {SECONDS} seconds; save the file as .docx") from None
        finally:
            _stop(office)
    if not copy.with_suffix(".docx").is_file():
        raise FileError(path, "LibreOffice cannot open it: encrypted or damaged; save it as .docx, without a password")
    return copy.with_suffix(".docx")


def _stop(office: "subprocess.Popen[bytes]") -> None:
    """The command is only a launcher, so what it started must be stopped with it."""
    if office.poll() is not None:
        return
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(office.pid)], capture_output=True, check=False)
    else:
        os.killpg(office.pid, signal.SIGKILL)


@hookimpl
def brain_loaders() -> list[Loader]:
    return [Loader([".doc", ".wps", ".rtf", ".odt"], load)]
