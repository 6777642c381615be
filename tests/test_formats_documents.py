"""Markdown, HTML and Word: the prose comes out, and nothing else."""

import io
import zipfile

import pytest
from test_formats import fault, in_empty_folder, records  # noqa: F401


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


def word_file(body, styles="", numbering=""):
    namespaces = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:mc="mc"'
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, xml in {"document": f"<w:body>{body}</w:body>", "styles": styles, "numbering": numbering}.items():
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


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ('<section id="related-work"><h2>関連</h2><ul><li>先行研究</ul></section>', "#関連#|先行研究"),
        ('<div id="search">探索は速い。</div><div class="market-share">三割だ。</div>', "探索は速い。|三割だ。"),
        ('<div class="related-work"><a href=a>別の記事です。</a></div><div class="cookie-notice">同意。</div>', ""),
        (
            "<embed src=a><ruby>大<rp>(<rt>おお<rp>)</rp>阪<rt>さか</ruby>だ。<p class=ad>広告<section>次。",
            "大阪だ。|次。",
        ),
        ("10<sup>-6</sup>と2<sup>1.5</sup>とCO<sub>2</sub>。", "10⁻⁶と2^1.5とCO₂。"),
        ('<strike>3月</strike><span style="text-decoration: line-through">4月</span>5月。', "5月。"),
        ("<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>倍。<script src=a />次。", "1/2倍。次。"),
    ],
)
def test_html_reads_as_a_browser_shows_it(markup, text):
    body = "この段落が本文であり、ほかのどの部分よりも長く書かれている。"
    assert "|".join(blocks("a.html", f"<div>{body}</div>{markup}")[1:]) == text


@pytest.mark.parametrize(("label", "encoding"), [("Shift_JIS", "cp932"), ("UTF-8", "utf-8")])
def test_a_stray_byte_does_not_spoil_a_page(label, encoding):
    page = f"<meta charset={label}><p>①の図書館を開いた。".encode(encoding)
    assert blocks("a.html", page + b"<!-- \x81 -->") == ["①の図書館を開いた。"]


@pytest.mark.parametrize(
    "line",
    ["題は<title>タグに書く。", "<script>タグで読み込む。", "型はList<String>だ。", "</div>で閉じ、<textarea>に書く。"],
)
def test_a_tag_that_markdown_talks_about_is_text(line):
    assert blocks("a.md", f"{line}\n\n<iframe src=a>\n\n次の段落。")[-1] == "次の段落。"
    assert line[-6:] in blocks("a.md", line)[0]


def test_headings_have_their_levels():
    body = paragraph(run("章"), "Heading1") + paragraph(run("節"), "Heading3") + paragraph(run("本文。"))
    files = {"a.md": "# 章\n### 節\n本文。", "a.html": "<h1>章</h1><h3>節</h3>本文。", "a.docx": word_file(body)}
    assert [records(*file)[0]["heading_levels"] for file in files.items()] == [[1, 3]] * 3


def field(instruction, result=""):
    begin, separate, end = (f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>' for kind in ("begin", "separate", "end"))
    return f"{begin}<w:r><w:instrText>{instruction}</w:instrText></w:r>{result and separate + run(result)}{end}"


@pytest.mark.parametrize(
    ("content", "text"),
    [
        (field(r'EQ \* jc2 \* "Font:明朝" \o\ad(\s\up 9(やまだ),山田)') + field("REF a", "さん"), "山田さん"),
        (field(r"eq \f(1,3)") + field(r"eq \o\ac(○,秘)"), "1/3(秘)"),
        ('<w:r><w:symEx w:char="2460"/><w:sym w:font="Symbol" w:char="F061"/></w:r>', "①α"),
        (run("3月", "<w:dstrike/>") + run("秘", '<w:rStyle w:val="h"/>') + run("4月", '<w:strike w:val="0"/>'), "4月"),
        (f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{run('入力')}</w:sdtContent></w:sdt>", ""),
        (run("10") + run("6", '<w:vertAlign w:val="superscript"/>'), "10⁶"),
        (run("1") + f"<w:oMath><w:f><w:num>{run('1')}</w:num><w:den>{run('a+b')}</w:den></w:f></w:oMath>", "1 1/(a+b)"),
    ],
)
def test_word_says_what_a_reader_sees(content, text):
    hidden = '<w:style w:styleId="h"><w:rPr><w:vanish/></w:rPr></w:style>'
    assert blocks("a.docx", word_file(paragraph(content + run("。")), hidden)) == [f"{text}。"]


def test_word_numbers_its_paragraphs_and_joins_those_whose_mark_was_deleted():
    levels = "".join(
        f'<w:lvl w:ilvl="{n}"><w:start w:val="{start}"/><w:numFmt w:val="{kind}"/><w:lvlText w:val="{label}"/></w:lvl>'
        for n, (start, kind, label) in enumerate([(10, "japaneseCounting", "第%1条"), (1, "decimal", "(%2)")])
    )
    numbering = f'<w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>'
    numbering += '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    item = '<w:p><w:pPr><w:numPr><w:ilvl w:val="{}"/><w:numId w:val="1"/></w:numPr></w:pPr>' + run("項") + "</w:p>"
    cut = f"<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{run('承認')}</w:p>{paragraph(run('しない。'))}"
    found = blocks("a.docx", word_file("".join(map(item.format, "01101")) + cut, numbering=numbering))
    assert found == ["第十条 項", "(1) 項", "(2) 項", "第十一条 項", "(1) 項", "承認しない。"]


@pytest.mark.parametrize("name", ["a.pptx", "a.docx", "a.xlsx"])
def test_slides_get_advice_that_works(name):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("ppt/presentation.xml", "")
    assert "export it as PDF" in fault(name, file.getvalue())
