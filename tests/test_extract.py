import pytest
from support import EXAMPLES, bunsetsu, documents, output, records, run, sentences

# 8, 14, 6 and 12 characters.
TEXT = "猫が魚を食べた。犬が広い庭で長い骨を探した。鳥が飛んだ。馬が坂道をゆっくり歩く。"


def picks(options, scores, text=TEXT):
    [parsed] = records("sal-parse", text)
    return records(f"sal-extract {options}", [parsed | {"scores": scores}])[0]


@pytest.mark.parametrize(
    ("budget", "selected"),
    [
        ("--sentences 2", [1, 3]),
        ("--sentences 75%", [0, 1, 3]),
        ("--chars 26", [1, 3]),
        ("--chars 25", [0, 3]),
        ("--rate 0.5", [0, 3]),
        ("--rate 0.01", [3]),
        ("--rate 1 --sentences 1", [3]),
        ("", [0, 1, 2, 3]),
    ],
)
def test_budgets_follow_a_users_scores_in_reading_order(budget, selected):
    record = picks(budget, [-2, -1, -3, 0])
    assert record["selected"] == selected
    assert record["summary"] == "\n".join(sentences(record)[i] for i in selected)


@pytest.mark.parametrize("cap", [1, 5, 12])
def test_the_best_sentence_is_shortened_to_a_hard_cap(cap):
    record = picks(f"--chars {cap}", [0, 1, 0, 0])
    assert record["selected"] == [1]
    assert 0 < len(record["summary"]) <= cap


def test_edited_scores_are_obeyed_and_unedited_ones_change_nothing():
    article = (EXAMPLES / "article.txt").read_text()
    [scored] = records("sal-parse | sal-rank | sal-score", article)
    assert records("sal-extract", [scored]) == records("sal-parse | sal-rank | sal-extract", article)
    scored["scores"] = list(range(len(scored["scores"])))
    assert records("sal-rank | sal-extract --sentences 1", [scored])[0]["summary"] == sentences(scored)[-1]


@pytest.mark.parametrize("name", ["article.txt", "complaint.txt", "minutes.txt"])
def test_salsum_equals_the_pipe(name):
    piped = output(f"cat {name} | sal-parse | sal-rank --dynamic | sal-extract --rate 0.3 --to text", cwd=EXAMPLES)
    assert output(f"salsum --rate 0.3 {name}", cwd=EXAMPLES) == piped
    assert piped.count("\n") > 1


def test_no_sentence_twice_and_no_near_duplicate():
    assert picks("--sentences 2", [3, 2, 1], "配送が遅い。配送が遅い。箱も潰れていた。")["selected"] == [0, 2]
    text = "注文した加湿器の配送が三日も遅れた。注文した加湿器の配送が三日遅れました。箱も潰れていた。"
    assert picks("--sentences 2 --select cover", [3, 3, 1], text)["selected"] == [0, 2]


def test_cover_drops_a_connective_only_when_its_partner_is_left_out():
    text = "市は橋の修理を計画した。しかし、予算が足りず工事は止まった。"
    assert picks("--sentences 1 --select cover", [0, 1], text)["summary"] == "予算が足りず工事は止まった。"
    assert picks("--sentences 2 --select cover", [1, 2], text)["summary"].endswith(
        "\nしかし、予算が足りず工事は止まった。"
    )
    assert picks("--sentences 1 --select top", [0, 1], text)["summary"].startswith("しかし")


def test_cover_prefers_a_sentence_that_stands_alone():
    text = "雨が降った。風が吹いた。この影響で電車が止まった。大雪で道路が通れなくなった。"
    assert picks("--sentences 1 --select cover", [0, 0, 1, 0.9], text)["selected"] == [3]


def test_an_omitted_subject_counts_only_while_its_antecedent_is_missing():
    text = "雪が積もった。太郎は村で畑を借りた。毎朝野菜を育てている。会社が倉庫を建てた。"
    assert picks("--sentences 2 --select cover", [2, 0, 1, 0.95], text)["selected"] == [0, 3]
    assert picks("--sentences 2 --select cover", [0, 2, 1, 0.95], text)["selected"] == [1, 2]


def test_headings_do_not_fill_spare_room_and_wraps_are_removed():
    assert (
        output("salsum", "■経過\n政府は来年度の予算案を\n閣議で決定した。")
        == "政府は来年度の予算案を閣議で決定した。\n"
    )


