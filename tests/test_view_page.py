"""sal-view's page: its markup, and visits with a browser."""

import os
import re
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
    omitted = [{"predicate": fish + 1, "case": "が", "antecedent": cat, "chance": 0.9}]
    edits = {"kept": [[0, 2], [4, 7], [13, 19]], "keywords": [{"term": "魚"}]}
    return record | {"salience": salience, "omitted": omitted} | edits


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
    assert (page.xpath("//li//del/text()"), page.xpath("//li//mark/text()")) == (["庭で"], ["魚"])
    assert page.xpath("//li[@id='s2']//@data-name") == ["猫"]
    assert page.xpath("//li//del/@title") == ["depends on 眠る"]
    assert page.xpath("//*[@class='key']/*//text()[1]")[0] == "picked"
    assert page.xpath("//*[@class='key']//del/text() | //*[@class='key']/mark/text()") == ["deleted", "key term"]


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


def test_a_key_term_has_a_row_for_all_its_compounds_and_the_audience_has_none():
    text = "皆様は復興計画を待っています。方々は被災地の復興を願います。政府は復興予算を組みます。皆様は働きます。"
    [record] = records("sal-parse | sal-rank", documents(text))
    page = html.fromstring(output("sal-view --to html", [record | {"keywords": [{"term": "方々"}, {"term": "復興"}]}]))
    dots = {lane.findtext("span"): lane.xpath(".//*[@class='dot']/@d") for lane in page.find_class("lane")}
    assert dots["復興"] == ["M0.5 12h0M1.5 12h0M2.5 12h0"]
    assert not dots.keys() & {"皆様", "方々", "復興計画"}


def test_a_long_topic_has_a_row_though_its_name_is_no_key_term():
    parts = "計画 予算 事業 特区 会議 基金 住宅 道路 支援 方針".split()
    text = "# 財政\n\n" + "".join(f"第{number}銀行は国債の金利を調べた。" for number in range(12))
    text += "\n\n# 東北\n\n" + "".join(f"{part}省は復興の歩みと復興{part}を見た。" for part in parts)
    [record] = records("sal-parse --from markdown | sal-rank", text)
    page = html.fromstring(output("sal-view --to html", [record | {"keywords": [{"term": "国債"}]}]))
    assert {"国債", "復興"} <= {lane.findtext("span") for lane in page.find_class("lane")}


