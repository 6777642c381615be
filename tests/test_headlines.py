"""--headline: the event, in a desk's wording, and still true. The texts are model-written."""

import random
import re

import numpy as np
import pytest
from support import documents, output, records, run

import salsum
from salsum.columns.groups import Groups
from salsum.compression.headline.knapsack import NEVER, Prunings, Trees

# A text, a cap, and a pattern that its headline must have.
WORDINGS = [
    ("青葉野市は12日、乗り合いバスを来年4月から本格運行すると発表した。", 22, "^青葉野市、乗り合いバスを本格運行へ$"),
    ("青葉電機は、来年度から太陽電池の生産を縮小する方針を固めた。", 22, "^青葉電機、.*生産を?縮小へ$"),
    ("青葉銀行の顧客名簿が外部に流出した可能性がある。", 17, "名簿が.*流出か$"),
    ("若葉町の資材置き場で9日未明、銅線を盗もうとした男が現行犯逮捕された。", 35, "盗もうとした男を現行犯逮捕"),
    ("青葉新聞によると、若葉町で3日夜に起きた住宅火災で、県警は男を放火の疑いで逮捕した。", 35, "若葉町の住宅火災で"),
    ("全国高校将棋大会の決勝戦が12日に青葉会館で行われ、若葉高校が初優勝した。", 35, "決勝戦で若葉高校が初優勝"),
    ("青葉食堂では、季節の果物を使った「若葉パフェ」の販売をはじめた。", 20, "「若葉パフェ」の?販売"),
    ("青葉電機は3日、「ABCDEFGH PHONE」を6月下旬以降に発売すると発表した。", 22, "PHONE」を?発売へ$"),
    ("青葉県警若葉署は3日、青葉市若葉区在住の山田太郎容疑者を、窃盗の疑いで逮捕した。", 25, "窃盗の疑いで逮捕"),
    ("青葉県警若葉署は、会社員の男を、店の商品を隠すなどしたとして、窃盗容疑で逮捕した。", 20, "男を.*逮捕"),
    ("「週刊青葉」は、人気歌手が客の電話を振り払い、会場が騒然としたと報じた。", 25, "^(?!.*報じ)"),
    ("会社員が倉庫から工具を盗んだとして、警察がこの会社員を逮捕していたことが判明した。", 14, "^(?!.*この)"),
    ("青葉市の郊外で3日午前7時ごろ列車事故があり、5人が死亡した。", 35, "郊外の列車事故で"),
    ("青葉球団の山田太郎監督が今季限りで辞任すると試合後の会見で明らかにした。", 20, "監督が.*辞任へ"),
    ("県の西部で土砂崩れが、東部で洪水が発生した。", 35, "土砂崩れが、東部"),
    (
        "健康食品「アオバミン」について、専門家の会議は3日、医師が治療で使わないよう求める談話を発表した。",
        35,
        "アオバミン",
    ),
    ("青葉社発行の漫画月刊誌「月刊少年アオバ」が7月号(6月6日発売予定)で休刊することが明らかになった。", 28, "休刊へ?$"),
    ("来場者の数は、前の年を大きく上回って三万人となった。", 22, "三万人に$"),
    ("青葉県若葉市で7日、倉庫の建設に反対する住民らが工事の差し止めを求めて提訴した。", 35, "住民らが.*提訴"),
    (
        "調査会社の集計によると、若者の四割以上に貯蓄がないことが判明し、ネット上で話題になっている。",
        35,
        "四割以上に貯蓄がない",
    ),
    ("青葉市の動物園で生まれたパンダが初めて公開され、ネット上で話題になっている。", 35, "パンダ.*公開(?!.*話題)"),
    (
        "青葉県警は3日、架空の投資話を持ちかけて多くの知人から現金をだまし取ったとして、元社員の男を詐欺容疑で逮捕した。",
        25,
        "男を詐欺容疑で逮捕$",
    ),
    ("元大統領のジョン・フィリップ・アンダーソン氏が3日、肺炎のため死去した。", 20, "(?<!・)アンダーソン氏が.*死去$"),
    ("青葉市の男性が川で釣りをしていたところ、足を滑らせ、行方不明となった。", 25, "行方不明"),
    ("青葉市は、駅前の古い市民会館を、来年の春に閉鎖することを発表した。", 20, "市民会館を.*閉鎖へ$"),
    (
        "青葉石油は3日、電気自動車の充電を来年の春から有料化すると発表した。電気自動車が増えたためという。",
        20,
        "電気自動車.*有料化へ",
    ),
    ("青葉市で音楽祭が開かれた。すると、市内の宿泊客が大きく増えた。", 35, "^(?!すると)"),
    ("青葉県若葉市で3日、山田太郎さんが県の大会で初めて優勝した。", 24, "^[^　]*優勝$"),
]
# A text, and pairs of patterns of which the first is never written without the second.
TRUTHS = [
    ("青葉市は5日、老朽化した市民会館の建て替えを認めなかったと明らかにした。", [("認め", "認めなかった")]),
    ("青葉商事は、取引先の社員を脅し、現金を奪った疑いで元部長を告訴した。", [("脅し|奪った", "疑い")]),
    ("被告の話によると、社長が工場の書類を夜中にこっそりと捨てた。", [("捨てた", "被告の話によると、社長が")]),
    ("元社員は、社長が会社の資金を流用したと週刊誌の取材に対して主張した。", [("流用", "主張")]),
    ("山田太郎さんが8日、母校の青葉高校を訪問された。", [("訪問", "が.*訪問された")]),
    ("青葉電機は来年の春に若葉市の古い工場を閉鎖することを決めた。", [("閉鎖", "閉鎖へ|決めた")]),
    ("この薬はおそらく多くの患者に高い効果を示す。", [("示す", "おそらく")]),
    ("東西銀行と南北銀行が来年の春に東京で合併する。", [("合併", "東西銀行と南北銀行")]),
    ("新しい会員制度の料金は三千円（税抜）に決まった。", [("三千円[^…]", "税抜")]),
    ("町は、持病のある職員が持病のない職員と同じ研修を受けられる制度を作った。", [("ない職員", "ある職員")]),
    ("協会は、青葉球団の前監督、山田太郎氏を代表の監督に選んだ。", [("前監督", "球団の前監督")]),
    ("青葉市で、医師の山田花子さんの長女で大学生の春子さんが保護された。", [("長女で", "花子さんの長女で大学生の")]),
    ("客から相談を受けることの多い店員は、最初に電源を確かめる。", [("多い店員", "受けることの多い")]),
    ("青葉通信は、基本料金が980円の新プラン「若葉」を発表した。", [("料金が", "980円")]),
    ("連盟は、出場停止と、練習への参加を禁止する処分を下した。", [("停止と", "禁止する")]),
    ("財団は、今年の文学賞を山田太郎氏、鈴木花子氏の2名に贈ることを決めた。", [("贈る", "賞を")]),
    ("青葉県に在住の女性が、自分の名前を変える届け出を行った。", [("青葉県に", "青葉県に在住")]),
    (
        "新型の「若葉」は、国内で売られた製品の海外版と呼べる機種で、防水の性能を備えている。",
        [("機種で", "呼べる機種")],
    ),
    ("青葉国は隣国を強く批難すると同時に若葉国を全面的に支持すると表明した。", [("隣国を", "批難")]),
    ("古い車両を一新し、壮大な規模で描いた『銀の線路』の予告映像が公開された。", [("一新", "描いた")]),
]