def test_a_pick_keeps_its_speaker_within_the_cap():
    text = "○委員長　開会します。予算案を可決します。\n○総務課長　ありがとうございます。"
    assert picks("--sentences 1", [0, 1, 0], text)["summary"] == "○委員長　予算案を可決します。"
    assert picks("--chars 21", [1, 2, 0], text)["summary"] == "○委員長　開会します。\n予算案を可決します。"


def test_a_short_complaint_keeps_its_grievance_and_its_demand():
    summary = output("salsum complaint.txt", cwd=EXAMPLES)
    assert "水が漏れる" in summary
    assert "交換してください" in summary
    assert len(summary.replace("\n", "")) <= 150


def test_a_query_finds_its_word_also_where_it_is_omitted():
    text = "市は図書館を建てた。蔵書が十万冊ある。花子は駅前でパン屋を始めた。深夜から生地をこねる。県は道路を直した。"
    assert picks("--sentences 2 --query 花子", [5, 4, 1, 0, 3], text)["selected"] == [2, 3]


def test_a_title_raises_the_sentence_that_it_is_about():
    text = "市は新しい図書館を建てた。県は古い道路を直した。町は小さな公園を作った。"
    library, park = records(
        "sal-parse | sal-score", [{"text": text, "title": title} for title in ("図書館", "町の公園")]
    )
    assert park["scores"][2] / park["scores"][0] > library["scores"][2] / library["scores"][0]


def test_empty_input_and_empty_text():
    assert output("sal-parse | sal-rank | sal-score | sal-extract") == output("salsum") == ""
    assert [record["summary"] for record in records("sal-parse | sal-extract", documents("", " \n"))] == ["", ""]


@pytest.mark.parametrize(
    "option", ["--rate 10", "--rate nan", "--chars 0", "--sentences 0", "--sentences 101%", "--model x"]
)
def test_senseless_options_are_bad_usage(option):
    done = run(f"salsum {option}", TEXT)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)


def test_figures_greetings_and_quoted_mail_do_not_fill_spare_room():
    text = "高橋でございます。\n部品が届かず、納品が三日遅れます。\n\n+15%\n\n> 納期を教えて。急いでいます。"
    assert output("salsum", text) == "部品が届かず、納品が三日遅れます。\n"


# Each of these has its own words, and the first has the most to say.
MATTERS = {
    "橋": "市は古い{}の補修を{}月に始める。{}の補修には鋼材と足場が要る。工事の間、{}は通行止めになる。",
    "給食": "県は小学校の{}を{}月から無償にする。{}の食材は地元の農家から買う。栄養士が{}の献立を考える。",
    "温泉": "町は山あいの{}に{}月、宿を開く。宿の客は{}と郷土料理を楽しめる。旅行会社も{}の宿を売り込む。",
}
HEARING = """○森委員長　これより質疑を行います。
○西委員　倉庫の火災のとき、警報器は鳴ったのですか。
○東部長　鳴りませんでした。
○西委員　被害の額を教えてください。
○東部長　ご質問ありがとうございます。およそ二億円です。
○北委員　再発の防止について、どう取り組むのか伺います。
○東部長　都内の倉庫は三十棟あります。再発の防止のため、警報器の点検を毎月行います。
"""


