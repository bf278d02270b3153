"""Plain text, Markdown, HTML and JSON Lines."""

import json
import random
import textwrap

import pytest

POLICY = "第一章 总则\n员工每年享有带薪年假十天，须提前三个工作日向部门经理申请。\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "gb18030", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("suffix", ["txt", "MD"])
def test_files_from_notepad_office_and_wps(write, read, encoding, suffix):
    (gene,) = read(write(f"制度.{suffix}", POLICY.replace("\n", "\r\n"), encoding))
    assert (gene.text, gene.headings, gene.location) == (POLICY.split()[-1], ["第一章 总则"], "line 2")


def test_big5_is_kept_as_written(write, texts):
    text = "員工每年享有帶薪年假十天，須提前三個工作日向部門經理申請。"
    assert texts(write("制度.txt", text, "big5")) == [text]


@pytest.mark.parametrize("width", [40, 60, 72, 100])
def test_hard_wrapped_english_is_joined(write, texts, width):
    paragraph = (
        "The pump must be primed before its first start, or the Viton seal will overheat. Service is due after 2000 "
        "hours and is carried out by Northfield Engineering Services in Leeds. The relief valve opens at 2.5 MPa and "
        "closes again at 2.1 MPa. It is not adjustable."
    )
    assert texts(write("pump.txt", textwrap.fill(paragraph, width))) == [paragraph]


@pytest.mark.parametrize("width", [17, 24, 35])
def test_hard_wrapped_chinese_is_joined_without_spaces(write, texts, width):
    paragraph = (
        "水泵首次启动之前必须灌满清水，否则机械密封会因干摩擦而过热损坏。"
        "运行两千小时之后应当由授权服务商更换轴承润滑脂并检查叶轮磨损情况。"
    )
    lines = [paragraph[at : at + width] for at in range(0, len(paragraph), width)]
    assert texts(write("水泵.txt", "\n".join(lines))) == [paragraph]


@pytest.mark.parametrize(
    "text",
    [
        "服务器机房位于三号楼二层东侧\n彩色打印机位于前台右侧文印室\n访客停车位在地下二层的西南角",
        "Supplier: Northfield Engineering Ltd\nAddress: 14 Canal Street, Leeds LS1\nPayment: within thirty days.",
    ],
)
def test_a_fact_on_each_line_stays_so(write, texts, text):
    assert texts(write("notes.txt", text)) == [text]


def test_a_hyphen_at_the_margin_follows_the_documents_own_spelling(write, texts):
    text = "Each high-pressure hose is checked during main-\ntenance, and replaced if the high-\npressure end leaks."
    assert texts(write("hose.txt", text)) == [
        "Each high-pressure hose is checked during maintenance, and replaced if the high-pressure end leaks."
    ]


def test_numbered_headings_are_told_from_numbered_steps(write, read):
    text = """\
Pump manual
===========

1. Safety

Wear gloves at all times.

2. Installation

2.1 Unpacking
To unpack the pump:
1. Cut the straps
2. Lift the lid
3. Remove the foam

Keep the crate for returns.

3. Service

Service is due yearly.
"""
    assert [(gene.headings[1:], gene.text) for gene in read(write("manual.txt", text))] == [
        (["1. Safety"], "Wear gloves at all times."),
        (
            ["2. Installation", "2.1 Unpacking"],
            "To unpack the pump:\n1. Cut the straps\n2. Lift the lid\n3. Remove the foam",
        ),
        (["2. Installation", "2.1 Unpacking"], "Keep the crate for returns."),
        (["3. Service"], "Service is due yearly."),
    ]


def test_chinese_numbering(write, read):
    text = """\
差旅管理办法

一、适用范围
　　本办法适用于全体员工。
二、报销
（一）时限
　　出差结束后十日内报销。
（二）办理
报销步骤如下：
1、填写报销单；
2、部门经理签字；
3、交财务部。
"""
    genes = read(write("办法.txt", text))
    assert [gene.headings for gene in genes] == [
        ["差旅管理办法", "一、适用范围"],
        ["差旅管理办法", "二、报销", "（一）时限"],
        ["差旅管理办法", "二、报销", "（二）办理"],
    ]
    assert genes[-1].text == "报销步骤如下：\n1、填写报销单；\n2、部门经理签字；\n3、交财务部。"


def test_a_table_of_contents_is_left_out(write, texts):
    text = "Safety ........ 2\nWarranty ...... 5\nService ....... 9\n\nThe warranty lasts two years."
    assert texts(write("contents.txt", text)) == ["The warranty lasts two years."]