@pytest.mark.parametrize(("text", "cap", "pattern"), WORDINGS)
def test_a_headline_says_the_event_as_a_desk_would(text, cap, pattern):
    assert re.search(pattern, salsum.compress(text, headline=True, chars=cap))


def test_a_headline_stays_true_and_within_any_cap():
    said = set()
    for cap in (1, 8, 12, 15, 18, 21, 25, 30, 35, 200):
        for (text, pairs), line in zip(
            TRUTHS, salsum.compress([text for text, _ in TRUTHS], headline=True, chars=cap), strict=True
        ):
            assert 0 < len(line) <= cap
            assert set(re.findall(r"[^\Wぁ-ん]", line)) <= set(text)
            for claim, needed in pairs:
                assert not re.search(claim, line) or re.search(needed, line) or cap < 12, line
                said |= {text} if re.search(claim, line) else set()
    assert len(said) == len(TRUTHS)


def test_an_article_gives_one_line_of_its_content():
    article = "青葉市は3日、市営プールを来年の夏に閉鎖すると発表した。利用者が減ったためという。\n\nhttps://example.com/pool\n"
    [record] = records("sal-parse | sal-compress --headline", documents(article))
    assert re.fullmatch("青葉市、.*市営プールを.*閉鎖.*", record["summary"])
    assert output("salsum --headline --to text", article).strip() == record["summary"]
    assert "市営プール" in "".join(article[start:end] for start, end in record["kept"])


