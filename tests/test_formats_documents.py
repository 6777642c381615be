"""Markdown, HTML, Word and PDF: the prose comes out, and nothing else."""

import io
import zipfile
import zlib

import pytest
from test_formats import entries, fault, in_empty_folder, records  # noqa: F401

from salsum.formats.read.prose import pdf


def blocks(name, content):
    """The blocks of a document, with # before each heading."""
    [record] = records(name, content)
    text = record["text"]
    for start, end in reversed(record.get("headings", [])):
        text = f"{text[:start]}#{text[start:end]}#{text[end:]}"
    return text.split("\n\n")


MARKDOWN = """---
title: "猫の話"
---
# 😀はじめに

これは**「重要」**な[話](https://example.com)で、`cat`と~~犬と~~
<ruby>猫<rt>ねこ</rt></ruby>が出る[^1]。![写真](a.png) 2 * 12 は 24 だ。

```sh
echo コードです。
```
<!-- 下書き -->

おわりに
--------
- [x] 餌をやる
- [水](b.md)

| 名 | 年 |
|---|---|
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_markdown(line_end):
    content = MARKDOWN.replace("\n", line_end)
    paragraph = "これは「重要」な話で、catと\n猫が出る。 2 * 12 は 24 だ。"
    assert blocks("a.md", content) == ["#😀はじめに#", paragraph, "#おわりに#", "餌をやる", "水", "名", "年"]
    assert records("a.md", content)[0]["title"] == "猫の話"


PAGE = """<!doctype html><meta charset=shift_jis><title>図書館 | 市</title><style>p {}</style>
<body class="has-sidebar"><header><h1>青葉市</h1></header>
<ul><li><a href=a>ホーム</a> | <a href=b>地図</a></ul>
<div class="with-sidebar"><article><header><h1>図書館が開館</h1></header>
<p>市は四日、<ruby>図書館<rp>(<rt>としょかん<rp>)</ruby>を
  開いた<sup><a href=#1>[1]</a></sup>。<br>New
  books &amp; more.<script>alert("広告。")</script>