def test_contents_without_page_numbers_go_but_steps_that_recur_stay(write, read):
    names = ["1.1 Pumps", "1.2 Fans", "1.3 Valves"]
    steps = "To service it:\n1. Stop it\n2. Clean it\n3. Start it"
    text = "\n\n".join(["\n".join(names), "Read this first.", *(f"{name}\n{steps}" for name in names)])
    assert [(gene.headings, gene.text) for gene in read(write("contents.txt", text))] == [
        ([], "Read this first."),
        *(([name], steps) for name in names),
    ]


def test_a_paragraph_after_a_chinese_list_is_no_part_of_its_last_step(write, texts):
    assert texts(write("后文.txt", "1、填单。\n2、签字。\n　　逾期不予受理。")) == [
        "1、填单。\n2、签字。",
        "逾期不予受理。",
    ]


def test_a_clause_too_long_for_a_heading_still_ends_the_section_before(write, read):
    genes = read(write("terms.txt", "1.1 Pumps\n\nThey last ten years.\n\n1.2 Fans are covered for one year."))
    assert [gene.headings for gene in genes] == [["1.1 Pumps"], []]


@pytest.mark.parametrize("row", ["{}\t{}\t{}", "{:10}{:10}{}", "| {} | {} | {} |"])
def test_a_table_typed_in_plain_text(write, texts, row):
    rows = [("Model", "Flow", "Head"), ("-----", "----", "----"), ("P1", "5 L/s", "9 m"), ("P2", "7 L/s", "7 m")]
    assert texts(write("table.txt", "\n".join(row.format(*cells) for cells in rows))) == [
        "Model: P1; Flow: 5 L/s; Head: 9 m",
        "Model: P2; Flow: 7 L/s; Head: 7 m",
    ]


def test_markdown(write, read):
    text = """\
---
title: Gateway
---
Setup
=====

The **admin** page is at [the portal](https://example.com), on port `8443` of <hostname>.

```sh
# not a heading
gateway --start
```

Limits
------

| Model | Ports | Power |
|-------|-------|-------|
| G1    | 8     | 8     |

##注意

**警告：**禁止带电插拔。
"""
    assert [(gene.headings, gene.text, gene.location) for gene in read(write("gateway.md", text))] == [
        (
            ["Setup"],
            "The admin page is at the portal, on port 8443 of <hostname>.\n# not a heading\ngateway --start",
            "line 7",
        ),
        (["Setup", "Limits"], "Model: G1; Ports: 8; Power: 8", "line 19"),
        (["Setup", "注意"], "警告：禁止带电插拔。", "line 23"),
    ]


def test_a_code_block_knows_its_line(write, read):
    assert [gene.location for gene in read(write("code.md", "# Start\n\n```\nrun\n```"))] == ["line 3"]


def test_steps_stay_with_their_lead_one_a_line(write, read):
    text = """\
To reset the gateway:

1. Hold the button until
   the lamp blinks.
1. Run this:

   ```
   gateway --reset
   ```
1. Choose a mode.
   - bridge
   - router

Wait for the beep.

4. Log in again.

The old settings are lost.
"""
    steps, rest = read(write("reset.md", text))
    assert steps.role == "procedure"
    assert steps.text.split("\n") == [
        "To reset the gateway:",
        "1. Hold the button until the lamp blinks.",
        "2. Run this: gateway --reset",
        "3. Choose a mode.",
        "  - bridge",
        "  - router Wait for the beep.",
        "4. Log in again.",
    ]
    assert rest.text == "The old settings are lost."


def test_a_long_procedure_is_one_gene_and_a_long_list_repeats_its_lead(write, texts, read):
    items = [f"Tighten bolt number {n} of the flange to the torque that is stamped beside it." for n in range(1, 31)]
    steps = "\n".join(["To close the flange:", *(f"{n}. {item}" for n, item in enumerate(items, 1))])
    assert texts(write("steps.md", steps)) == [steps]
    parts = texts(write("bullets.md", "\n".join(["Remember:", *(f"- {item}" for item in items)])))
    assert len(parts) > 1
    assert [line[2:] for part in parts for line in part.removeprefix("Remember:\n").split("\n")] == items
    assert all(part.startswith("Remember:\n") for part in parts)
    assert read(write("located.md", "\n".join(f"- {item}" for item in items)))[1].location == "line 16"


@pytest.mark.parametrize(
    ("text", "role"),
    [
        ("Cavitation is the forming of vapour bubbles in a liquid.", "definition"),
        ("汽蚀是指液体中形成气泡的现象。", "definition"),
        ("入口压力过低会导致汽蚀。", "causal"),
        ("Unlike a gear pump, it can run dry.", "comparison"),
        ("# 如何排气\n打开排气阀直到出水。", "procedure"),
        ("The pump weighs 12 kg.", "property"),
    ],
)
def test_roles(write, read, text, role):
    assert [gene.role for gene in read(write("role.md", text))] == [role]


