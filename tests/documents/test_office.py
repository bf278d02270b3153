"""Word, PowerPoint and Excel files."""

import io
import shutil
import subprocess
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import docx
import openpyxl
import pptx
import pytest
import xlwt
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from msoffcrypto.format.ooxml import OOXMLFile
from PIL import Image

W = nsdecls("w")
needs_libreoffice = pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")


def saved(document, path):
    document.save(str(path))
    return path


def fill(table, rows):
    for y, row in enumerate(rows):
        for x, text in enumerate(row):
            table.cell(y, x).text = text
    return table


@pytest.fixture
def manual():
    document = docx.Document()
    document.add_heading("差旅制度", 0)
    document.add_heading("报销", 1)
    document.add_paragraph("报销按以下步骤办理：")
    for step in ("填写报销单。", "经理签字。"):
        document.add_paragraph(step, "List Number")
    document.add_heading("标准", 1)
    rows = [["地区", "城市", "住宿", "餐费"], ["华北", "北京", "500", "500"], ["", "天津", "面议", ""]]
    table = fill(document.add_table(3, 4), rows)
    table.cell(1, 0).merge(table.cell(2, 0))
    table.cell(2, 2).merge(table.cell(2, 3))
    document.add_paragraph()  # Word never ends a document with a table
    return document


MANUAL = [
    ("报销", "报销按以下步骤办理：\n1. 填写报销单。\n2. 经理签字。"),
    ("标准", "地区：华北；城市：北京；住宿：500；餐费：500"),
    ("标准", "地区：华北；城市：天津；住宿/餐费：面议"),
]


def test_word_headings_steps_merged_cells_and_equal_neighbours(manual, tmp_path, read):
    genes = read(saved(manual, tmp_path / "manual.docx"))
    assert [(gene.headings, gene.text) for gene in genes] == [(["差旅制度", heading], text) for heading, text in MANUAL]
    assert [gene.location for gene in genes] == ["paragraph 3", "table 1, row 2", "table 1, row 3"]


def test_word_is_read_as_it_is_shown(tmp_path, read):
    document = docx.Document()
    document.add_paragraph().add_run("Warranty").bold = True
    changed = """<w:r><w:t xml:space="preserve">It lasts </w:t></w:r>
        <w:del><w:r><w:delText>two</w:delText></w:r></w:del>
        <w:ins><w:r><w:t>three</w:t></w:r></w:ins><w:r><w:rPr><w:vanish/></w:rPr><w:t>hidden</w:t></w:r>
        <w:hyperlink><w:r><w:t xml:space="preserve"> years or 10</w:t></w:r></w:hyperlink>
        <w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>4</w:t></w:r>
        <w:r><w:t xml:space="preserve"> hours.</w:t></w:r>
        <w:r><w:pict><w:txbxContent><w:p><w:r><w:t>Keep the receipt.</w:t></w:r></w:p></w:txbxContent></w:pict></w:r>"""
    document.element.body.insert(1, parse_xml(f"<w:sdt {W}><w:sdtContent><w:p>{changed}</w:p></w:sdtContent></w:sdt>"))
    (gene,) = read(saved(document, tmp_path / "terms.docx"))
    assert (gene.headings, gene.text) == (["Warranty"], "It lasts three years or 10⁴ hours.\nKeep the receipt.")


def test_word_numbers_articles_as_it_shows_them(tmp_path, texts):
    document = docx.Document()
    level = '<w:start w:val="10"/><w:numFmt w:val="chineseCounting"/><w:lvlText w:val="第%1条"/>'
    numbering = document.part.numbering_part.element
    numbering.insert(
        0, parse_xml(f'<w:abstractNum {W} w:abstractNumId="90"><w:lvl w:ilvl="0">{level}</w:lvl></w:abstractNum>')
    )
    number = numbering.add_num(90).numId
    for text in ("年假十天。", "病假五天。"):
        document.add_paragraph(text)._p.get_or_add_pPr().get_or_add_numPr().get_or_add_numId().val = number
    assert texts(saved(document, tmp_path / "rules.docx")) == ["第十条 年假十天。\n第十一条 病假五天。"]


@needs_libreoffice
def test_doc_and_wps_go_through_libreoffice(manual, tmp_path, read):
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "doc", saved(manual, tmp_path / "old.docx")]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    # WPS Office writes Word's binary format under its own suffix.
    for path in (tmp_path / "old.doc", shutil.copy(tmp_path / "old.doc", tmp_path / "old.wps")):
        assert [(gene.headings[-1], gene.text) for gene in read(path)] == MANUAL


@needs_libreoffice
def test_libreoffice_fetches_nothing_that_a_document_links_to(write, texts):
    asked, logo = [], io.BytesIO()
    Image.new("RGB", (9, 9)).save(logo, "PNG")

    class Recorder(BaseHTTPRequestHandler):
        def parse_request(self):
            asked.append(self.raw_requestline)

    with HTTPServer(("127.0.0.1", 0), Recorder) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        picture = f"http://127.0.0.1:{server.server_port}/logo.png"
        document = docx.Document()
        paragraph = document.add_paragraph("Our logo.")
        blip = paragraph.add_run().add_picture(logo)._inline.xpath(".//a:blip")[0]
        blip.attrib.clear()
        blip.set(qn("r:link"), document.part.relate_to(picture, RELATIONSHIP_TYPE.IMAGE, is_external=True))
        assert texts(saved(document, write("linked.doc", ""))) == ["Our logo."]
        server.shutdown()
    assert asked == []