def test_a_meeting_shows_its_parts_speakers_topics_and_what_is_not_content():
    [record] = records("sal-parse examples/minutes.txt | sal-extract --per speaker --sentences 1")
    page = html.fromstring(output("sal-view --to html", [record]))
    assert page.xpath("//h3/text()") == [part["label"] for part in record["parts"]]
    assert page.xpath("//*[@class='pick']//span/text()") == record["summary"].split("\n")
    rows = [row.findtext("span") for row in page.find_class("turns")]
    assert (rows[0], rows[-1], len(rows)) == ("事務局", "not content", 7)
    roles = {f"s{number}": own["role"] for number, own in enumerate(record["sentences"], 1) if "role" in own}
    assert {row.get("id"): row.find(".//*[@data-tag]").get("data-tag") for row in page.find_class("aside")} == roles
    assert len(page.xpath("//li/*[@class='topic']")) == len(page.xpath("//*[@class='lane topics']//i")) > 1


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("chromium is not on PATH")
    with sync_playwright() as playwright:
        # Chromium will not start its sandbox as root.
        yield playwright.chromium.launch(executable_path=chromium, chromium_sandbox=os.geteuid() != 0)


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a page. At the end, it must have made no request and raised no error."""
    file, requests, errors = tmp_path / "view.html", set(), []
    page = browser.new_page(viewport={"width": 1280, "height": 700})
    page.on("request", lambda request: requests.add(request.url))
    for event in ("console", "pageerror", "dialog"):
        page.on(event, lambda error: errors.append(error))

    def opened(source):
        file.write_text(source, "utf-8")
        page.goto(file.as_uri())
        return page

    yield opened
    page.close()
    assert (requests, errors) == ({file.as_uri()}, [])


@pytest.fixture(scope="module")
def factories():
    text = "".join(f"第{number}工場は部品を作る。" for number in range(1, 100)) + "大きな部品と" * 30 + "箱で終わる。"
    [record] = records("sal-parse", [{"id": "long", "text": text}])
    return record | {"selected": [0, 89]}


@pytest.fixture(scope="module")
def long_page(factories):
    return output("sal-view --to html", [factories])


@pytest.fixture(scope="module")
def many_pages(story, hostile, factories):
    copies = [story | {"id": f"{'archive/' * 20}{number}"} for number in range(40)]
    reworded = story | {"id": "reworded", "summary": "猫は眠った。\n犬は走った。"}
    return output("sal-view --to html", [factories, hostile, reworded, *copies])


def highlighted(page):
    return set(page.evaluate("[...CSS.highlights.get('found')].map(String)"))


def test_a_pick_and_its_sentence_lead_to_each_other_by_keyboard(visit, long_page):
    page = visit(long_page)
    summary, source = (page.locator(part).bounding_box() for part in (".summary", ".source"))
    assert summary["x"] + summary["width"] < source["x"]
    page.locator(".pick a").nth(1).press("Enter")
    expect(page.locator("li:focus p")).to_have_text("第90工場は部品を作る。")
    expect(page.locator("li:focus")).to_be_in_viewport()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".pick a:focus span")).to_have_text("第90工場は部品を作る。")


def test_the_map_goes_to_a_sentence_every_time(visit, long_page):
    page = visit(long_page)
    plot = page.locator(".plot")
    for _ in range(2):
        page.evaluate("scrollTo(0, 0)")
        plot.click(position={"x": plot.bounding_box()["width"] * 0.695, "y": 5})
        expect(page.locator("li:focus p")).to_have_text("第70工場は部品を作る。")
        expect(page.locator("li:focus")).to_be_in_viewport()
    for key in ("Home", "ArrowRight", "Enter"):
        plot.press(key)
    expect(page.locator("li:focus p")).to_have_text("第2工場は部品を作る。")


def test_the_zoomed_map_hides_its_axis_behind_the_names_and_captions_a_whole_sentence(visit, long_page):
    page = visit(long_page)
    page.get_by_label("zoom").check()
    page.locator(".window").evaluate("window => window.scrollLeft = 400")
    # Sentence 20 is now as far to the left as the names are.
    box = page.locator(".axis span", has_text=re.compile("^20$")).bounding_box()
    assert 0 < box["x"] - page.locator(".window").bounding_box()["x"] < 130
    assert page.evaluate("({x, y}) => document.elementFromPoint(x + 3, y + 5).className", box) == "axis"
    page.locator(".plot").press("End")
    caption = page.locator(".caption")
    expect(caption).to_contain_text("箱で終わる。")
    assert caption.evaluate("own => own.scrollWidth <= own.clientWidth && own.scrollHeight <= own.clientHeight")


def test_a_search_shows_and_marks_its_matches_from_the_top(visit, many_pages):
    page = visit(many_pages)
    box = page.get_by_role("searchbox")
    page.evaluate("scrollTo(0, 2000)")
    box.fill("庭で眠")  # It runs across the edge of a deletion.
    expect(page.locator("output")).to_have_text("41 of 43 documents")
    expect(page.locator(".hits a").first).to_be_in_viewport()
    expect(page.locator(".hits span").first).to_have_text("猫は庭で眠る。")
    assert (page.evaluate("scrollY"), highlighted(page)) == (0, {"庭で眠"})

    box.fill("眠った")  # Only a summary has it.
    expect(page.locator(".name:visible")).to_have_text("reworded")
    box.fill("第７７工場 ＬＯＮＧ")
    page.locator(".hits a").click()
    expect(page.locator("li:focus p")).to_have_text("第77工場は部品を作る。")
    page.wait_for_function(
        "() => [...CSS.highlights.get('found')].some(own => own.endContainer.parentNode.closest('li'))"
    )
    assert highlighted(page) == {"第77工場", "long"}

    box.fill("onerror")
    expect(page.locator(".hits").first).to_contain_text("<img src=x onerror")
    assert (page.title(), page.locator("img").count()) == ("salsum", 0)


def test_back_restores_the_box_and_the_list_together(visit, many_pages):
    page = visit(many_pages)
    box = page.get_by_role("searchbox")

    def expect_search(query, count):
        expect(box).to_have_value(query)
        expect(page.locator("details:visible")).to_have_count(count)

    box.fill("工場")
    page.locator(".hits a").first.click()
    box.fill("猫")
    expect_search("猫", 41)
    page.go_back()
    expect_search("工場", 1)
    page.goto("about:blank")
    page.go_back()
    expect_search("工場", 1)


def test_a_long_id_is_shown_to_its_end_also_on_a_phone(visit, many_pages):
    page = visit(many_pages)
    for width in (1280, 360):
        page.set_viewport_size({"width": width, "height": 700})
        assert page.locator(".name").last.evaluate("own => own.scrollWidth <= own.clientWidth")
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def digest(name, answers, points, theme="駐車場"):
    """`answers` are pairs of an id and a text, and `points` has each label's ids."""
    ids = [own for listed in points.values() for own in listed]
    return {
        "salsum": 1,
        "id": name,
        "documents": len(answers),
        "points": [
            {"text": "", "label": label, "theme": theme, "count": len(own), "ids": own} for label, own in points.items()
        ],
        "themes": [{"label": theme, "count": len(ids), "ids": ids}],
        "unplaced": [own for own, _ in answers if own not in ids],
        "answers": [{"id": own, "text": text, "point": text} for own, text in answers],
    }