def test_every_topic_of_a_long_text_is_covered_before_more_is_said_of_one():
    blocks = ["".join(form.format(name, month, name, name) for month in range(1, 11)) for name, form in MATTERS.items()]
    chosen = picks("--sentences 3 --select cover", [1] * 30 + [0.5] * 30 + [0.2] * 30, "\n".join(blocks))["selected"]
    assert [sentence // 30 for sentence in chosen] == [0, 1, 2]


@pytest.mark.parametrize(
    ("best", "selected"),
    [(1, [1, 2]), (2, [1, 2]), (3, [3, 5]), (6, [6, 8])],
    ids=["question", "bare answer", "request", "answer on the subject"],
)
def test_a_question_and_its_answer_come_together(best, selected):
    scores = [1 if sentence == best else 0.1 for sentence in range(9)]
    assert picks("--sentences 2 --select cover", scores, HEARING)["selected"] == selected


def test_a_question_is_left_out_where_its_answer_has_no_room():
    assert picks("--sentences 3 --select cover", [0, 1, 0, 0.9, 0, 0, 0, 0.2, 0], HEARING)["selected"] == [1, 2, 7]


@pytest.mark.parametrize(
    "decision",
    ["○森委員長　条例案は原案のとおり可決されました。", "○東部長　警報器は全部の倉庫で交換することにします。"],
)
def test_a_meetings_decision_comes_first(decision):
    assert output("salsum --sentences 1", HEARING + decision) == decision + "\n"


def test_a_motion_comes_with_the_vote_that_adopts_it():
    motion = "○森委員長　倉庫の調査は閉会中も続けたいと思いますが、ご異議ありませんか。\n"
    vote = "○森委員長　異議なしと認め、そのように決定いたします。\n"
    assert output("salsum", f"{motion}〔「異議なし」と呼ぶ者あり〕\n{vote}") == motion + vote


def test_a_members_speech_is_its_questions_and_not_their_announcements():
    speech = (
        "初めに、水道について伺います。\n配管の老朽化が進んでいます。配管の更新を早めるべきですが、所見を伺います。\n"
        "次に、教育について伺います。\n子供は地域の宝です。教員の残業をどう減らすのか、お答えください。\n"
        "皆さん、ともに進もうではありませんか。"
    )
    assert records("sal-parse | sal-extract --sentences 2", speech)[0]["selected"] == [2, 5]


def test_words_with_no_speaker_do_not_come_after_someone_elses_name():
    turns = [
        "森：私は打撃を見直しました。",
        "青木：守備も鍛えました。",
        "——練習は厳しそうです。監督は退任するそうですね。",
    ]
    text = "\n\n".join([*turns, "森：驚きました。", "青木：私もです。"])
    assert 3 not in picks("--sentences 3 --select cover", [1, 0.2, 0, 0.9, 0.1, 0], text)["selected"]


def test_a_link_is_dropped_after_a_speakers_name_too():
    text = "○西委員　雨が続いています。\n○東部長　このため、堤防の点検を前倒しします。"
    assert picks("--sentences 1 --select cover", [0, 1], text)["summary"] == "○東部長　堤防の点検を前倒しします。"


def bus(options, scores):
    """The third sentence omits its subject, which the first names."""
    [parsed] = records(
        "sal-parse | sal-rank", "乗り合いバスは北部を回る。料金は三百円だ。平日の午前八時から走る。市長は会見を開いた。"
    )
    link = {"predicate": bunsetsu(parsed).index("走る。"), "case": "が", "antecedent": 0, "chance": 1}
    return records(f"sal-extract --select cover {options}", [parsed | {"omitted": [link], "scores": scores}])[0]


def test_restore_puts_back_a_subject_that_the_summary_lacks():
    assert bus("--restore --sentences 1", [0, 0, 1, 0])["summary"] == "（乗り合いバスは）平日の午前八時から走る。"
    assert "（" not in bus("--restore --sentences 2", [1, 0, 1, 0])["summary"]


def test_a_restored_subject_counts_in_the_budget():
    # The last two sentences have 12 and 10 characters, and the subject 9.
    assert bus("--restore --chars 31", [0, 0, 0.9, 1])["selected"] == [2, 3]
    assert 2 not in bus("--restore --chars 30", [0, 0, 0.9, 1])["selected"]


def test_a_sentence_is_not_placed_under_another_subject():
    text = "県は道路を直した。太郎は村で畑を借りた。毎朝野菜を育てている。"
    [parsed] = records("sal-parse | sal-rank", text)
    phrases = bunsetsu(parsed)
    link = {"predicate": len(phrases) - 1, "case": "が", "antecedent": phrases.index("太郎は"), "chance": 1}
    for scores, selected in ([1, 0.1, 0.9], [0, 1]), ([0.7, 0.1, 1], [1, 2]):
        given = parsed | {"omitted": [link], "scores": scores}
        assert records("sal-extract --select cover --sentences 2", [given])[0]["selected"] == selected


def test_a_query_that_matches_nothing_says_so_and_still_summarizes():
    done = run("salsum --query 宇宙船 --sentences 1", TEXT)
    assert (done.returncode, done.stdout) == (0, output("salsum --sentences 1", TEXT))
    assert "宇宙船 matches nothing" in done.stderr


def test_what_is_not_content_is_never_picked_and_moves_no_pick():
    article = (EXAMPLES / "article.txt").read_text()
    page = f"{article}\n■関連記事\n" + "・校舎の活用で市議会が紛糾\n" * 8
    assert output("salsum --sentences 3", page) == output("salsum --sentences 3", article)
    assert "紛糾" not in output("sal-parse | sal-score --method random | sal-extract --rate 1 --to text", page)


def summary(options, text):
    return records(f"salsum {options} --to jsonl", documents(text))[0]["summary"]


ELECTION = """○森副委員長　委員長が欠員となっておりますので、私が委員長の職務を代行いたします。
○林委員　指名推選の方法によることとし、直ちに指名していただきたいと思います。
○森副委員長　委員長には山田太郎委員が当選されました。
○山田委員長　ただいまご推挙をいただきました山田太郎でございます。公平な委員会の運営に全力で努めてまいります。
"""


def test_a_meetings_formalities_do_not_fill_spare_room():
    assert summary("--sentences 4", ELECTION) == "○森副委員長　委員長には山田太郎委員が当選されました。"


@pytest.mark.parametrize(
    "ending", ["についてお伺いいたします", "についてご教示ください", "が、私には分かりかねるところです"]
)
def test_what_a_member_says_before_an_official_speaks_is_a_question(ending):
    text = f"○林委員　水道管の更新の費用{ending}。\n○東部長　およそ三億円です。\n○森委員　私は公園の整備を求めます。\n"
    assert picks("--sentences 2 --select cover", [1, 0.1, 0.2], text)["selected"] == [0, 1]


PAGE = """今年の夏はとにかく暑い！
北山電機は、持ち運べる小型の冷風機「ソヨカゼ」を八月に発売すると発表した。
「ソヨカゼ」は電池で八時間動き、重さは五百グラムと従来の冷風機の半分である。
開発を率いた佐藤さんは、工事現場で働く人の声から冷風機を思いついたという。
「ソヨカゼ」の価格は六千円で、全国の家電量販店で販売される。
佐藤さんは、冷風機「ソヨカゼ」を海外の家電量販店でも販売したいと話す。
価格：六千円（冷風機「ソヨカゼ」本体）
当サイトでは、冷風機など夏の家電の情報を毎日お届けしています。
"""


@pytest.mark.parametrize("count", [1, 2, 3])
def test_a_few_lines_of_an_article_name_its_subject_and_keep_to_its_body(count):
    lines = summary(f"--sentences {count}", PAGE).splitlines()
    assert (len(lines), lines[0][:4]) == (count, "北山電機")
    assert not any(line.startswith(("今年", "価格：", "当サイト", "佐藤さん")) for line in lines)


def test_an_article_gets_fewer_lines_rather_than_a_scrap():
    text = "".join(PAGE.splitlines(keepends=True)[1:3]) + "月刊家電の窓　八月号\n夏の冷風機の写真集\n"
    assert summary("--sentences 3", text).splitlines() == PAGE.splitlines()[1:3]


def test_a_long_speech_is_summarized_by_its_measures():
    fields = ["農業", "医療", "教育", "防災", "観光", "交通"]
    remarks = "".join(
        f"{n}年前から、{{0}}は人々の暮らしと地域の誇りを支える大切な営みであると信じます。" for n in range(2, 11)
    )
    measure = "{0}については、担い手を支える基金を創設する法案を、来年の議会に提出いたします。{0}の季節です。\n"
    text = "".join((remarks + measure).format(field) for field in fields)
    assert summary("--chars 50", text).endswith("法案を、来年の議会に提出いたします。")


def test_a_talk_among_many_articles_is_summarized_as_it_is_alone():
    texts = [(EXAMPLES / "article.txt").read_text()] * 12 + [ELECTION, PAGE, (EXAMPLES / "minutes.txt").read_text()]
    for command in ("sal-parse | sal-score", "salsum --sentences 3 --to jsonl"):
        together = records(command, documents(*texts))[-3:]
        for text, record in zip(texts[-3:], together, strict=True):
            [alone] = records(command, documents(text))
            assert (record.get("scores"), record.get("summary")) == (alone.get("scores"), alone.get("summary"))


def test_a_farewell_is_left_out_of_a_meetings_summary():
    farewell = "○東部長　三十年間、道路と橋の整備に携わってまいりました。お礼のあいさつとさせていただきます。\n"
    assert "東部長" not in summary("--sentences 4", ELECTION + farewell)
