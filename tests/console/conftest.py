"""One server for these tests, and Chromium to drive it. Those that need the browser skip without it."""

import io
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import PageBreak, Paragraph, SimpleDocTemplate

# Without these it calls on its maker's servers as it starts.
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PATIENCE_MS = 60_000
MANUAL = [
    ["Mount the pump on a level base. Fill the casing with water before the first start."],
    [
        "Let the pump cool before any work. The mechanical seal is replaced every 8,000 hours. It must not run dry.",
        "A blocked strainer causes cavitation.",
    ],
]


@pytest.fixture(scope="session")
def manual():
    """A PDF of two pages."""
    first, second = ([Paragraph(text, getSampleStyleSheet()["BodyText"]) for text in page] for page in MANUAL)
    SimpleDocTemplate(pdf := io.BytesIO()).build([*first, PageBreak(), *second])
    return pdf.getvalue()


@pytest.fixture(scope="module")
def server(module_server):
    return module_server()


@pytest.fixture(scope="module")
def upload(server):
    return lambda name, content: server.post("/v1/documents", files={"file": (name, content)}).raise_for_status()


@pytest.fixture(scope="module")
def browser():
    """Not for the whole session: Playwright keeps an event loop running, which other tests would trip over."""
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("chromium is not on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)


@pytest.fixture
def visit(browser, request):
    """Open the console. A script's error, a breach of the policy, or a request to anywhere else fails the test."""
    faults, contexts = [], []

    def visit(address="", *, at=None, **options):
        root = str((at or request.getfixturevalue("server")).base_url).rstrip("/")
        contexts.append(browser.new_context(**{"locale": "en-GB", "reduced_motion": "reduce", **options}))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("dialog", lambda dialog: (faults.append("a script opened a dialog"), dialog.dismiss()))
        page.on("request", lambda sent: sent.url.removeprefix("blob:").startswith(root) or faults.append(sent.url))
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.goto(f"{root}/#/{address}")
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def ask():
    """Type a question, and return its answer's card once that is there."""

    def ask(page, question):
        box = page.locator(".composer textarea")
        box.fill(question)
        before = page.locator(".answer").count()
        box.press("Enter")
        (card := page.locator(".answer").nth(before)).locator("footer").wait_for()
        return card

    return ask
