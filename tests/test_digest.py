from support import documents, output, records, run

ROWS = """id,製品,内容
01,鍋,取っ手がすぐに外れました。
02,鍋,商品の配送が遅いです。
03,鍋,商品の配送がとても遅い。
04,傘,商品の配送が遅い。
05,鍋,商品の配送が早いです。
06,鍋,いつもお世話になっております。商品の配送が遅かった。
07,鍋,取っ手が外れません。
08,鍋,取っ手が外れた。
"""


def points(record):
    return [(point["count"], point["ids"]) for point in record["points"]]


def test_each_point_once_and_the_commonest_first():
    pot, umbrella = records("salsum --from csv --group-by 製品", ROWS)
    assert (pot["id"], pot["documents"], umbrella["id"]) == ("鍋", 7, "傘")
    assert points(pot)[:2] == [(3, ["02", "03", "06"]), (2, ["01", "08"])]
    assert sorted(points(pot)[2:]) == [(1, ["05"]), (1, ["07"])]
    assert pot["summary"] == "\n".join(point["text"] for point in pot["points"])


def test_the_pipe_gives_the_same_digest_under_a_budget():
    piped = output("sal-parse --from csv --together | sal-rank | sal-extract --sentences 1 --to text", ROWS)
    assert piped == output("salsum --from csv --together --sentences 1 --to text", ROWS)
    assert piped.startswith("4\t商品の配送が")
    assert piped.endswith("\t02, 03, 04, 06\n")


def test_a_hard_cap_holds():
    [record] = records("salsum --from csv --together --chars 8", ROWS)
    assert 0 < len(record["summary"]) <= 8


def test_an_unknown_column_is_named_once_with_those_there_are():
    done = run("salsum --from csv --group-by 店", ROWS)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "製品" in done.stderr


def test_opposite_complaints_stay_apart_and_a_concession_is_not_the_point():
    texts = [
        "画面は映るが音が出ない。",
        "音は出るが画面が映らない。",
        "配送が早かった。",
        "配送は早かったが、箱が潰れていた。",
    ]
    [record] = records("salsum --together", documents(*texts, "箱が潰れていた。"))
    assert sorted(ids for _, ids in points(record)) == [[0], [1], [2], [3, 4]]


def test_a_query_puts_its_points_first():
    assert "外れ" in output("salsum --from csv --together --query 取っ手 --sentences 1 --to text", ROWS)
