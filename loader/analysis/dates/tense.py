"""Whether a date expression looks back or ahead, judged from the verbs around it."""

import re
from enum import Enum

_REACH = 160
_PLANNED = (
    r"due|expected|scheduled|set|slated|planned|plans?|planning|going|likely|poised|supposed"
    r"|intends?|hope[sd]?|prepares?|preparing|is|are|was|were|vow(?:s|ed)?|threat(?:s|ens?|ened|ening)"
    r"|(?:has|have) (?:decided|agreed|promised|applied)"
)
IRREGULAR_PAST = (
    r"said|was|were|had|did|told|began|came|took|went|made|met|left|fell|rose|won|lost|gave|held"
    r"|saw|broke|spoke|struck|shot|sent|found|led|fled|flew|wrote|became|drew|threw|brought|sold"
    r"|hit|ran|got|paid|fought|swept|stood|sank|shook|blew|caught|kept|sought|withdrew"
)
_VERB = re.compile(
    r"\b(?:(?P<ahead>(?:will|shall|ll|won['’]t|would|could(?! not)|must|should|may)(?! have\b)"
    r"|(?:is|are) (?:due|expected)|expects?|(?:expected|planned) (?:in|at)|to be held"
    r"|expires|matures|resumes|takes effect|payable|next \w+ing"
    rf"|(?<!had been )(?:{_PLANNED}) to)(?: not| also| \w+ly)?(?: be(?: \w+)?)?"
    rf"|{IRREGULAR_PAST}|agreed|since"
    r"|(?<!\ba )(?<!\ban )(?<!\bthe )(?<!-)(?!un(?!veil|leash))[a-z]{1,20}[a-df-z]ed)\b"
)
_JUST_BEFORE_AHEAD = re.compile(
    r"\b(?:(?:postponed|adjourned|delayed|extended|remanded|put off|ha(?:s|ve))\b[\w ]{0,30} "
    r"(?:until|till)|(?:postponed|adjourned|delayed|moved|extended) to"
    r"|(?:scheduled|set|planned|slated|called|rescheduled) for"
    r"|(?:due|expected|scheduled|payable)(?: on| by)?"
    r"|[Aa]head of|upcoming|coming|next|deadline of|in time for|forward to) (?:an? |the |this )?$"
)
_JUST_BEFORE_BACK = re.compile(r"\b(?:since|last|past|after|following) (?:an? |the )?$")
_PAST_EVENT = re.compile(
    r"(?:['’]s)? (?:\w+ )?(?:attacks?|revolution|uprising|bombings?|blasts?|explosion|earthquake"
    r"|quake|massacre|coup|killings?|shootings?|crash|disaster|spill|riots?|clashes|violence"
    r"|raid|accident|incident|death|arrests?|letter|statement)\b"
)


class Tense(Enum):
    PAST = -1
    UNKNOWN = 0
    FUTURE = 1


def tense_at(sentence: str, start: int, end: int) -> Tense:
    """The tense that governs ``sentence[start:end]``: the last verb before it, else the next."""
    close = max(0, start - 50)
    if _JUST_BEFORE_AHEAD.search(sentence, close, start):
        return Tense.FUTURE
    if _JUST_BEFORE_BACK.search(sentence, max(0, start - 15), start):
        return Tense.PAST
    if _PAST_EVENT.match(sentence, end):
        return Tense.PAST
    before = list(_VERB.finditer(sentence, max(0, start - _REACH), start))
    verb = before[-1] if before else _VERB.search(sentence, end, end + _REACH)
    if verb is None:
        return Tense.UNKNOWN
    return Tense.FUTURE if verb["ahead"] else Tense.PAST
