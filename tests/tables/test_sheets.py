"""Sheets as people save them load the same as clean ones."""

import random
import sqlite3
from contextlib import closing
from datetime import date

import openpyxl
import pytest

from brain.core.errors import FileError
from brain.knowledge.tables import Tables
from brain.knowledge.tables.sheets import read_sheets
from brain.store.database import Store

HEADER = ("编号", "日期", "门店", "金额", "折扣")
ROWS = [("007", "2025-03-01", "城东店", 1234.5, 0.15), ("012", "2025-03-14", "城西店", -20, 0.5)]
BODY = "007,2025-03-01,城东店,1234.5,0.15\n012,2025-03-14,城西店,-20,0.5\n"
TOP = ",".join(HEADER) + "\n"


@pytest.fixture
def tables(tmp_path):
    with closing(Store(tmp_path / "data")) as store:
        yield Tables(store)


@pytest.fixture
def load(tables, tmp_path):
    """The header and the rows that a file is stored as."""

    def read(content, name="sales.csv", encoding="utf-8"):
        path = tmp_path / name
        path.write_bytes(content.encode(encoding)) if isinstance(content, str) else content.save(path)
        with closing(sqlite3.connect(tables.add(path).copy)) as copy:
            cursor = copy.execute("SELECT * FROM sales")
            return tuple(column[0] for column in cursor.description), cursor.fetchall()

    return read


@pytest.mark.parametrize(
    "text",
    [
        TOP + BODY,
        "三月销售表,,,,\n制表人：小王,,单位：元,,制表日期：2025-04-01\n\n" + TOP + BODY,
        TOP + BODY.replace("\n", "\n,,,,\n") + "合计,,,1214.5,\n\n注：未经审计\n",
        TOP + BODY.replace("012", "城东小计,,,1234.5,\n" + TOP + "012"),
        (TOP + BODY).replace(",", ";"),
        (TOP + BODY).replace(",", "\t").replace("\n", "\r\n"),
        "sep=;\n" + (TOP + BODY).replace(",", ";").replace("1234.5", "1.234,50").replace("0.", "0,"),
        TOP + '007,2025年3月1日,城东店,"¥1,234.50",15%\n="012",2025/3/14, 城西店 ,(20),50％\n',
        TOP + "007,01/03/2025,城东店,1234.5元,.15\n012,14/03/2025,城西店,-￥20,0.50\n",
        TOP + '007,"Mar 1, 2025",城东店,0.12345万,15%\n012,14-Mar-25,城西店,-20,50%\n',
        TOP + BODY.replace("2025-03-01", "45717").replace("2025-03-14", "45730"),
        "编号,日期,门店,本月,\n,,,金额,折扣\n" + BODY,
    ],
)
def test_spellings(load, text):
    assert load(text) == (HEADER, ROWS)


@pytest.mark.parametrize("encoding", ["gbk", "utf-8-sig", "utf-16"])
def test_encodings(load, encoding):
    assert load(TOP + BODY, encoding=encoding) == (HEADER, ROWS)


def test_a_row_of_units_joins_the_header(load):
    assert load("item,price,mass\n-,$,(kg)\nink,5,2\n") == (("item", "price ($)", "mass (kg)"), [("ink", 5, 2)])


def test_random_amounts_survive_their_formats(load):
    chance = random.Random(3)
    amounts = [round(chance.uniform(-1e7, 1e7), 2) for _ in range(200)]
    styles = ["{:.2f}", '"{:,.2f}"', '"${:,.2f}"', "{:.2f} 元"]
    lines = [f"{at},{chance.choice(styles).format(amount)}" for at, amount in enumerate(amounts)]
    assert [row[1] for row in load("\n".join(["n,amount", *lines]))[1]] == amounts


def workbook():
    book = openpyxl.Workbook()
    sheet = book.active
    for row in [
        ["年度汇总"],
        ["区域", "编号", "上半年", None, "下半年"],
        [None, None, "收入", "占比", "收入", "结算日"],
        ["华东", 7, 10, 0.25, 30, date(2025, 3, 1)],
        [None, 12, 20, 0.75, None, date(2025, 3, 2)],
        ["总计", None, 30, 1, 30],
    ]:
        sheet.append(row)
    for cells in ("A1:F1", "A2:A3", "B2:B3", "C2:D2", "E2:F2", "A4:A5", "E4:E5"):
        sheet.merge_cells(cells)
    for row in (4, 5):
        sheet[f"B{row}"].number_format, sheet[f"D{row}"].number_format = "000", "0%"
    sheet["XFD4"] = " "
    return book