<p>蔵書は<a href=c>十万冊</a>に上る。<span hidden>隠す。</span><pre><code>コード。</code></pre></article>
<div id="sideBar" class="side-menu">人気の記事です。</div></div>
<footer>転載を禁じます。</footer></body></html>
追記もある。"""


def test_html():
    paragraphs = ["市は四日、図書館を開いた。\nNew books & more.", "蔵書は十万冊に上る。", "追記もある。"]
    assert blocks("a.html", PAGE.encode("cp932")) == ["#図書館が開館#", *paragraphs]
    assert records("a.html", PAGE)[0]["title"] == "図書館 | 市"
    assert blocks("a.htm", "<p>お知らせ。<main><div>猫。<p>犬。</p>鳥。</div></main>後。") == [
        "猫。",
        "犬。",
        "鳥。",
    ]


def test_markup_without_prose_or_nested_too_deeply_is_refused():
    assert "no prose" in fault("a.html", "<script>app()</script>")
    assert "nested" in fault("a.html", "<div>" * 100_000 + "猫。")
    assert "nested" in fault("a.md", ">" * 10_000 + "猫。")
    assert blocks("a.html", "<div>" * 1500 + "猫。") == ["猫。"]


def word_file(body, styles=""):
    namespaces = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:mc="mc"'
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, xml in {"document": f"<w:body>{body}</w:body>", "styles": styles}.items():
            archive.writestr(f"word/{name}.xml", f"<w:{name} {namespaces}>{xml}</w:{name}>")
    return file.getvalue()


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(content, style=""):
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/><w:tabs><w:tab/></w:tabs></w:pPr>{content}</w:p>'


def test_docx():
    styles = (
        '<w:style w:styleId="1"><w:name w:val="heading 1"/></w:style>'
        '<w:style w:styleId="a"><w:name w:val="章"/><w:basedOn w:val="1"/></w:style>'
        '<w:style w:styleId="11"><w:name w:val="toc 1"/></w:style>'
    )
    ruby = f"<w:r><w:ruby><w:rt>{run('ねこ')}</w:rt><w:rubyBase>{run('猫')}</w:rubyBase></w:ruby></w:r>"
    changes = f"<w:del>{run('は')}</w:del><w:ins>{run('が')}</w:ins>{run('隠し', '<w:vanish/>')}"
    box = f"<w:txbxContent>{paragraph(run('囲み。'))}</w:txbxContent>"
    boxes = f"<w:r><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></w:r>"
    body = [
        paragraph(run("概要 1"), "11"),
        paragraph(run("概要"), "a"),
        paragraph(ruby + changes + boxes + run("いる。") + "<w:r><w:br/></w:r>" + run("犬も。")),
        f"<w:tbl><w:tr><w:tc>{paragraph(run('表の中。'))}</w:tc></w:tr></w:tbl>",
    ]
    expected = ["#概要#", "猫がいる。\n犬も。", "囲み。", "表の中。"]
    assert blocks("a.docx", word_file("".join(body), styles)) == expected


def test_docx_of_too_many_tags_is_refused():
    assert "5,000,000" in fault("a.docx", word_file("<w:p/>" * 5_000_000))


def pdf_file(*pages):
    """A PDF of 600 by 800 points from the content of its pages, with a horizontal and a vertical font."""
    fonts = "".join(
        f"/{way} <</Type/Font/Subtype/Type0/Encoding/UniJIS-UCS2-{way}/DescendantFonts[<</Type/Font"
        "/Subtype/CIDFontType0/BaseFont/M/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)>>>>]>>"
        for way in "HV"
    )
    kids = "".join(f"{3 + 2 * number} 0 R " for number in range(len(pages)))
    objects = [b"<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]>>".encode()]
    for content in pages:
        page = f"/MediaBox[0 0 600 800]/Resources<</Font<<{fonts}>>>>/Contents {len(objects) + 2} 0 R"
        packed = zlib.compress(content.encode())
        objects.append(f"<</Type/Page{page}>>".encode())
        objects.append(b"<</Length %d/Filter/FlateDecode>>\nstream\n%s\nendstream" % (len(packed), packed))
    body = b"".join(b"%d 0 obj\n%s\nendobj\n" % numbered for numbered in enumerate(objects, 1))
    return b"%PDF-1.4\n" + body + b"trailer\n<</Root 1 0 R>>\n%%EOF\n"


def drawn(text, x, y, size=10, font="H"):
    return f"BT /{font} {size} Tf {x} {y} Td <{text.encode('utf-16-be').hex()}> Tj ET\n"


SCAN = "600 0 0 800 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x\nEI\n"


def test_pdf_lines_are_rejoined_across_pages_without_furniture_or_ruby():
    first = [
        drawn("開館", 100, 680, size=16),
        drawn("市は四日、駅前に新しい図", 100, 650),
        drawn("しょかん", 100, 645, size=5),
        drawn("書館を開いた。", 100, 635),
        drawn("蔵書は十万冊に上り、県", 110, 620),
    ]
    second = [
        drawn("内で最も多い。", 100, 680),
        drawn("・休館は月曜", 100, 665),
        drawn("・入館は無料", 100, 650),
    ]
    pages = [
        drawn("市政だより", 100, 730) + "".join(lines) + drawn(f"- {number} -", 280, 70)
        for number, lines in enumerate([first, second], 1)
    ]
    paragraphs = ["市は四日、駅前に新しい図書館を開いた。", "蔵書は十万冊に上り、県内で最も多い。"]
    assert blocks("a.pdf", pdf_file(*pages)) == ["#開館#", *paragraphs, "・休館は月曜", "・入館は無料"]


def test_vertical_pdf_reads_from_the_right():
    columns = drawn("市は四日、駅前に新しい図", 500, 700, font="V") + drawn("書館を開いた。", 485, 700, font="V")
    page = drawn("市報", 100, 770) + columns
    assert blocks("a.pdf", pdf_file(page)) == ["市は四日、駅前に新しい図書館を開いた。"]


def test_pdf_glyphs_drawn_twice_or_out_of_order_read_once_and_in_order():
    page = drawn("いる。", 120, 600) + drawn("猫が", 100, 600) + drawn("猫が", 100.3, 600)
    assert blocks("a.pdf", pdf_file(page)) == ["猫がいる。"]


def test_scanned_pages_get_a_message():
    assert "OCR" in fault("a.pdf", pdf_file(SCAN))
    document, scans = entries("a.pdf", pdf_file(drawn("猫がいる。", 100, 600), SCAN))
    assert (document.fault, "left out (2)" in scans.fault) == (None, True)


def test_a_damaged_or_swollen_pdf_is_refused(monkeypatch):
    assert "damaged" in fault("a.pdf", pdf_file("")[:60])
    monkeypatch.setattr(pdf, "MAX_FILE_BYTES", 1000)
    assert "limit" in fault("a.pdf", pdf_file(" " * 2000))
