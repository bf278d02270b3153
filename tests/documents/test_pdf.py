"""PDF files, laid out by a real typesetter, and scans."""

import sys

import pypdfium2
import pytest
from reportlab import rl_config
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Frame, Image, PageBreak, PageTemplate, Paragraph, Table

registerFont(UnicodeCIDFont("STSong-Light"))
BODY = ParagraphStyle("body", fontName="Times-Roman", fontSize=11, leading=14, spaceAfter=7)
CHINESE = ParagraphStyle(
    "zh", BODY, fontName="STSong-Light", wordWrap="CJK", leading=20, firstLineIndent=22, spaceAfter=0
)
TITLE = ParagraphStyle("title", BODY, fontName="Helvetica-Bold", fontSize=18, leading=24)
HEADING = ParagraphStyle("heading", TITLE, fontSize=14, leading=18)
STEP = ParagraphStyle("step", BODY, leftIndent=24, bulletIndent=4, bulletFontName="Times-Roman", spaceAfter=0)
GRID = [("GRID", (0, 0), (-1, -1), 0.5, "black")]
RULINGS = {
    "grid": GRID,
    "open sides": [
        ("INNERGRID", (0, 0), (-1, -1), 0.5, "black"),
        *((side, (0, 0), (-1, -1), 0.5, "black") for side in ("LINEABOVE", "LINEBELOW")),
    ],
    "one rule": [("LINEBELOW", (0, 0), (-1, 0), 0.5, "black")],
    "shaded": [("ROWBACKGROUNDS", (0, 0), (-1, -1), ["lightgrey", "white"])],
}
ENGLISH_FACTS = [
    f"Valve V{n} of the Northfield plant is tested every {n + 3} days by the crew on duty." for n in range(110)
]
CHINESE_FACTS = [f"第{n}号阀门由当班人员每隔{n + 300}天检验一次并将结果记入设备台账。" for n in range(110)]


def running(canvas, document):
    canvas.setFont("Helvetica", 9)
    canvas.drawString(72, A4[1] - 40, "Northfield Pumps Ltd")
    canvas.drawRightString(A4[0] - 72, A4[1] - 40, "Service manual")
    canvas.drawCentredString(A4[0] / 2, 36, f"Confidential - sheet {document.page + 10}")
    canvas.saveState()
    canvas.rotate(30)
    canvas.setFont("Helvetica", 60)
    canvas.drawString(300, 200, "DRAFT")
    canvas.restoreState()


@pytest.fixture
def typeset(tmp_path):
    def typeset(story, *, columns=1, decorate=lambda *_: None, name="manual.pdf", **options):
        width = (A4[0] - 144) / columns
        frames = [Frame(72 + at * width, 72, width, A4[1] - 144, rightPadding=10) for at in range(columns)]
        template = PageTemplate(frames=frames, onPage=decorate)
        BaseDocTemplate(str(tmp_path / name), pagesize=A4, pageTemplates=[template], **options).build(story)
        return tmp_path / name

    return typeset


@pytest.mark.parametrize("columns", [1, 2])
@pytest.mark.parametrize(("facts", "style", "space"), [(ENGLISH_FACTS, BODY, " "), (CHINESE_FACTS, CHINESE, "")])
def test_sentences_survive_lines_columns_pages_and_running_heads(typeset, read, facts, style, space, columns):
    story = [Paragraph(space.join(facts[at : at + 11]), style) for at in range(0, len(facts), 11)]
    path = typeset(story, columns=columns, decorate=running)
    genes = read(path)
    assert space.join(gene.text for gene in genes).replace("\n", space) == space.join(facts)
    pages = ["".join(page.get_textpage().get_text_bounded().split()) for page in pypdfium2.PdfDocument(path)]
    assert len(pages) > 1
    for fact in facts:
        (gene,) = [gene for gene in genes if fact in gene.text]
        page = int(gene.location.removeprefix("page "))
        assert "".join(fact.split())[:9] in pages[page - 1] or not any("".join(fact.split())[:9] in p for p in pages)


def test_headings_steps_and_superscripts(typeset, read):
    long_step = (
        "Open the drain valve under the housing and wait until no more water comes out of the hose or the Viton seal."
    )
    story = [
        Paragraph("Pump P7", TITLE),
        Paragraph("Ratings", HEADING),
        Paragraph("It lasts 10<super>5</super> cycles.", BODY),
        Paragraph("Service", HEADING),
        Paragraph("<b>Changing the filter</b>", BODY),
        Paragraph("Proceed as follows:", BODY),
        Paragraph("Stop the pump.", STEP, bulletText="1."),
        Paragraph(long_step, STEP, bulletText="2."),
        PageBreak(),
        Paragraph("Fit the new filter.", STEP, bulletText="3."),
    ]
    assert [(gene.headings, gene.text) for gene in read(typeset(story))] == [
        (["Pump P7", "Ratings"], "It lasts 10⁵ cycles."),
        (
            ["Pump P7", "Service", "Changing the filter"],
            f"Proceed as follows:\n1. Stop the pump.\n2. {long_step}\n3. Fit the new filter.",
        ),
    ]


def test_a_footnote_does_not_cut_the_sentence_that_runs_past_it(typeset, texts):
    def footnote(canvas, document):
        canvas.setFont("Times-Roman", 8)
        canvas.drawString(78, 60, "1 The crew changes at noon." if document.page == 1 else "")

    *body, last = texts(typeset([Paragraph(" ".join(ENGLISH_FACTS), BODY)], decorate=footnote))
    assert (" ".join(body), last) == (" ".join(ENGLISH_FACTS), "1 The crew changes at noon.")