@pytest.fixture(scope="module")
def chart():
    main = digest(
        "本館",
        [(n, f"意見{n}") for n in range(10)],
        {"狭い": [0, 1, 2, 3], "遠い": [4], "暗い": [5], "高い": [6], "古い": [7]},
    )
    branch = digest(
        MARKUP, [(MARKUP, MARKUP), (2, "狭い"), (2, "遠い"), (4, "")], {"狭い": [2], "遠い": [2], MARKUP: [MARKUP]}
    )
    return output("sal-view --to html", [branch, main])


def bars_of(page, label):
    return page.locator("tr", has=page.get_by_role("rowheader", name=label, exact=True)).locator("button")


def test_groups_stand_side_by_side_with_bars_to_one_scale(visit, chart):
    page = visit(chart)
    expect(page.locator("thead [lang]")).to_have_text(["本館", MARKUP])
    bars = bars_of(page, "狭い")
    expect(bars).to_have_text(["4 (40%)", "1 (25%)"])
    left, right = (bar.bounding_box() for bar in bars.all())
    assert (left["y"], left["width"]) == (right["y"], pytest.approx(right["width"], abs=1))
    assert left["x"] + left["width"] < right["x"]
    # The longest bar is the main library's theme, at 80%.
    lengths = bars.evaluate_all("bars => bars.map(bar => parseFloat(getComputedStyle(bar).backgroundSize))")
    assert lengths == pytest.approx([100 * 40 / 80, 100 * 25 / 80], abs=0.1)
    expect(bars_of(page, "古い")).to_have_count(0)
    page.get_by_label("3 more points").check()
    expect(bars_of(page, "古い")).to_have_text(["1 (10%)"])


def test_a_bar_opens_its_answers_as_text(visit, chart):
    page = visit(chart)
    answers = page.locator("aside li")
    bars_of(page, "狭い").first.click()
    expect(answers).to_have_text([f"{number}意見{number}" for number in range(4)])
    expect(page.locator("aside h2")).to_have_text("狭い · 本館 · 4 (40%)")
    bars_of(page, "狭い").last.press("Enter")
    expect(answers).to_have_text(["2狭い"])  # Another answer has the same id.
    bars_of(page, "(unplaced)").first.click()
    expect(answers).to_have_text(["8意見8", "9意見9"])
    bars_of(page, "駐車場").last.click()
    expect(answers.last).to_have_text(MARKUP * 2)
    assert (page.title(), page.locator("img").count()) == ("Digest · salsum", 0)


def test_a_survey_goes_from_its_file_to_its_chart(visit):
    page = visit(output("salsum examples/survey.csv --together --to jsonl | sal-view --to html"))
    bar = page.locator(".theme button").first
    bar.click()
    expect(page.locator("aside li")).to_have_count(int(bar.locator("b").inner_text()))
    expect(page.locator("aside")).to_contain_text("駐車場が狭くて困ります。")


# The contrast of each text with what is behind it, as WCAG 2 defines it. A canvas turns any colour into sRGB.
FAINT_TEXTS = """() => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const luminance = (...colours) => {
    for (const colour of colours) (pen.fillStyle = colour), pen.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((own) => own / 255)
      .map((own) => (own <= 0.04045 ? own / 12.92 : ((own + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const behind = (own) => own ? [...behind(own.parentElement), getComputedStyle(own).backgroundColor] : [];
  const ratios = [...document.querySelectorAll("body *:not(script)")].flatMap((own) => {
    const styles = [getComputedStyle(own), getComputedStyle(own, own.placeholder ? "::placeholder" : "::before")];
    const fill = own.matches("button, button *") ? styles[0].getPropertyValue("--fill") : "transparent";
    const ground = luminance(...behind(own), fill);
    return styles.map((style) => [own.outerHTML.slice(0, 60), luminance(style.color) / ground]);
  });
  return ratios.filter(([, ratio]) => Math.max(ratio, 1 / ratio) < 4.5);
}"""


def test_every_label_has_enough_contrast_in_light_and_dark(visit, chart):
    both = output("sal-parse examples/article.txt examples/minutes.txt | sal-compress --rate 0.2 | sal-view --to html")
    assert 'class="lane e9"' in both
    for source in (both, chart):
        page = visit(source)
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert page.evaluate(FAINT_TEXTS) == []
