"""Take the pictures of docs/console.md, from a real server on a new workspace. It needs chromium on PATH."""

import io
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx
from PIL import Image
from playwright.sync_api import expect, sync_playwright
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import PageBreak, Paragraph, SimpleDocTemplate

HERE = Path(__file__).parent
FLAGS = "disable-gpu disable-quic no-first-run disable-background-networking disable-component-update disable-sync"
DESK, PHONE = {"width": 1280, "height": 940}, {"width": 390, "height": 800}
MAINTENANCE = (
    "Switch the pump off and let it cool before any work. The mechanical seal should be replaced every 8,000 operating "
    "hours, or sooner if it drips. The inlet strainer is cleaned once a month."
)
SEAL = "How often should the mechanical seal be replaced?"
OHM = "12 V across 100 Ω: what is the current?"
LESSONS = {
    "When is the canteen open?": "From 11:30 to 14:00 on weekdays.",
    "报销找谁签字": "部门经理签字，超过五千元再找财务总监。",
    "Who approves travel?": "Your line manager.",
    "Who approves my travel?": "The finance office.",
}


def furnish(client):
    styles = getSampleStyleSheet()
    texts = [("Installation", "Mount the pump on a level base."), ("Maintenance", MAINTENANCE)]
    first, second = ([Paragraph(title, styles["Heading2"]), Paragraph(text)] for title, text in texts)
    SimpleDocTemplate(pdf := io.BytesIO()).build([*first, PageBreak(), *second])
    sales = "地区,销售额\n华东,1820\n华南,1460\n华北,1190\n西南,740\n华东,310"
    client.post("/v1/documents", files=[("file", ("Pump manual.pdf", pdf.getvalue())), ("file", ("销售.csv", sales))])
    for question, answer in LESSONS.items():
        client.post("/v1/learn_response", json={"question": question, "answer": answer})
    for question in (SEAL, OHM):  # so that the times shown are those of a server in use
        client.post("/v1/ask", json={"question": question})


def take(browser, root):
    def visit(address, locale="en-GB", scheme="light", size=DESK):
        options = {"locale": locale, "color_scheme": scheme, "viewport": size, "has_touch": size is PHONE}
        page = browser.new_page(**options, device_scale_factor=1.5, reduced_motion="reduce")
        page.goto(f"{root}/#/{address}")
        return page

    def ask(page, *questions):
        for number, question in enumerate(questions):
            page.locator(".composer textarea").fill(question)
            page.keyboard.press("Enter")
            page.locator(".answer footer").nth(number).wait_for()
        return page

    def picture(page):
        page.wait_for_timeout(1500)
        expect(page.locator(".loading, [aria-busy=true]")).to_have_count(0, timeout=60_000)
        page.evaluate("scrollTo(0, 0), document.activeElement.blur()")
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB")

    def save(name, image):
        image.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE).save(
            HERE / f"{name}.png", optimize=True
        )

    asking = ask(visit("ask", size=DESK | {"height": 1010}), SEAL, OHM)
    save("ask", picture(asking))
    trace = asking.locator(".answer footer a").first.get_attribute("href").removeprefix("#/")
    save("why", picture(visit(trace, scheme="dark", size=DESK | {"height": 1500})))
    save("concepts", picture(visit("knowledge/concepts?q=TCP", "zh-CN")))
    form = visit("formulas/electronics.ohm", scheme="dark", size=DESK | {"height": 760})
    for name, number in {"voltage": "12", "resistance": "100"}.items():
        form.locator(f"[name={name}]").fill(number)
    form.get_by_label("Unit of current").select_option(label="mA")
    form.get_by_label("Plot against").select_option(label="resistance")
    save("formula", picture(form))
    save("memory", picture(visit("memory", size=DESK | {"height": 820})))
    save("settings", picture(visit("settings", "zh-CN", "dark", DESK | {"height": 760})))
    phones = [
        picture(visit("ask", size=PHONE)),
        picture(ask(visit("ask", "zh-CN", "dark", PHONE), "每个地区的销售额合计是多少")),
        picture(visit(trace, size=PHONE)),
    ]
    width, gap = phones[0].width, 40
    sheet = Image.new("RGB", (3 * width + 4 * gap, phones[0].height + 2 * gap), "#d9d9e3")
    for at, phone in enumerate(phones):
        sheet.paste(phone, (gap + at * (width + gap), gap))
    save("phone", sheet)


def main():
    with tempfile.TemporaryDirectory() as home, (log := Path(home, "log")).open("w") as output:
        server = subprocess.Popen(
            [sys.executable, "-m", "brain", "serve", "--port", "0", "--home", home], stderr=output
        )
        try:
            while not (address := re.search(r"http://[\d.]+:\d+(?=\D)", log.read_text())):
                assert server.poll() is None, log.read_text()
                time.sleep(0.2)
            with httpx.Client(base_url=address[0], timeout=120, trust_env=False) as client, sync_playwright() as driver:
                while client.get("/readyz").status_code != 200:
                    time.sleep(0.2)
                furnish(client)
                flags = [f"--{flag}" for flag in FLAGS.split()]
                take(driver.chromium.launch(executable_path=shutil.which("chromium"), args=flags), address[0])
        finally:
            server.terminate()
            server.wait()


if __name__ == "__main__":
    main()
