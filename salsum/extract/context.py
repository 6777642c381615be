"""What a sentence needs from those before it: an opening connective's partner, a subject, a speaker."""

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, Mask, at
from salsum.document.batch import Batch
from salsum.japanese.connectives import CONNECTIVES
from salsum.japanese.cues import Cues

CONNECTIVE_WORDS = [word for words in CONNECTIVES.values() for word in words]
POINTERS = Cues(
    {
        "pointer": """
            この, その, あの, これ, それ, これら, それら, ここ, そこ, こう, そう, こうした, そうした, こういう,
            そういう, こんな, そんな, そのため, そのうち, その後, その他, 同, 同社, 同氏, 同市, 同日, 同年, 同様,
            同じく, 前者, 後者, 上記
        """
    }
)


def opening_token(batch: Batch) -> Ints:
    """Each sentence's first token after the speaker's name."""
    return np.minimum(batch.tokens.start.searchsorted(batch.sentences.body), batch.tokens.by_sentence.last)


def after_connective(batch: Batch) -> Ints:
    """Where each sentence goes on after an opening しかし、 that can be dropped, or else its start."""
    tokens, sentences, last = batch.tokens, batch.sentences, batch.tokens.by_sentence.last
    first = tokens.by_sentence.first
    second = np.minimum(first + 1, last)
    comma = tokens.tagged("記号,読点")[second]
    # また来ます and 例えば of a list are adverbs; without a comma, only a conjunction is sure to be a link.
    sure = tokens.tagged("接続詞") & ~tokens.among(("また", "ただ", "なお", "一方", "でも", "では", "次に"))
    rest = np.minimum(second + comma, last)
    opens = tokens.among(CONNECTIVE_WORDS)[first] & (comma | sure[first]) & (last - rest > 2)
    return np.where(opens & ~tokens.tagged("助詞", "助動詞")[rest], tokens.start[rest], sentences.start)


def leans(batch: Batch, start: Ints) -> Mask:
    """Whether each sentence, read from there, opens by pointing back: この, それ, 同社, or a connective."""
    tokens = batch.tokens
    pointing = (POINTERS.find(tokens) > 0) | tokens.tagged("接続詞") | tokens.among(CONNECTIVE_WORDS)
    first = np.maximum(tokens.start.searchsorted(start), opening_token(batch))
    return pointing[first] & (batch.sentences.by_document.position > 0)


def subjectless(batch: Batch) -> Mask:
    bunsetsu = batch.bunsetsu
    setting = bunsetsu.has(batch.tokens.among(("に", "から", "まで")) & batch.tokens.tagged("助詞"))
    subject = bunsetsu.marked("が", "も") & (bunsetsu.depth <= 2)
    return ~bunsetsu.by_sentence.any((bunsetsu.marked("は") & ~setting) | subject)


def in_focus(batch: Batch) -> Ints:
    """The most salient bunsetsu as each sentence begins, or NOWHERE."""
    caches = batch.caches.by_sentence
    top = at(batch.caches.cache, np.where(caches.sizes > 0, caches.first, NOWHERE), NOWHERE)
    return batch.sentences.by_document.previous(top, NOWHERE)


def omitted_subject(batch: Batch) -> Ints:
    """The word that each sentence leaves unsaid as its subject, or NOWHERE."""
    words = batch.words
    word_of_token = np.full(len(batch.tokens), NOWHERE)
    word_of_token[words.mentions] = words.of_mention
    antecedent = at(word_of_token[batch.bunsetsu.word], in_focus(batch), NOWHERE)
    return np.where(subjectless(batch), antecedent, NOWHERE)


def turns(batch: Batch) -> Ints:
    """For each sentence, the one that names its speaker, or NOWHERE."""
    sentences = batch.sentences
    spoken = np.array([speaker is not None for speaker in sentences.speaker], bool)
    return np.where(spoken, sentences.by_document.latest(sentences.body > sentences.start), NOWHERE)


def fragments(batch: Batch) -> Mask:
    """Headings, lines that say nothing, and those of an earlier mail, quoted with >."""
    bunsetsu, tokens, paragraphs = batch.bunsetsu, batch.tokens, batch.sentences.by_paragraph
    said = tokens.by_sentence.count(tokens.content & ~tokens.label & ~tokens.tagged("名詞,数", "名詞,接尾,助数詞"))
    bare = (said == 0) | ((said == 1) & ~bunsetsu.by_sentence.any(bunsetsu.predicate))
    cited = paragraphs.spread(tokens.among(">")[tokens.by_sentence.first[paragraphs.first]])
    return batch.sentences.heading | bare | cited
