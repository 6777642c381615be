"""What each step needs of a record, and what it drops from one."""

from typing import NamedTuple

SUMMARY = ("summary", "selected", "kept", "phrases", "parts", "matches")
CODES = ("theme", "point", "other_points")  # What --rows adds.
SCORES = ("scores", "scoring")
PARSE = ("sentences", "tokens", "bunsetsu")


class Contract(NamedTuple):
    needs: tuple[str, ...]  # The parse must be there. Any other layer is worked out if the record lacks it.
    drops: tuple[str, ...]  # What the step makes anew, and everything that was derived from the old one.


PARSING = Contract((), (*PARSE, "salience", "omitted", "keywords", *SCORES, *SUMMARY))
# Ranking also drops the scores, if they were derived from salience.
RANKING = Contract(PARSE, ("keywords", *SUMMARY))
SCORING = Contract(PARSE, (*SCORES, *SUMMARY))
EXTRACTING = Contract((*PARSE, "scores"), SUMMARY)


def compressing(method: str) -> Contract:
    """The paper's methods have scores of their own, and use neither salience nor those of sentences."""
    return Contract((*PARSE, "salience", "scores") if method == "default" else PARSE, SUMMARY)
