"""CoNLL-U, with bunsetsu marked as GiNZA marks them. The arcs between bunsetsu are the parser's; labels go by rule."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from salsum.columns.groups import NOWHERE, at
from salsum.document.batch import Batch
from salsum.document.tags import TAGS
from salsum.formats.write.cabocha import surfaces

# The universal tag of ipadic's tags. The first prefix that fits counts.
UNIVERSAL_TAGS = {
    "名詞,数": "NUM", "名詞,固有名詞": "PROPN", "名詞,代名詞": "PRON", "名詞,形容動詞語幹": "ADJ", "名詞": "NOUN",
    "接頭詞": "NOUN", "動詞,接尾": "AUX", "動詞": "VERB", "形容詞": "ADJ", "助動詞": "AUX", "助詞,接続助詞": "SCONJ",
    "助詞,終助詞": "PART", "助詞": "ADP", "副詞": "ADV", "連体詞": "DET", "接続詞": "CCONJ", "感動詞": "INTJ",
    "フィラー": "INTJ", "記号,一般": "SYM", "記号": "PUNCT", "": "X",
}  # fmt: skip
# The relation of a word that follows the main word of its bunsetsu, and of a bunsetsu that is not a noun phrase.
AFTER_MAIN_WORD = {"ADP": "case", "AUX": "aux", "VERB": "aux", "ADJ": "aux", "SCONJ": "mark", "PART": "mark"}
MODIFIERS = {"ADV": "advmod", "DET": "det", "CCONJ": "cc", "INTJ": "discourse"}
CASES = {"が": "nsubj", "は": "nsubj", "を": "obj"}
NOMINAL = ("NOUN", "PROPN", "PRON", "NUM")


def treebanks(batch: Batch) -> list[str]:
    """One for each document."""
    sentences = batch.sentences.by_document.split(batch.tokens.by_sentence.split(list(words(batch))))
    return [treebank(str(document.id), own) for document, own in zip(batch.documents, sentences, strict=True)]


def treebank(name: str, sentences: list[list[tuple[str, str]]]) -> str:
    name = " ".join(name.split())
    blocks = [
        f"# sent_id = {name.replace(' ', '_')}-{number}\n# text = {''.join(text for text, _ in own).strip()}\n"
        + "".join(line for _, line in own)
        for number, own in enumerate(sentences, 1)
    ]
    return f"# newdoc id = {name}\n" + "\n".join(blocks) + "\n" if blocks else ""


def words(batch: Batch) -> Iterator[tuple[str, str]]:
    """Each token's text, with any space after it, and its line."""
    tokens, bunsetsu, lemmas = batch.tokens, batch.bunsetsu, batch.tokens.vocabulary.lemmas
    main, own = bunsetsu.parts.spread(bunsetsu.word), np.arange(len(tokens))
    head = np.where(own == main, bunsetsu.parts.spread(at(bunsetsu.word, bunsetsu.head, NOWHERE)), main)
    number, heads, mains = (tokens.by_sentence.position + 1).tolist(), head.tolist(), main.tolist()
    tags, lemma = tokens.tag.tolist(), tokens.lemma.tolist()
    ending, opens = bunsetsu.parts.spread(bunsetsu.ending).tolist(), (bunsetsu.parts.position == 0).tolist()
    following = np.where(tokens.by_sentence.remaining > 0, np.roll(tokens.start, -1), tokens.end).tolist()
    for token, (form, end) in enumerate(zip(surfaces(batch), tokens.end.tolist(), strict=True)):
        tag, root = universal(tags[token]), heads[token] == NOWHERE
        if token == mains[token]:
            particle = lemmas[lemma[ending[token]]]
            label = "root" if root else between_bunsetsu(tag, particle, universal(tags[heads[token]]))
        else:
            label = within_bunsetsu(tag, token > mains[token])
        spaced = " " in batch.text.line(end, following[token]).replace("\u3000", " ").replace("\t", " ")
        notes = "SpaceAfter=No|" * (not spaced) + f"BunsetuBILabel={'B' if opens[token] else 'I'}"
        columns: tuple[object, ...] = (number[token], form, " ".join(lemmas[lemma[token]].split()) or "_", tag)
        columns += (TAGS[tags[token]].replace(",", "-"), "_", 0 if root else number[heads[token]], label, "_", notes)
        yield form + " " * spaced, "\t".join(map(str, columns)) + "\n"


@cache
def universal(tag: int) -> str:
    return next(name for prefix, name in UNIVERSAL_TAGS.items() if TAGS[tag].startswith(prefix))


def within_bunsetsu(tag: str, after_main_word: bool) -> str:
    if tag == "PUNCT":
        return "punct"
    return AFTER_MAIN_WORD.get(tag, "dep") if after_main_word else "nummod" if tag == "NUM" else "compound"


def between_bunsetsu(tag: str, particle: str, head_tag: str) -> str:
    if tag in NOMINAL:
        return CASES.get(particle) or ("nmod" if particle in ("の", "と", "や") and head_tag in NOMINAL else "obl")
    return MODIFIERS.get(tag) or ("acl" if head_tag in NOMINAL else "advcl")
