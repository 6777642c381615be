import pytest
from support import bunsetsu, documents, records, run

FARMER = [
    "毎朝五時に起きて、畑で野菜を育てている。",
    "収穫した野菜を軽トラックで市場に運ぶ。",
    "去年、新しい温室を建てた。",
    "地元の小学校で子どもに農業を教えたこともある。",
    "休みの日に川で魚を釣る。",
    "町の祭りで太鼓をたたく。",
    "夜に日記を書く。",
] * 3
BAKER = ["駅前で小さなパン屋を営んでいる。", "深夜から生地をこねる。", "常連客に新作を配った。", "春に二号店を開く。"]


def caches(record):
    return [[bunsetsu(record)[i] for i in cache] for cache in record["salience"]["dynamic"]["cache"]]


@pytest.mark.parametrize("opening", ["山田さんは十年前に村へ移り住んだ。", "山田太郎は日本の農家である。"])
@pytest.mark.parametrize("shift", ["佐藤さんは東京から帰ってきた。", "一方、佐藤花子は大阪の職人である。"])
def test_an_omitted_topic_stays_on_top_until_the_topic_shifts(opening, shift):
    [record] = records("sal-parse | sal-rank --dynamic", "".join([opening, *FARMER, shift, *BAKER]))
    assert [cache[0][:2] for cache in caches(record)] == ["山田"] * (1 + len(FARMER)) + ["佐藤"] * (1 + len(BAKER))


@pytest.mark.parametrize("model", ["default", "paper"])
def test_both_rankers_put_the_topic_first(model):
    [record] = records(
        f"sal-parse | sal-rank --static --dynamic --model {model}", "昨日、太郎は公園で花子に本を渡した。"
    )
    assert bunsetsu(record)[record["salience"]["static"]["ranking"][0]] == caches(record)[0][0] == "太郎は"


def test_the_cache_holds_n_phrases_and_what_leaves_it_never_returns():
    text = "猫が魚を食べた。犬が庭で骨を探す。鳥が空を飛ぶ。"
    [small], [whole] = (records(f"sal-parse | sal-rank --cache {size}", text) for size in (3, "all"))
    assert [len(cache) for cache in caches(small)] == [2, 3, 3]
    assert [len(cache) for cache in caches(whole)] == [2, 5, 7]
    assert set(caches(small)[2]) <= {*caches(small)[1], "鳥が", "空を"}


def test_a_second_ranker_joins_the_first():
    [record] = records("sal-parse | sal-rank --static | sal-rank --dynamic", "猫が来た。")
    assert record["salience"].keys() == {"static", "dynamic"}


def test_an_unlimited_cache_over_a_huge_text_is_refused():
    done = run("sal-parse | sal-rank --cache all", documents("猫が魚を食べた。" * 8000, "犬が来た。"))
    assert (done.returncode, done.stdout.count("\n")) == (1, 1)
    assert "smaller --cache" in done.stderr
