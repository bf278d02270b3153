"""The console in a real browser, against a real server."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)><script>alert(2)</script>"
PAGES = [
    "ask",
    "why",
    "knowledge",
    "knowledge/search?q=voltage",
    "knowledge/concepts?q=TCP&depth=2",
    "knowledge/gaps",
    "formulas",
    "formulas/electronics.ohm",
    "memory",
    "memory/contradictions",
    "memory/health",
    "settings?q=.",
    "settings/plugins",
]


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def link(within, name):
    return within.get_by_role("link", name=name, exact=True)


def choose(page, **files):
    given = [{"name": name, "mimeType": "application/octet-stream", "buffer": data} for name, data in files.items()]
    page.locator("input[type=file]").set_input_files(given)


def settle(page):
    page.locator("main > *").wait_for()
    expect(page.locator(".loading, [aria-busy=true]")).to_have_count(0)


def test_upload_ask_trace_correct_ask_again_and_change_a_threshold(visit, ask, server, manual):
    page = visit("knowledge")
    choose(page, **{"pump.pdf": manual})
    dropped = page.evaluate_handle(
        "() => { const held = new DataTransfer(); held.items.add(new File(['%PDF-'], 'cut.pdf')); return held; }"
    )
    page.locator(".dropzone").dispatch_event("drop", {"dataTransfer": dropped})
    expect(page.locator(".uploads li", has_text="pump.pdf")).to_contain_text("Added")
    expect(page.locator(".uploads li", has_text="cut.pdf")).to_contain_text("damaged")
    expect(page.locator(".documents")).to_contain_text("pump.pdf")

    link(page, "Ask").click()
    card = ask(page, question := "How often is the mechanical seal replaced?")
    expect(card.locator(".in-context mark")).to_contain_text("every 8,000 hours")
    expect(card.locator(".in-context")).to_contain_text("Let the pump cool")
    button(card, "Original, page 2").click()
    expect(page.get_by_alt_text("page 2")).not_to_have_js_property("naturalWidth", 0)
    page.keyboard.press("Escape")
    with page.expect_download() as download:
        button(card, "Download").click()
    assert (download.value.suggested_filename, Path(download.value.path()).read_bytes()) == ("pump.pdf", manual)

    link(card, "Why?").click()
    expect(page.locator(".stages li")).to_contain_text(["L1", "L2", "L3", "L4", "L5"])
    expect(page.locator(".gene").first.locator(".chips")).to_contain_text("seal")
    expect(page.locator(".gauge", has_text="Sure enough to answer")).to_have_attribute("data-tone", "ok")
    button(page, "Replay").click()
    expect(page.locator("aside")).to_contain_text("The answer is the same")

    page.go_back()
    button(card, "Correct it").click()
    card.get_by_label("The right answer").fill("Every 6,000 hours, since the recall.")
    button(card, "Teach").click()
    button(card, "Ask again").click()
    expect(page.locator(".question")).to_have_text([question, question])
    expect(page.locator(".said").last).to_have_text("Every 6,000 hours, since the recall.")

    link(ask(page, "What is the pump mounted on?"), "Why?").click()
    page.get_by_label("thinking.min_confidence").fill("1")
    button(page, "Replay").click()
    expect(page.locator(".then-and-now > div")).to_contain_text(["Answered", "Not known"])
    assert server.get("/v1/config").json()["values"]["thinking"]["min_confidence"] < 1
    button(page, "Save these settings").click()
    expect(page.locator(".toasts")).to_contain_text("Saved")
    link(page, "Ask").click()
    expect(ask(page, "What is the pump mounted on?")).to_contain_text("Not known")

    link(page, "Settings").click()
    row = page.locator(".setting", has=page.locator("[name='thinking.min_confidence']"))
    button(row, "Reset").click()
    expect(row).to_contain_text("Saved")
    link(page, "Ask").click()
    expect(ask(page, "What is the pump mounted on?").locator(".said")).to_contain_text("level base")


def test_markup_stays_text_wherever_it_is_shown(visit, ask, server):
    page, sentence = visit("knowledge"), f"The zeppelin hangar code is {MARKUP} on weekdays."
    name = "a&amp;b #1 100%{{x}}.txt"
    choose(page, **{name: sentence.encode(), "bad.<b>x": b"?", "wares.csv": f"ware,price\n{MARKUP},3\nnut,4".encode()})
    expect(page.locator(".uploads .badge")).to_have_text(["Added", "Not added", "Added"])
    server.post("/v1/learn_response", json={"question": f"{MARKUP} lesson", "answer": MARKUP}).raise_for_status()

    def shows_it(selector):
        expect(page.locator(selector).filter(has_text=MARKUP).first).to_be_visible()
        expect(page.locator("main script, main [onerror]")).to_have_count(0)

    page.get_by_role("link", name=name).click()
    shows_it(".reader")
    link(page, "Ask").click()
    ask(page, "What is the zeppelin hangar code on weekdays?")
    shows_it(".said")
    shows_it(".in-context")
    ask(page, "sum of wares price by ware")
    shows_it("td")
    shows_it(".bars")
    link(ask(page, f"Who painted the quokka {MARKUP} mural in Valparaiso?"), "Why?").click()
    shows_it("h1")
    for address, selector in [("why", ".row"), ("knowledge/search?q=zeppelin", ".hit"), ("memory", ".lesson")]:
        page.goto(f"{page.url.partition('#')[0]}#/{address}")
        shows_it(selector)
    with pytest.raises(Exception, match="TrustedHTML"):
        page.evaluate("document.body.innerHTML = '<b>'")


def test_answers_of_each_kind(visit, ask, upload):
    months = [f"2026-0{month}-05,{shop},{month * 10}" for month in range(1, 6) for shop in ("=1+1", "Leeds")]
    upload("takings.csv", "\n".join(["date,shop,amount", *months]).encode())
    page = visit()
    page.locator(".example", has_text="Formula").click()
    expect(page.locator(".answer mfrac")).to_have_text(["UR", "12 V100 Ω"])
    expect(ask(page, "Solve x^2 = 2").locator("msqrt")).to_have_text(["2", "2"])
    proof = ask(page, "All metals conduct. Copper is a metal. Does copper conduct?")
    expect(proof.locator(".part", has_text="Proof")).to_contain_text("Copper is a metal")
    biased = ask(page, "We have already spent two million on this project, so we can't stop now, can we?")
    expect(biased.locator(".finding-kind").first).to_have_text("Sunk cost")
    expect(ask(page, "sum of takings amount by month").locator(".chart output")).to_have_text("2026-05 → 100")
    bars = ask(page, "sum of takings amount by shop")
    expect(bars.locator(".bars b")).to_have_text(["150", "150"])
    with page.expect_download() as download:
        button(bars, "Save as CSV").click()
    assert '"\'=1+1"' in Path(download.value.path()).read_text("utf-8-sig")
    page.reload()
    expect(page.locator(".answer")).to_have_count(6)


def test_answers_in_parts_cite_their_sources(visit, ask):
    page = visit()
    comparison = ask(page, "TCP三次握手和四次挥手的区别")
    expect(comparison.locator(".side-by-side th")).to_contain_text(["握手", "挥手"])
    button(comparison, "Source 2").click()
    expect(comparison.locator("[data-source='2'] .in-context mark")).to_contain_text("挥手")
    button(page, "New conversation").click()
    contrast = ask(page, "What is the difference between TCP and UDP?")
    expect(contrast.locator("button.citation")).to_have_count(contrast.locator(".source").count())
    expect(ask(page, "服务器连不上怎么排查").locator(".plan > li .citation").first).to_be_visible()


def test_a_formula_solves_for_the_empty_field_and_plots_it(visit):
    page = visit("formulas")
    page.get_by_role("searchbox").fill("ohm's")
    page.get_by_role("link", name="Ohm's law").first.click()
    page.locator("[name=voltage]").fill("１２")
    page.locator("[name=resistance]").fill("4,7")
    expect(page.locator(".notice")).to_contain_text("write a number")
    page.locator("[name=resistance]").fill("4")
    page.get_by_label("Unit of resistance").select_option(label="kΩ")
    page.get_by_label("Unit of current").select_option(label="mA")
    expect(page.locator("output.said")).to_contain_text("3 mA")
    page.get_by_label("Plot against").select_option(label="resistance")
    expect(page.locator(".chart output")).to_have_text("4 → 3")
    expect(page.locator(".axis-title")).to_have_text("resistance (kΩ)")
    page.locator("[name=resistance]").fill("-4")
    expect(page.locator(".notice")).to_contain_text("resistance")
    expect(page.locator("output.said")).to_have_count(0)


def test_a_gap_is_taught_a_contradiction_judged_and_the_loser_restored(visit, server):
    question = "Who waters the bonsai in Kyoto?"
    trace = server.post("/v1/ask", json={"question": question}).json()["trace_id"]
    server.get(f"/v1/traces/{trace}").raise_for_status()  # which has it written
    page = visit("knowledge/gaps")
    gap = page.locator(".gap", has_text=question)
    gap.get_by_label("The right answer").fill("Haruki does.")
    button(gap, "Teach").click()
    expect(link(gap, "Try it")).to_be_visible()
    assert question not in server.get("/v1/gaps").text

    link(page, "Memory").click()
    button(page, "Teach a lesson").click()
    page.get_by_label("Question", exact=True).fill(question)
    page.get_by_label("Answer", exact=True).fill("Midori does.")
    page.keyboard.press("Control+Enter")
    page.get_by_role("link", name="Contradictions 1").click()
    button(page.locator(".sides > div", has_text="Midori"), "Keep this one").click()
    expect(page.get_by_text("No lessons disagree")).to_be_visible()
    assert server.post("/v1/ask", json={"question": question}).json()["answer"] == "Midori does."

    link(page, "Lessons").click()
    page.locator(".layers button", has_text="Archive").click()
    button(page.locator(".row", has_text="Haruki"), "Restore").click()
    expect(page.locator(".toasts")).to_contain_text("Restored")
    assert "Haruki" in server.get("/v1/lessons").text


def test_a_document_is_browsed_linked_and_removed(visit, upload, server):
    upload("kiln.md", b"# Kiln\n\nA cracked thermocouple causes overfiring.")
    page = visit("knowledge/concepts?q=overfiring")
    expect(page.locator(".node")).to_contain_text(["cracked thermocouple", "overfiring"])
    page.locator(".rows a").click()
    expect(page.locator(".reader mark")).to_contain_text("causes overfiring")
    link(page, "Documents").click()
    page.get_by_role("searchbox").fill("KIL")
    expect(page.locator(".documents li")).to_have_count(1)
    button(page, "Remove").click()
    button(page.get_by_role("dialog"), "Cancel").click()
    assert server.get("/v1/originals/kiln.md").status_code == 200
    button(page, "Remove").click()
    button(page.get_by_role("dialog"), "Remove").click()
    expect(page.get_by_text("Nothing matches")).to_be_visible()
    assert server.get("/v1/originals/kiln.md").status_code == 404


def test_every_setting_has_a_control_and_a_bad_value_is_not_saved(visit, server):
    def names(schema, under=""):
        for key, shape in schema["properties"].items():
            yield from names(shape, f"{under}{key}.") if "properties" in shape else [under + key]

    def enter(name, text):
        control = page.locator(f"[name='{name}']")
        control.fill(text)
        control.blur()
        return page.locator(".setting", has=control).get_by_role("status")

    before = server.get("/v1/config").json()
    page = visit("settings?q=_")
    page.get_by_role("searchbox").fill("")
    expect(page.locator(".setting")).to_have_count(len(list(names(before["schema"]))))
    page.get_by_role("searchbox").fill("e")
    expect(page.locator("[name='models.folder']")).to_be_disabled()
    expect(page.locator(".setting", has_text="api_key")).to_contain_text("Never shown")
    expect(enter("thinking.min_confidence", "7")).to_contain_text("at most 1")
    expect(enter("time_zone", "Mars/Olympus")).to_contain_text("Not saved")
    assert server.get("/v1/config").json() == before
    expect(enter("knowledge.synonyms", "年假，带薪休假\nPTO, annual leave")).to_have_text("Saved")
    saved = server.get("/v1/config").json()["values"]["knowledge"]["synonyms"]
    assert saved == [["年假", "带薪休假"], ["PTO", "annual leave"]]


@pytest.mark.parametrize(("locale", "scheme"), [("en-GB", "light"), ("zh-CN", "dark")])
def test_every_page_fits_a_phone_and_has_all_its_words(visit, ask, locale, scheme):
    page = visit(locale=locale, color_scheme=scheme, viewport={"width": 360, "height": 720})
    trace = ask(page, "What is a half-life?").locator("footer a").get_attribute("href").removeprefix("#/")
    expect(page.locator("html")).to_have_attribute("data-theme", scheme)
    expect(page.locator("html")).to_have_attribute("lang", re.compile(f"^{locale[:2]}"))
    for address in [trace, *PAGES]:
        page.goto(f"{page.url.partition('#')[0]}#/{address}")
        settle(page)
        assert page.locator("[role=alert]").all_inner_texts() == [], address
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, address
        assert not re.search(r"undefined|\bNaN\b|\[object|\{n\}", page.inner_text("main")), address


def test_the_keyboard_reaches_pages_and_the_choice_of_language_lasts(visit):
    page = visit()
    expect(page.get_by_label("Question")).to_be_focused()
    for key in ("Escape", "4"):
        page.keyboard.press(key)
    expect(page.locator("h1")).to_have_text("Formulas")
    page.keyboard.press("/")
    expect(page.get_by_role("searchbox")).to_be_focused()
    button(page, "Switch between light and dark").click()
    button(page, "中文").click()
    page.reload()
    expect(page.locator("h1")).to_have_text("公式")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_question_that_does_not_arrive_can_be_sent_again(visit):
    page = visit()
    page.route("**/v1/ask", lambda route: route.abort(), times=1)
    page.get_by_label("Question").fill("6 times 7")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("brain serve")
    button(page, "Try again").click()
    expect(page.locator(".said")).to_contain_text("42")


def test_a_key_is_asked_for_and_an_asker_is_told_what_needs_another(visit, ask, module_server):
    keys = {role: {"key": f"{role}-0123456789abcdef0123456789", "role": role} for role in ("ask", "admin")}
    page = visit(at=module_server(server={"keys": keys}))

    def enter(key):
        page.get_by_label("Key", exact=True).fill(key)
        page.keyboard.press("Enter")

    enter("guess")
    expect(page.get_by_role("dialog")).to_contain_text("did not accept")
    enter(keys["ask"]["key"])
    card = ask(page, "6 times 7")
    expect(button(card, "Right")).to_be_hidden()
    link(card, "Why?").click()
    expect(page.locator(".stages")).to_be_visible()
    link(page, "Settings").click()
    expect(page.get_by_role("alert")).to_contain_text("for administrators")
    button(page, "Enter a key").click()
    enter(keys["admin"]["key"])
    expect(page.locator(".setting").first).to_be_visible()
    assert keys["admin"]["key"] not in page.content() + page.evaluate("JSON.stringify(localStorage)")


def test_a_plugins_failures_and_its_own_events_are_shown(visit, ask, serve, home):
    (home / "plugins" / "cracked.py").write_text("def (")
    (home / "plugins" / "moody.py").write_text(
        "from brain import Column, hookimpl\n"
        "class Moody(Column):\n"
        "    name, intent, examples = 'moody', 'MOODY', ['how is the oracle feeling']\n"
        "    def answer(self, question, context):\n"
        "        context.note('omen_seen', score=0.2, threshold=0.5, birds=[{'kind': 'crow', 'count': 3}])\n"
        "        context.note('planned', weather='fog')\n"
        "        raise RuntimeError('not today')\n"
        "@hookimpl\n"
        "def brain_columns():\n"
        "    return [Moody()]\n"
    )
    page = visit(at=serve())
    cards = [ask(page, "how is the oracle feeling") for _ in range(3)]
    link(cards[-1], "Why?").click()
    expect(page.locator(".gauge", has_text="0.2 < 0.5")).to_have_attribute("data-tone", "warn")
    expect(page.locator(".events")).to_contain_text(re.compile("Omen seen.*crow.*fog"))
    page.locator(".server-state").click()
    expect(page.locator("tr", has_text="Moody").first).to_contain_text("Open: skipped")
    expect(page.locator(".notice")).to_contain_text(["cracked.py:1", "not today"])
