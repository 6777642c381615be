"""sal-view's page: its markup, and one visit with a browser."""

import os
import shutil

import pytest
from lxml import html
from playwright.sync_api import expect, sync_playwright
from support import bunsetsu, documents, output, records

MARKUP = """"'></title></script><script>document.title='run'</script><img src=x onerror=alert(1)>{{7*7}}&amp;"""


@pytest.fixture(scope="module")
def story():
    [record] = records("sal-parse", documents("猫は庭で眠る。魚を食べる。犬は走った。"))
    cat, fish, dog = (bunsetsu(record).index(phrase) for phrase in ("猫は", "魚を", "犬は"))
    salience = {"dynamic": {"cache": [[cat], [cat, fish], [dog, cat]]}}
    return record | {"salience": salience, "kept": [[0, 2], [4, 7], [13, 19]], "keywords": [{"term": "魚"}]}


@pytest.fixture(scope="module")
def hostile():
    [record] = records("sal-parse", [{"id": MARKUP, "title": MARKUP, "text": f"A{MARKUP}Bは\x1b眠る。よく食べる。"}])
    subject = next(number for number, phrase in enumerate(bunsetsu(record)) if "Bは" in phrase)
    salience = {"dynamic": {"cache": [[subject]] * len(record["sentences"])}}
    return record | {
        "salience": salience,
        "selected": [0],
        "summary": MARKUP + "\n" + MARKUP,
        "keywords": [{"term": MARKUP}],
    }


def test_the_summary_links_to_the_marked_source(story):
    page = html.fromstring(output("sal-view --to html", [story]))
    assert page.xpath("//*[@class='pick']//span/text()") == ["猫は眠る。", "犬は走った。"]
    assert page.xpath("//*[@class='pick']/a/@href") == ["#s1", "#s3"]
    assert page.xpath("//li[contains(@class, 'picked')]/@id") == ["s1", "s3"]
    assert [row.text_content() for row in page.xpath("//li/p")] == ["猫は庭で眠る。", "魚を食べる。", "犬は走った。"]
    assert (page.xpath("//del/text()"), page.xpath("//li//mark/text()")) == (["庭で"], ["魚"])
    assert page.xpath("//li[@id='s2']//@data-name") == ["猫"]


def test_the_map_shows_a_topic_persist_unsaid_and_then_shift(story):
    page = html.fromstring(output("sal-view --to html", [story]))
    lanes = {lane.findtext("span"): lane.xpath(".//path/@d") for lane in page.find_class("lane")}
    assert list(lanes) == ["猫", "魚", "犬"]
    # A ribbon is 19.2 thick at rank 1 and half that at rank 2. Dots come next, and last the holes in them.
    assert lanes["猫"] == ["M0 2.4h1v19.2h-1zM1 2.4h1v19.2h-1zM2 7.2h1v9.6h-1z", "M0.5 12h0M1.5 12h0", "M1.5 12h0"]
    assert lanes["犬"] == ["M2 2.4h1v19.2h-1z", "M2.5 12h0", ""]


@pytest.mark.parametrize("copies", [1, 2])
def test_markup_in_a_record_stays_text(hostile, copies):
    source = output("sal-view --to html", [hostile] * copies)
    page = html.fromstring(source)
    assert (len(page.xpath("//script")), page.xpath("//img | //@onerror | //@src")) == (1, [])
    assert page.xpath("//h1/text() | //*[@class='name']/text()") == [MARKUP] * copies
    assert "".join(page.xpath("(//ol)[1]/li/p//text()")) == hostile["text"].replace("\x1b", "␛")
    assert "\x1b" not in source


def test_the_page_grows_no_faster_than_the_text():
    def size(count):
        text = "".join(f"第{number}工場は部品を作る。毎日出荷する。" for number in range(count))
        return len(output("sal-parse | sal-rank --cache all | sal-extract --rate 0.5 | sal-view --to html", text))

    assert size(200) < 2.1 * size(100)


@pytest.fixture
def browser():
    if not (chromium := shutil.which("chromium")):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("chromium is not on PATH")
    with sync_playwright() as playwright:
        # Chromium will not start its sandbox as root.
        yield playwright.chromium.launch(executable_path=chromium, chromium_sandbox=os.geteuid() != 0)


def test_in_a_browser(browser, story, hostile, tmp_path):
    [long] = records("sal-parse", [{"id": "long", "text": "".join(f"第{n}工場は部品を作る。" for n in range(1, 101))}])
    file = tmp_path / "view.html"
    file.write_text(output("sal-view --to html", [story, hostile, long]), "utf-8")
    page, requests, errors = browser.new_page(viewport={"width": 1280, "height": 800}), [], []
    page.on("request", lambda request: requests.append(request.url))
    for event in ("console", "pageerror", "dialog"):
        page.on(event, lambda error: errors.append(error))
    page.goto(file.as_uri())

    summary, source = (page.locator(part).first.bounding_box() for part in (".summary", ".source"))
    assert summary["x"] + summary["width"] < source["x"]
    page.locator(".pick a").nth(1).click()
    expect(page.locator(":target p")).to_have_text("犬は走った。")

    page.get_by_role("searchbox").fill("第７工場 部品")
    expect(page.locator("output")).to_have_text("1 of 3 documents")
    page.locator("summary:visible").click()
    page.get_by_label("zoom").check()
    page.locator(".plot:visible").click(position={"x": 16 * 6.5, "y": 5})
    expect(page.locator(":target p")).to_have_text("第7工場は部品を作る。")
    expect(page.locator(".caption:visible")).to_contain_text("第7工場")

    page.get_by_role("searchbox").fill("")
    page.locator("summary").nth(1).click()
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert (page.title(), requests, errors) == ("salsum", [file.as_uri()], [])