def test_a_workbook_with_merged_cells(load):
    assert load(workbook(), "sales.xlsx") == (
        ("区域", "编号", "上半年收入", "占比", "下半年收入", "结算日"),
        [("华东", "007", 10, 0.25, 30, "2025-03-01"), ("华东", "012", 20, 0.75, None, "2025-03-02")],
    )


def test_as_text_nothing_is_left_out(tmp_path):
    workbook().save(tmp_path / "sales.xlsx")
    [sheet] = read_sheets(tmp_path / "sales.xlsx")
    assert (sheet.titles, sheet.full_columns[3]) == (["年度汇总"], "上半年占比")
    assert [(number, cells[0], cells[4]) for number, cells in sheet.lines()] == [
        (4, "华东", "30"),
        (5, "华东", "30"),
        (6, "总计", "30"),
    ]


def test_what_only_looks_like_a_total_or_a_number_is_kept(load):
    text = "firm,card\nTotal,6222020200112233445\nShell,6222020200112233446\n"
    assert load(text)[1] == [("Total", "6222020200112233445"), ("Shell", "6222020200112233446")]
    assert load("firm,wells\nTotal,5\nShell,7\nTotal,12\n")[1] == [("Total", 5), ("Shell", 7)]


@pytest.mark.parametrize(
    ("text", "name", "cause"),
    [
        ("day,n\n01/02/2025,1\n", "sales.csv", ":2: `01/02/2025` under `day` may be 2025-01-02 or 2025-02-01"),
        ("item;n\nink;1,234\n", "sales.csv", "may be 1234 or 1.234"),
        ("item,n\nink,1\npen,2\npad,1,234\n", "sales.csv", ":4: 3 cells under 2 headings"),
        ('item,n\n"ink,1\npen,2\n', "sales.csv", ":2: a quotation mark"),
        ("2025-01-01,5\n2025-01-02,6\n", "sales.csv", "add a header row"),
        ("item,n\n", "sales.csv", "no table"),
        ("not a zip", "sales.xlsx", "not a readable workbook"),
        ("not a database, whatever its name", "sales.sqlite", "not a readable SQLite"),
    ],
)
def test_bad_files_are_refused_and_change_nothing(load, tables, tmp_path, text, name, cause):
    load(TOP + BODY)
    before = tables.listed(), tables.revision(), sorted((tmp_path / "data").rglob("*"))
    with pytest.raises(FileError) as caught:
        load(text, name)
    assert cause in str(caught.value)
    assert (tables.listed(), tables.revision(), sorted((tmp_path / "data").rglob("*"))) == before


def test_the_catalogue(load, tables, tmp_path):
    load(TOP + BODY)
    assert tables.add(tmp_path / "sales.csv") is None
    assert tables.add(tmp_path / "sales.csv", "upload/sales.csv").name == "sales-2"
    assert tables.export_to(tmp_path / "export") == 2
    assert (tables.remove("sales"), tables.remove("sales-2")) == (1, 1)
    assert tables.changes_since(2) == {"sales": "removed", "sales-2": "removed"}
    assert not any("城东店".encode() in file.read_bytes() for file in (tmp_path / "data/tables").iterdir())
    tables.import_from(tmp_path / "export")
    assert [(file.name, file.tables[0].rows) for file in tables.listed()] == [("sales", 2), ("sales-2", 2)]


def test_an_export_of_a_newer_format_is_refused(load, tables, tmp_path):
    load(TOP + BODY)
    tables.export_to(tmp_path / "export")
    with closing(sqlite3.connect(tmp_path / "export/tables/catalogue.sqlite")) as catalogue:
        catalogue.execute("PRAGMA user_version = 2")
    with pytest.raises(FileError, match="newer"):
        tables.import_from(tmp_path / "export")


def test_an_empty_margin_and_a_row_of_dashes_are_left_out(open_brain, tmp_path):
    (tmp_path / "parcels.csv").write_text(",town,weight\n,-,-\n,Ashby,3\n,Brill,5\n", "utf-8")
    brain = open_brain()
    brain.add(tmp_path / "parcels.csv")
    value = brain.ask("Show all details of the parcels").value
    assert (value["columns"], value["rows"]) == (["town", "weight"], [["Ashby", 3], ["Brill", 5]])


def test_chinese_names_and_questions_work_in_an_ascii_locale(cli, home):
    forced = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    (home / "水果.csv").write_text("名称,数量\n苹果,3\n梨,5\n", "utf-8")
    assert cli("add", home / "水果.csv", **forced).returncode == 0
    assert cli("ask", "梨的数量", **forced).stdout.startswith("数量：5")
