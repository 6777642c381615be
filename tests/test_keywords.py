import pytest
from support import output, records

TEXT = (
    "政府は12日、社会保障費を3兆円増やすことを決めた。社会保障費の増加は、少子高齢化のためだ。"
    "社会保障をめぐる議論は続く。映画「風の谷」の上映も同社が決めた。"
)


def terms(options="", text=TEXT, cwd=None):
    [record] = records(f"sal-parse | sal-keywords --top 50 {options}", text, cwd)
    scores = [keyword["score"] for keyword in record["keywords"]]
    assert scores == sorted(scores, reverse=True)
    return [keyword["term"] for keyword in record["keywords"]]


@pytest.mark.parametrize("method", ["default", "tf", "tfidf", "static-idf", "dynamic", "hara", "clarke"])
def test_whole_compounds_and_nothing_empty(method):
    found = terms(f"--method {method}")
    assert "社会保障費" in found[:3]
    assert set(found) == {"社会保障費", "政府", "増加", "少子高齢化", "議論", "映画", "風", "谷", "上映"}


def test_people_in_general_are_no_terms():
    assert set(terms(text="方々が避難所に着いた。多くの人々と被災者が待つ。")) == {"避難所", "被災者"}


def test_terms_are_as_written_and_variants_count_as_one():
    assert terms(text="ﾊﾞｯﾃﾘｰが切れた。バッテリーが熱い。Machine Learningが来た。") == ["ﾊﾞｯﾃﾘｰ", "Machine Learning"]


def test_a_dictionary_keeps_a_term_whole_and_a_stop_list_leaves_one_out(tmp_path):
    (tmp_path / "names.txt").write_bytes("風の谷\r\n\r\n".encode("cp932"))
    (tmp_path / "stop.txt").write_text("政府\n")
    found = terms("--dictionary names.txt --stop stop.txt", cwd=tmp_path)
    assert "風の谷" in found
    assert not {"風", "政府"} & set(found)


def test_top_and_text_output():
    assert output("sal-parse | sal-keywords --top 1 --method tf --to text", TEXT) == "社会保障費\n"


def test_addresses_are_no_terms_and_a_dotted_name_is_one():
    assert terms(text="https://example.com/faq や help@example.com よりNode.jsがよい。") == ["Node.js"]


def test_a_name_keeps_its_spaces_but_a_list_is_no_name():
    assert terms(text="ミラ ソル コスメティックスが勝った。") == ["ミラ ソル コスメティックス"]
    assert terms(text="山田　太郎が勝った。") == ["山田　太郎"]
    assert set(terms(text="トイレ コンビニ")) == {"トイレ", "コンビニ"}
