"""What holds for any text. These run the steps in one process, since they try hundreds of inputs."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import Raw, json
from support import EXAMPLES

import salsum
from salsum import steps
from salsum.record.from_json import decode_batch
from salsum.record.to_json import parse_layers, salience_layer, score_layers, with_layers
from salsum.score import METHODS

PIECES = [
    *"猫 太郎 東京 予算案 令和 は が を の と 食べた 決定する ない ください しかし この 、 。 ！ ？ . 3 14 abc".split(),
    *"「 」 （ ） ( ) ■ ・ ○委員長 課長： ﾊﾞ ﾞ 😊 (^^) \0 \u200d \ufeff \u3099 𠮷".split(" "),
    *[" ", "　", "\n", "\r\n", "\n\n", "\u2028", "\t"],
]
texts = st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | st.text(max_size=20)
batches = st.lists(texts, min_size=1, max_size=5)
quick = settings(max_examples=60, deadline=None, derandomize=True)


def scored(texts, method="default"):
    return steps.score(steps.rank(steps.parse([steps.Document(text) for text in texts]), static=True), method)


def as_records(batch):
    plain = [{"text": Raw(json.encode(document.text))} for document in batch.documents]
    return with_layers(plain, parse_layers(batch) | salience_layer(batch) | score_layers(batch))


@quick
@given(batches)
def test_sentences_tokens_and_bunsetsu_each_spell_the_text(texts):
    batch = scored(texts)
    for layer in (batch.sentences, batch.tokens, batch.bunsetsu):
        spelled = "".join(batch.text.whole[start:end] for start, end in zip(layer.start, layer.end, strict=True))
        assert "".join(spelled.split()) == "".join("".join(texts).split())


@quick
@given(batches)
def test_dependencies_form_a_tree_without_crossings(texts):
    bunsetsu = scored(texts).bunsetsu
    for sentence in bunsetsu.by_sentence.split(list(enumerate(bunsetsu.head.tolist()))):
        *arcs, (root, nowhere) = sentence
        assert nowhere == -1
        assert all(dependent < head <= root for dependent, head in arcs)
        assert not any(a < b < a_head < b_head for a, a_head in arcs for b, b_head in arcs)


@quick
@given(batches, st.sampled_from(METHODS))
def test_records_read_back_equal_and_do_not_depend_on_the_batch(texts, method):
    together = as_records(scored(texts, method))
    assert json.encode(as_records(decode_batch(together))) == json.encode(together)
    assert json.encode([as_records(scored([text], method))[0] for text in texts]) == json.encode(together)


@quick
@given(batches, st.integers(1, 40), st.sampled_from(["default", "tfidf"]))
def test_a_cap_holds_and_content_never_gets_an_empty_summary(texts, cap, method):
    summaries = salsum.summarize(texts, chars=cap, method=method)
    assert summaries == [salsum.summarize(text, chars=cap, method=method) for text in texts]
    for text, summary in zip(texts, summaries, strict=True):
        assert len(summary.replace("\n", "")) <= cap
        assert bool(summary) == bool(text.strip())


@quick
@given(batches, st.floats(0.01, 1), st.integers(1, 4))
def test_a_rate_and_a_count_hold(texts, rate, count):
    for text, summary in zip(texts, salsum.summarize(texts, rate=rate, sentences=count), strict=True):
        picks = summary.split("\n")
        assert len(picks) <= count
        assert len(picks) == 1 or sum(map(len, picks)) <= rate * len(text) + 1e-6


@quick
@given(batches)
def test_keywords_are_in_the_text_and_do_not_depend_on_the_batch(texts):
    found = salsum.keywords(texts)
    assert found == [salsum.keywords(text) for text in texts]
    for text, keywords in zip(texts, found, strict=True):
        assert all("".join(keyword.term.split()) in "".join(text.split()) for keyword in keywords)


@pytest.mark.parametrize("function", [salsum.summarize, salsum.compress, salsum.keywords])
def test_the_api_is_safe_in_threads_and_takes_any_iterable(function):
    texts = [file.read_text()[start:] for file in sorted(EXAMPLES.glob("*.txt")) for start in range(0, 80, 10)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(function, texts)) == function(iter(texts))


def test_the_api_keeps_a_lone_surrogate_and_refuses_nonsense():
    assert salsum.summarize("猫\ud800が来た。") == "猫\ud800が来た。"
    with pytest.raises(salsum.BadUsage):
        salsum.summarize("猫", rate=10)
    with pytest.raises(salsum.BadData, match="over the limit"):
        salsum.summarize("猫" * 20_000_001)
    with pytest.raises(TypeError):
        salsum.summarize(b"cat")