def test_html(write, read):
    page = """<?xml version="1.0" encoding="gbk"?><html><head><title>手册</title><style>p {}</style></head><body>
<nav><a href="/">首页</a></nav><script>track()</script><div style="display: none">旧价格</div>
<h1>水泵<a href="#p">¶</a></h1>
<p>最大<b>流量</b>为
每小时 10<sup>3</sup>&nbsp;升<sup><a href="#n">[1]</a></sup>。</p>
<table><caption>表1 尺寸</caption>
<tr><th rowspan=2>系列<th rowspan=2>型号<th colspan=2>尺寸
<tr><th>长<th>宽
<tr><td rowspan=2>甲<td>A1<td>30<td>30
<tr><td>A2<td colspan=2>40</table>
<p>排气：<ol start=3><li>开阀<li><p>关阀</p></ol>
<footer>版权所有</footer>"""
    assert [(gene.headings, gene.text, gene.location) for gene in read(write("pump.html", page, "gb18030"))] == [
        (["水泵"], "最大流量为每小时 10³ 升。\n表1 尺寸", "line 4"),
        (["水泵", "表1 尺寸"], "系列：甲；型号：A1；尺寸 长：30；尺寸 宽：30", "line 9"),
        (["水泵", "表1 尺寸"], "系列：甲；型号：A2；尺寸 长/宽：40", "line 10"),
        (["水泵"], "排气：\n3. 开阀\n4. 关阀", "line 11"),
    ]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (["额定电压|220 V", "额定功率|500 W"], ["额定电压：220 V", "额定功率：500 W"]),
        (["Maker|Northfield", "Weight|12 kg"], ["Maker: Northfield", "Weight: 12 kg"]),
        (["城市|住宿", "北京|500元", "西安|350元"], ["城市：北京；住宿：500元", "城市：西安；住宿：350元"]),
        (["Code|Meaning", "E1|Dry run"], ["Code: E1; Meaning: Dry run"]),
        (["电压|220V|频率|50Hz", "重量|12kg|颜色|灰"], ["电压：220V；频率：50Hz", "重量：12kg；颜色：灰"]),
        (["Site|2023|2024", "Leeds|5|7"], ["Site: Leeds; 2023: 5; 2024: 7"]),
    ],
)
def test_a_header_that_nothing_marks_is_told_from_a_forms_first_fact(write, texts, rows, expected):
    table = "".join("<tr><td>" + row.replace("|", "<td>") for row in rows)
    assert texts(write("table.html", f"<table>{table}</table>")) == expected


def test_unclosed_tags_lose_no_text(write, texts):
    assert texts(write("old.htm", "<font>" * 1500 + "The end.")) == ["The end."]


def test_json_lines(write, brain):
    lines = [{"ID": 7, "Title": "Pump", "Text": "It weighs 12 kg. \ud83d", "domain": "plant"}, {"text": "No id."}]
    brain.add(write("corpus.jsonl", "\n\n".join(map(json.dumps, lines))))
    assert [(one.id, one.title, one.domain) for one in brain.listed()] == [
        ("7", "Pump", "plant"),
        ("corpus.jsonl#3", "", None),
    ]


@pytest.mark.parametrize(("line", "cause"), [("{oops", "not valid JSON"), ('{"body": "x"}', 'a string under "text"')])
def test_a_bad_json_line_is_named(write, library, line, cause):
    (error,) = library.add(write("bad.jsonl", f'{{"text": "fine"}}\n{line}')).errors
    assert (error.line, cause in error.cause) == (2, True)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("suffix", ["txt", "md", "html"])
def test_whatever_the_layout_no_word_is_lost_and_genes_are_bounded(write, read, seed, suffix):
    pick = random.Random(seed).choice
    starts = ["", "", "", "1. ", "2. ", "3. ", "- ", "  - ", "# ", "一、", "第一章 ", "2.1 ", "    ", "\n", "(a) "]
    if suffix == "html":
        starts += ["<p>", "<li>", "<ol>", "<h2>", "</h2>", "<br>", "<table><tr><td>", "<td>", "<tr><th>", "</table>"]
    names = iter(range(10**6))
    lines = [
        pick(starts)
        + " ".join(f"w{next(names)}x" for _ in range(pick([1, 2, 9, 9, 300])))
        + pick(["", "", ".", ":", "。"])
        for _ in range(60)
    ]
    genes = read(write(f"random.{suffix}", "\n".join(lines)))
    kept = " ".join(part for gene in genes for part in [gene.text, *gene.headings])
    assert [name for name in range(next(names)) if f"w{name}x" not in kept] == []
    assert all(0 < len(gene.text) <= 6000 for gene in genes)
