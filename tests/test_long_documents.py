"""A very long document is parsed in slices and held in narrower columns. Here the limits are lowered to show it."""

import pytest
from msgspec import Raw, json
from support import EXAMPLES

import salsum
from salsum import steps
from salsum.record.from_json import decode_batch
from salsum.record.to_json import parse_layers, salience_layer, score_layers, with_layers

RUBY = "吾輩《わがはい》は猫である。名前はまだ無い。\n書生《しょせい》という人間を見た（拍手）。"
UNSTOPPED = "昨日は駅前の店に行きました店員さんがとても親切でしたまた行きたいと思います"
PLAIN = "太郎は駅へ行く。切符を買う。"  # Its features are all small numbers, which are held in a byte.
TEXTS = [
    *((EXAMPLES / name).read_text("utf-8") for name in ("article.txt", "minutes.txt", "complaint.txt")),
    *("", RUBY, f"{UNSTOPPED}\n" * 9, "あ" * 1200),
]


def results(texts):
    documents = steps.with_dictionary([steps.Document(text) for text in texts], ["駅前の店"])
    batch = steps.score(steps.rank(steps.parse(documents), static=True))
    plain = [{"text": Raw(json.encode(text))} for text in texts]
    records = with_layers(plain, parse_layers(batch) | salience_layer(batch) | score_layers(batch))
    return (
        json.encode(records),
        steps.extract(decode_batch(records), restore=True),
        salsum.summarize(texts, per="topic"),
        salsum.compress(texts),
        salsum.keywords(texts),
    )


@pytest.mark.parametrize("characters", [1, 300])
@pytest.mark.parametrize("texts", [TEXTS, ["\n\n".join(TEXTS)], [PLAIN]], ids=["several", "one", "plain"])
def test_slices_and_narrow_columns_change_no_result(monkeypatch, texts, characters):
    whole = results(texts)
    monkeypatch.setattr("salsum.parse.slices.SLICE", characters)
    monkeypatch.setattr("salsum.parse.boundaries.BATCH_CHARACTERS", characters)
    monkeypatch.setattr("salsum.columns.memory.LONG", 0)
    assert results(texts) == whole