def test_a_data_sheet_on_each_page_is_no_running_head(typeset, read):
    story = []
    for n in (1, 2, 3):
        story += [Paragraph(f"Sensor TH0{n}", TITLE), Paragraph("The supply is 24 V.", BODY), PageBreak()]
    assert [(gene.headings, gene.text) for gene in read(typeset(story))] == [
        ([f"Sensor TH0{n}"], "The supply is 24 V.") for n in (1, 2, 3)
    ]


@pytest.mark.parametrize("ruling", RULINGS)
@pytest.mark.parametrize("repeat", [0, 1])
def test_rows_keep_their_column_names_across_pages(typeset, read, ruling, repeat):
    rows = [["Model", "Flow", "Head"], *([f"P{n}", f"{n} L/s", f"{n} m"] for n in range(50))]
    genes = read(typeset([Table(rows, [120] * 3, style=RULINGS[ruling], repeatRows=repeat)], decorate=running))
    assert [gene.text for gene in genes] == [f"Model: P{n}; Flow: {n} L/s; Head: {n} m" for n in range(50)]
    assert (genes[0].location, genes[-1].location) == ("page 1", "page 2")


def test_merged_and_wrapped_cells(typeset, texts):
    rows = [
        ["Series", "Model", "Use"],
        ["A", "A1", Paragraph("Clean water at up to forty degrees", BODY)],
        ["", "A2", "Oil"],
    ]
    assert texts(typeset([Table(rows, [80] * 3, style=[*GRID, ("SPAN", (0, 1), (0, 2))])])) == [
        "Series: A; Model: A1; Use: Clean water at up to forty degrees",
        "Series: A; Model: A2; Use: Oil",
    ]


@pytest.mark.parametrize("angle", [90, 180, 270])
def test_a_page_set_sideways(tmp_path, texts, angle):
    canvas = Canvas(str(tmp_path / "wide.pdf"))
    canvas.translate(300, 400)
    canvas.rotate(angle)
    table = Table([["Model", "Flow", "Head"], ["P1", "5 L/s", "9 m"]], style=GRID)
    table.wrapOn(canvas, 0, 0)
    table.drawOn(canvas, 0, 0)
    canvas.save()
    assert texts(tmp_path / "wide.pdf") == ["Model: P1; Flow: 5 L/s; Head: 9 m"]


def test_a_question_is_answered_with_its_row_and_page(typeset, brain):
    rows = [["Model", "Flow", "Head"], *([f"P{n}", f"{n + 100} L/s", f"{n + 200} m"] for n in range(50))]
    brain.add(typeset([Table(rows, [120] * 3, style=GRID)]))
    answer = brain.ask("What is the flow of model P47?")
    assert ("147 L/s" in answer.answer, answer.sources[0].location) == (True, "page 2")


def test_encrypted_and_damaged(typeset, write, refusal, texts):
    from reportlab.lib.pdfencrypt import StandardEncryption

    assert (
        refusal(typeset([Paragraph("Secret.", BODY)], encrypt="key")) == "encrypted; save a copy without the password"
    )
    no_printing = typeset(
        [Paragraph("Open to all.", BODY)], encrypt=StandardEncryption("", "owner", canPrint=0), name="open.pdf"
    )
    assert texts(no_printing) == ["Open to all."]
    assert "damaged" in refusal(write("cut.pdf", no_printing.read_bytes()[:300]))


def test_a_damaged_page_is_named_and_the_others_are_read(typeset, write, library, texts, monkeypatch):
    monkeypatch.setattr(rl_config, "useA85", 0)
    whole = typeset([Paragraph("First page.", BODY), PageBreak(), Paragraph("Second page.", BODY)]).read_bytes()
    at = whole.rindex(b">>\nstream\n") + 14
    path = write("spoilt.pdf", whole[:at] + b"\xff" * 8 + whole[at + 8 :])
    assert library.add(path).warnings[0].cause.startswith("damaged pages may be incomplete (2)")
    assert texts(path) == ["First page."]


@pytest.fixture
def picture(typeset, tmp_path):
    printed = typeset([Paragraph(" ".join(ENGLISH_FACTS[1:4]), BODY)], name="printed.pdf")
    pypdfium2.PdfDocument(printed)[0].render(scale=2, crop=(0, 680, 0, 40)).to_pil().save(tmp_path / "photo.png")
    return tmp_path / "photo.png"


@pytest.fixture
def part_scanned(typeset, picture):
    return typeset([Paragraph("This page is typed.", BODY), PageBreak(), Image(str(picture), 420, 86)])


def test_without_ocr_a_scan_is_named_with_the_remedy(typeset, picture, part_scanned, library, refusal, monkeypatch):
    monkeypatch.setitem(sys.modules, "rapidocr", None)
    assert ".[ocr]" in refusal(picture)
    assert ".[ocr]" in refusal(typeset([Image(str(picture), 420, 86)], name="scan.pdf"))
    for _ in range(2):  # never "unchanged", since the extra may have been installed by then
        added = library.add(part_scanned)
        assert added.documents == 1
        assert added.warnings[0].cause.startswith("scanned pages were left out (2); install")


def test_ocr_reads_pictures_and_scanned_pages(picture, part_scanned, read, write, refusal):
    pytest.importorskip("rapidocr")
    facts = " ".join(ENGLISH_FACTS[1:4])
    assert [gene.text for gene in read(picture)] == [facts]
    assert [(gene.text, gene.location) for gene in read(part_scanned)] == [
        ("This page is typed.", "page 1"),
        (facts, "page 2"),
    ]
    assert "damaged" in refusal(write("cut.png", picture.read_bytes()[:200]))
