"""CaboCha's lattice (-f1), with the original's surfaces."""

from collections.abc import Iterator

from salsum.columns.groups import NOWHERE, at
from salsum.document.batch import Batch
from salsum.document.tags import FORMS, TAGS

FEATURES = [",".join([*tag.split(","), "*", "*", "*"][:4]) for tag in TAGS]


def lattices(batch: Batch) -> list[str]:
    """One for each document. A token has ipadic's first seven fields, with no conjugation type."""
    sentences = ["".join(lines) + "EOS\n" for lines in batch.bunsetsu.by_sentence.split(list(chunks(batch)))]
    return ["".join(own) for own in batch.sentences.by_document.split(sentences)]


def surfaces(batch: Batch) -> Iterator[str]:
    """A token that is nothing but clutter, such as a timestamp, is written as it stands."""
    tokens = batch.tokens
    lines = batch.text.lines(tokens.start, tokens.end)
    for line, start, end in zip(lines, tokens.start.tolist(), tokens.end.tolist(), strict=True):
        yield " ".join((line or batch.text.whole[start:end]).split()) or "\u3000"


def chunks(batch: Batch) -> Iterator[str]:
    tokens, bunsetsu = batch.tokens, batch.bunsetsu
    lemmas = [f'"{lemma}"' if "," in lemma else lemma for lemma in tokens.vocabulary.lemmas]
    columns = zip(surfaces(batch), tokens.tag.tolist(), tokens.form.tolist(), tokens.lemma.tolist(), strict=True)
    lines = [f"{surface}\t{FEATURES[tag]},*,{FORMS[form]},{lemmas[lemma]}\n" for surface, tag, form, lemma in columns]
    place, first = bunsetsu.by_sentence.position, bunsetsu.parts.first
    head = at(place, bunsetsu.head, NOWHERE)
    word, ending = bunsetsu.word - first, bunsetsu.ending - first
    headers = zip(place.tolist(), head.tolist(), word.tolist(), ending.tolist(), strict=True)
    for header, own in zip(headers, bunsetsu.parts.split(lines), strict=True):
        yield "* {} {}D {}/{} 0.000000\n".format(*header) + "".join(own)
