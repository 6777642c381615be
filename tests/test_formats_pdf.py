"""PDF: lines are rejoined, and what stands around the prose is left out."""

import shutil
import zlib

import pytest
from test_formats import entries, fault, in_empty_folder  # noqa: F401
from test_formats_documents import blocks

from salsum.formats.read.prose import pdf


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


SENTENCE = "市は十二日、予約に応じて走る乗り合いバスを来年四月から本格運行すると発表した。"


def column(text, x, y, width=14, size=10, pitch=16):
    lines = [text[start : start + width] for start in range(0, len(text), width)]
    return "".join(drawn(line, x, y - pitch * number, size) for number, line in enumerate(lines))


def test_each_block_has_its_own_margin_and_pitch():
    title = drawn("乗り合いバスの本格運行に関する調査の報告", 100, 680, size=18)
    page = title + column(SENTENCE[:28], 100, 640, pitch=26) + column(SENTENCE[28:], 300, 640)
    page += column(SENTENCE, 300, 580, size=8, pitch=9)
    assert blocks("a.pdf", pdf_file(page))[1:] == [SENTENCE, SENTENCE]


def test_a_sentence_runs_past_footnotes_a_running_head_and_a_caption():
    head = drawn("市の白書", 100, 730, size=9) + drawn("第一部　交通", 100, 718, size=9)
    note = drawn("1 市の資料による。", 100, 120, size=9) + drawn("注2 速報値である。", 100, 108, size=9)
    first = head + column(SENTENCE[:28], 100, 200) + drawn("1", 240, 189, size=6) + note
    second = head + drawn("図1 路線", 100, 660, size=8) + column(SENTENCE[28:], 100, 500)
    assert blocks("a.pdf", pdf_file(first, second)) == [SENTENCE, "図1 路線"]


def test_an_exponent_stays_raised():
    page = drawn("市民は10", 100, 600) + drawn("6", 150, 604, size=6) + drawn("人だ。", 156, 600)
    assert blocks("a.pdf", pdf_file(page)) == ["市民は10⁶人だ。"]


@pytest.mark.skipif(not shutil.which("chromium"), reason="it needs Chromium")
def test_two_columns_that_chromium_printed():
    from playwright.sync_api import sync_playwright

    style = "@page{size:A6;margin:18mm 8mm;@bottom-center{content:counter(page)}}p{margin:0;text-indent:1em}"
    paragraphs = [f"{SENTENCE}住民は長く待っていた。" * (1 + number % 3) for number in range(9)]
    markup = "".join(f"<p>{paragraph}" for paragraph in paragraphs)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_content(
            f'<style>{style}</style><h2>バスの本格運行の報告</h2><div style="columns:2;font-size:9pt" lang=ja>{markup}'
        )
        printed = page.pdf(prefer_css_page_size=True)
    assert blocks("a.pdf", printed) == ["#バスの本格運行の報告#", *paragraphs]