def test_a_cap_that_no_sentence_fits_gets_a_headline_in_the_order_of_the_text():
    text = "12日、青葉野市は乗り合いバスを来年4月から本格運行すると発表した。"
    for line in (salsum.summarize(text, chars=18), salsum.compress(text, chars=18)):
        assert line == "青葉野市、乗り合いバスを本格運行へ"


@pytest.mark.parametrize("options", ["--rate 0.3", "--sentences 2", "--method abisys"])
def test_options_that_a_headline_cannot_follow_are_refused(options):
    done = run(f"sal-compress --headline {options}")
    assert (done.returncode, "headline" in done.stderr) == (2, True)


def test_a_users_headlines_are_learned(tmp_path):
    """This desk always names the place, and never the time."""
    pick, places = random.Random(0).choice, ["公園", "教室", "倉庫", "病院", "工場"]
    pairs = [
        {"text": f"兄が深夜に{place}で{thing}を紛失した。", "reference": f"兄が{place}で{thing}を紛失"}
        for place, thing in ((pick(places), pick(["時計", "財布", "帽子"])) for _ in range(60))
    ]
    output("cat > pairs.jsonl; sal-train phrases --headlines pairs.jsonl -o desk.npz", pairs, tmp_path)
    line = salsum.compress("兄が深夜に学校で眼鏡を紛失した。", headline=True, chars=10, model=tmp_path / "desk.npz")
    assert re.fullmatch("兄が学校で眼鏡を?紛失", line)


def test_the_search_finds_what_trying_every_pruning_finds():
    draw = random.Random(1)
    for _ in range(60):
        count, head, size, open_rows = draw.randint(1, 8), {}, [], []
        for row in range(count):
            taken = len(open_rows) if row == count - 1 else draw.randint(0, len(open_rows))
            children = [open_rows.pop() for _ in range(taken)]
            head |= dict.fromkeys(children, row)
            size.append(1 + sum(size[child] for child in children))
            open_rows.append(row)
        width, gain = [draw.randint(1, 5) for _ in size], [draw.randint(-2, 9) for _ in size]
        loss = [*(draw.choice([0, 0, 3, NEVER]) for _ in size[1:]), NEVER]
        subsets = ({row for row in range(count) if bits >> row & 1} | {count - 1} for bits in range(1 << count))
        totals = [
            sum(gain[row] for row in kept) - sum(loss[row] for row in head if row not in kept and head[row] in kept)
            for kept in subsets
            if all(head.get(row, row) in kept for row in kept) and sum(width[row] for row in kept) <= 12
        ]
        prunings = Prunings(Trees(Groups(np.array([0, count])), *map(np.array, (size, width, gain, loss))), 12)
        if max(totals) > -NEVER / 2:
            assert prunings.totals[0, 12] == max(totals)
            assert np.array(width)[prunings.kept(12)].sum() <= 12
        else:
            assert prunings.totals[0, 12] < -NEVER / 2
