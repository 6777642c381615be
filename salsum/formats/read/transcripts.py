"""Meetings, from subtitles, a speech recognizer's segments or a table of utterances. A line is a speaker's turn."""

import html
import re
from collections.abc import Iterable, Iterator

from salsum.errors import BadData
from salsum.formats.read.decoding import with_line_feeds
from salsum.formats.read.options import Reading
from salsum.formats.read.records import prose_entry
from salsum.formats.read.sniffing import TIMING
from salsum.formats.read.source import MAX_TEXT_BYTES, Source
from salsum.record.entry import Entry, shown

Utterance = tuple[str, str]  # The speaker, who may be unknown, and the words.

VOICE = re.compile(r"<v(?:\.[^\s<>]*+)?\s++([^<>]*+)>")
MARKUP = re.compile(r"<rt>[^<]*+|</?[A-Za-z0-9][^<>]*+>|\{\\[^{}]*+\}")
# Zoom writes 山田 太郎: and WhisperX writes [SPEAKER_00]: before the words.
LABEL = re.compile(r"(?:- )?\[?([^:：\[\]。、！？]{1,60}?)\]?(?:: |：(?!\d))\s*")
# Where nobody typed a stop, a cue that ends politely ends a sentence, unless the next one carries it on.
POLITE_END = re.compile(r"(?:[でま]す|[でま]した|ません|ましょう|でしょう|ください)[かねよ]?$")
CARRIED_ON = re.compile(r"[、。？?]|が|け[どれ]|の[でに]|から|と[いの、]|って|[しかねよ](?![ぁ-ゖ])")


def read_cues(source: Source, reading: Reading) -> Iterator[Entry]:
    """WebVTT and SRT differ only in what is not read: the header, and the spelling of times."""
    if not (text := source.text(reading.encoding, MAX_TEXT_BYTES)).strip():
        return
    cues = list(cues_of(text))
    if not cues and not text.startswith("WEBVTT"):
        raise BadData("no cue has a time such as 00:00:05.000 --> 00:00:09.000; for plain text, use --from text")
    labelled = 2 * sum(bool(cue and LABEL.match(cue[0])) for cue in cues) > len(cues)
    yield meeting_entry(source.name, unrepeated(said for cue in cues for said in utterances_of(cue, labelled)))


def cues_of(text: str) -> Iterator[list[str]]:
    """The lines of each cue, from its time to the next empty line."""
    for block in with_line_feeds(text).split("\n\n"):
        lines = block.split("\n")
        times = [index for index, line in enumerate(lines) if TIMING.match(line)]
        for start, end in zip(times, [*times[1:], None], strict=False):
            cue = [line for line in lines[start + 1 : end] if line.strip()]
            # Where the empty line is missing, the next cue's number has come along.
            yield cue[:-1] if end and cue and cue[-1].strip().isdecimal() else cue


def utterances_of(cue: list[str], labelled: bool) -> Iterator[Utterance]:
    speaker = ""
    for line in cue:
        for index, piece in enumerate(VOICE.split(line)):
            words = html.unescape(MARKUP.sub("", piece)).strip()
            if index % 2:
                speaker = words
            elif labelled and not index and (label := LABEL.match(words)):
                speaker = label[1]
                yield speaker, words[label.end() :]
            elif words:
                yield speaker, words


def unrepeated(utterances: Iterable[Utterance]) -> Iterator[Utterance]:
    """Rolling captions show each line twice, and a recognizer may loop on one."""
    last = None
    for utterance in utterances:
        if utterance != last:
            yield utterance
        last = utterance


def as_meeting(name: str, entries: Iterable[Entry | None]) -> Iterator[Entry]:
    """The rows or objects of a file as one meeting. A whole document, or a fault, passes as it is."""
    utterances = []
    for entry in filter(None, entries):
        if entry.fault or entry.prose or "speakers" in entry.record:
            yield entry
        else:
            speaker, words = (shown(entry.record[key]) if key in entry.record else "" for key in ("speaker", "text"))
            utterances.append((speaker, words))
    if utterances and not any(speaker for speaker, _ in utterances):
        raise BadData("no utterance has a speaker in that field; give another --speaker-field")
    if utterances:
        yield meeting_entry(name, utterances, cut=False)


def meeting_entry(name: str, utterances: Iterable[Utterance], cut: bool = True) -> Entry:
    """`cut` says that the utterances are cut by the clock, often in the middle of a sentence."""
    pieces: list[str] = []
    spans, length, last = [], 0, None
    for speaker, words in utterances:
        speaker = " ".join(speaker.split())
        for line in filter(None, map(str.strip, words.splitlines())):
            if speaker == last and runs_on(pieces[-1], line, cut):
                joint = " " * (pieces[-1][-1] + line[0]).isascii()
            else:
                joint = "\n" * bool(pieces) + (speaker and f"{speaker}：")
                if speaker:
                    spans.append((length + bool(pieces), length + len(joint) - 1))
            pieces.append(joint + line)
            length, last = length + len(pieces[-1]), speaker
    return prose_entry(name, "".join(pieces), speakers=spans)


def runs_on(before: str, words: str, cut: bool) -> bool:
    if POLITE_END.search(before[-6:]):
        return bool(CARRIED_ON.match(words))
    if LABEL.match(words):  # It may be a name that only some cues have, which must not pass for the last speaker's.
        return False
    return cut or bool(re.match("[。．！？!?、，をがはにのとでもへて]", before[-1]))