def test_without_libreoffice_the_remedy_is_named(write, refusal, texts, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _: None)
    assert "needs LibreOffice; install that, or save the file as .docx" in refusal(
        write("old.doc", b"\xd0\xcf\x11\xe0")
    )
    assert "damaged" in refusal(write("noise.doc", bytes(range(256))))
    assert texts(write("exported.doc", "<html><p>A web page in disguise.")) == ["A web page in disguise."]


def test_slides(tmp_path, read):
    deck = pptx.Presentation()
    first, second = (deck.slides.add_slide(deck.slide_layouts[layout]) for layout in (1, 5))
    first.shapes.title.text = "Safety"
    first.placeholders[1].text = "Always wear:\ngloves\ngoggles"
    first.notes_slide.notes_text_frame.text = "Gloves are in locker 4."
    second.shapes.title.text = "Ratings"
    rows = [["Series", "Model", "Flow"], ["A", "A1", "5"], ["", "A2", "5"]]
    table = fill(second.shapes.add_table(3, 3, 0, 2_000_000, 5_000_000, 1_000_000).table, rows)
    table.cell(1, 0).merge(table.cell(2, 0))
    second.shapes.add_group_shape().shapes.add_textbox(0, 4_000_000, 10, 10).text = "Flows are in L/s."
    assert [(gene.headings, gene.text, gene.location) for gene in read(saved(deck, tmp_path / "deck.pptx"))] == [
        (["Safety"], "Always wear:\n- gloves\n- goggles", "slide 1"),
        (["Safety"], "Gloves are in locker 4.", "slide 1"),
        (["Ratings"], "Series: A; Model: A1; Flow: 5", "slide 2"),
        (["Ratings"], "Series: A; Model: A2; Flow: 5", "slide 2"),
        (["Ratings"], "Flows are in L/s.", "slide 2"),
    ]


SHEET = [["差旅标准"], [], ["地区", "城市", "住宿", "餐费"], ["华北", "北京", 500, 500], [None, "天津", 400, 100]]
ROWS = [
    ("地区：华北；城市：北京；住宿：500；餐费：500", "国内, row 4"),
    ("地区：华北；城市：天津；住宿：400；餐费：100", "国内, row 5"),
]


def test_xlsx_with_merged_cells_and_thousands_of_empty_columns(tmp_path, read):
    book = openpyxl.Workbook()
    book.active.title = "国内"
    for row in SHEET:
        book.active.append(row)
    book.active.merge_cells("A4:A5")
    for number in range(1, 6):
        book.active.cell(number, 16_000).font = openpyxl.styles.Font(bold=True)
    genes = read(saved(book, tmp_path / "rates.xlsx"), kind="document")
    assert [(gene.text, gene.location) for gene in genes[1:]] == ROWS
    assert genes[1].headings == ["国内", "差旅标准"]


def test_a_sheet_as_text_keeps_merged_amounts_and_totals(tmp_path, texts):
    book = openpyxl.Workbook()
    for row in [["City", "Nights", "Limit"], ["Leeds", 2, 90], ["York", 3], ["Total", 5]]:
        book.active.append(row)
    book.active.merge_cells("C2:C3")
    assert texts(saved(book, tmp_path / "limits.xlsx"), kind="document") == [
        "City: Leeds; Nights: 2; Limit: 90",
        "City: York; Nights: 3; Limit: 90",
        "City: Total; Nights: 5",
    ]


def test_xls(tmp_path, read):
    book = xlwt.Workbook()
    sheet = book.add_sheet("国内", cell_overwrite_ok=True)
    for y, row in enumerate(SHEET):
        for x, value in enumerate(row):
            sheet.write(y, x, value)
    sheet.write_merge(3, 4, 0, 0, "华北")
    assert [
        (gene.text, gene.location) for gene in read(saved(book, tmp_path / "rates.xls"), kind="document")[1:]
    ] == ROWS


@pytest.mark.parametrize(("encoding", "separator"), [("gbk", ","), ("utf-8-sig", ";"), ("utf-16", "\t")])
def test_csv_as_excel_saves_it(write, read, encoding, separator):
    path = write("rates.csv", "城市,住宿标准,备注\r\n北京,500,含早餐和服务费\r\n".replace(",", separator), encoding)
    assert [(gene.text, gene.location) for gene in read(path, kind="document")] == [
        ("城市：北京；住宿标准：500；备注：含早餐和服务费", "row 2")
    ]


@pytest.mark.parametrize(
    ("make", "suffix"), [(docx.Document, "docx"), (pptx.Presentation, "pptx"), (openpyxl.Workbook, "xlsx")]
)
def test_encrypted_and_damaged(tmp_path, write, refusal, make, suffix):
    plain, locked = saved(make(), tmp_path / f"plain.{suffix}").read_bytes(), io.BytesIO()
    OOXMLFile(io.BytesIO(plain)).encrypt("key", locked)
    assert "password" in refusal(write(f"locked.{suffix}", locked.getvalue()))
    assert "damaged" in refusal(write(f"cut.{suffix}", plain[: len(plain) // 2]))


@pytest.mark.parametrize("suffix", ["docx", "xlsx"])
def test_an_archive_that_unpacks_to_too_much_is_refused_unopened(tmp_path, refusal, suffix):
    with zipfile.ZipFile(tmp_path / f"huge.{suffix}", "w") as archive:
        archive.writestr("word/document.xml", "")
        archive.getinfo("word/document.xml").file_size = 2 << 30
    assert refusal(tmp_path / f"huge.{suffix}") == "unpacks to more than 1024 MB; split it"
