"""Find why a sentence could not stand alone under a date. The word lists are model-written."""

import re
from datetime import date

from tlgraph.graph.text.english.relative_dates import MONTH, PAST_VERB, is_chronology_line, misleads
from tlgraph.graph.text.english.traits import Trait

IN_PASSING = "names the day only in passing"
"""The mildest fault: such a sentence may be all there is about an early event."""

_MOST_WORDS = 60


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns))


_ALREADY_MET = (
    "move|decision|announcement|comments?|remarks?|statement|news|incident|development|findings|"
    "figures?|pair|two|three|latter|former(?=,)|man|men|woman|group|company|firm|measures?|latest|"
    "proposals?|warning|claims?|allegations?|revelations?|disclosures?|same|other|only|second|"
    "third|last|rest|case|letter|source|deal|results?|talks|visit|rally|march|protest|meeting|"
    "hearing|report|plan|agreement|bill|speech|event|call|study|charges|suit|warrants?|"
    r"ruling(?! (?:[A-Z]|part))|\d+-year-old|"
    r"(?:\w+ )?(?:officials?|spokes\w+)(?= (?:said|spoke|added|pointed|told))"
)
_PRONOUN = "(?:he|she|they)"
_LEANS = _any_of(
    rf"^The (?:{_ALREADY_MET})\b(?! (?:of|by|to|that|who|between|against)\b)",
    r"^(?:In (?:addition|response|contrast|any case|other|another|the meantime)|As a result|Asked"
    r"|For (?:example|instance|now)|At (?:the same time|that|this|one point)|Of course|Indeed|Not"
    r"|Since then|By (?:then|contrast)|On the other|Among (?:them|those)|Even so|Despite (?:th|it)"
    r"|(?:Some|Many|Most) \w+ed|(?:A|One|Two|Three|\w+) \w+ (?:later|earlier))\b",
    r"^The \w+ (?:development|move|firm|announcement) (?!of|[A-Z])",
    r"^(?:Only|Just) [^,.]{0,25}\b(?:it|he|she|they) (?:was|were|had)\b",
    r"^(?:[^,]{0,40}, |(?:On|By) \w+day |Yesterday |Today |Last night |When |As |After |If )"
    rf"(?:however|though|meanwhile|too|{_PRONOUN}|his|her|their|it)\b",
    # After an opening phrase, the pronoun is the subject, and nothing before it says who.
    rf"^(?:\w+ing|In|On|At|After|Before|Despite|With|For|During)\b[^,]*, {_PRONOUN}\b",
    rf"[\"”,] {_PRONOUN} (?:said|says|added|told|wrote)\b",
    r", (?:however|meanwhile|though),",
    r"^\S+ (?:\S+ ){0,2}also\b",
    r"\bmade (?:the|these|his|her) (?:remarks|comments|announcement|statement)\b(?! that| of)",
)
_BOILERPLATE = _any_of(
    r"https?:|www\.|\.com\b|[@|#©»•]|\bRETWEET\b|\((?:Reuters|AP|AFP|CNN|Xinhua)\)",
    r"^By [A-Z]\w+ [A-Z]|^\W*\d+[.:)] |^[(\[-]|\.\.\.$|…$",
    r"\b[A-Z]{3,} [A-Z]{3,} [A-Z]{3,}",
    r"\b\d\d?[:.]\d\d ?(?:[ap]m|GMT|BST)?:|\bUpdated? \d",
    r"\b(?:Photograph|Photo|Credit|Video|Related|Updated|Timeline|Factbox)\b ?[:/]",
    r"(?i:\b(?:click here|read more|sign up|subscribe|follow us|live (?:blog|coverage|updates)"
    r"|file (?:photo|picture)|pictured|contributed to this|this (?:article|story|blog|photo)"
    r"|all rights reserved|reporting by)\b|[(,] ?(?:left|right|centre|center|above)[),])",
    r"\b(?!told|newspaper|called|titled|named|from|with|said|magazine)"
    r"[a-z]{4,} (?:The|An?) (?!Hague)",
    rf"\b\d\d? {MONTH}: |\((?:Report|Letters?), ",
    r"^(?:An (?:article|earlier version)|Correction)\b",
    r"\((?:[LRClrc]\)|photo)|\bcourtesy\b|[A-Z]\w+ reports\.$|^\d{4} [A-Z]",
    r"[a-z]{5}\. [a-z]|[a-z][\"”]?\.[A-Z][a-z]",  # two lines of a page, run together
)
_QUOTED = re.compile(r"[\"“][^\"“”]*[\"”]")
_OWN_VOICE = re.compile(r"(?<!War )\b(?:I|[Ww]e|[Oo]ur|[Yy]ou|[Yy]our|[Mm]y|me)\b(?!-)")
_AHEAD = re.compile(
    r"\b(?:will|won't|could|may|might|should|would|(?:plans?|prepares?|hopes?|aims?) to"
    r"|(?:is|are|was|were) (?:\w+ )?(?:expected|scheduled|poised|planning|preparing|slated|bracing"
    r"|braced|gearing|(?:due|set|likely|going|about) to|(?:due|set) (?:on|for))\b"
    r"|(?:is|are|was|were) to)\b"
)
_STATE = re.compile(r"\b(?:is|are)\b")
_RELATIVE_CLAUSE = re.compile(r"\b(?:that|which|who) \w+")
_ONLY_A_LANDMARK = re.compile(
    rf"\b(?:[Ss]ince|[Bb]etween|[Bb]efore|until) (?:{MONTH} \d|\d\d? {MONTH}|(?:last )?\w+day\b)"
    rf"|\b[Ff]rom (?:{MONTH} \d+|\d+ {MONTH}) (?:to|through)\b|\bso far\b"
)
_BARE_WEEKDAY = re.compile(
    r"(?<!last )(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day(?!,? (?:[A-Z\d]))"
)
_ASIDE = re.compile(r"\b(?:who|which|whose)\b[^,]*$|\bof $")
_BACKGROUND = _any_of(
    _ASIDE.pattern,
    r"(?<!said )\bthat\b|\b(?:when|after|since|before|following|is|are|has|have|had)\b",
    r"(?:\b(?:the|an?|his|her|its|their)|['’]s) $|\b(?:for|over|about) the\b[^,]*$",
)
_ON_A_DATE = re.compile(rf"\b[Oo]n (?:{MONTH} \d\d?|\d\d? {MONTH})\b")
_DAYS_THAT_A_WEEKDAY_REACHES = 4


def fault(text: str, traits: int, published: int, day: int) -> str | None:
    """The first thing wrong with showing the sentence under `day`, or None.

    >>> fault("The minister is expected to resign on Friday.", 0, published=5, day=5)
    'forecast'
    """
    unquoted = _QUOTED.sub('""', text)
    if traits & Trait.FRAGMENT or _is_unbalanced(text, unquoted):
        return "fragment"
    if text.count(" ") >= _MOST_WORDS:
        return "too long"
    if traits & Trait.RUN_ON or _BOILERPLATE.search(text):
        return "page furniture"
    if traits & Trait.LEANING_START or _LEANS.search(text):
        return "leans on the sentence before"
    if text[0] in "\"“'‘" or _OWN_VOICE.search(unquoted):
        return "a quotation or a writer's own voice"
    if published < day or _is_forecast(unquoted):
        return "forecast"
    if not (PAST_VERB.search(unquoted) or _STATE.search(unquoted) or is_chronology_line(text)):
        return "reads as a photo's caption"
    if misleads(text, published, day):
        return "relative date"
    if published > day + 1 and _ONLY_A_LANDMARK.search(text):
        return "tells of a later day"
    if published > day + _DAYS_THAT_A_WEEKDAY_REACHES and _BARE_WEEKDAY.search(text):
        return "its weekday may be another week's"
    return IN_PASSING if _names_it_in_passing(unquoted, published, day) else None


def is_dated_report(text: str) -> bool:
    """Whether its main clause says that something happened on a date that it spells out."""
    found = _ON_A_DATE.search(text)
    before = text[: found.start()] if found else ""
    return bool(found) and not (_BACKGROUND.search(before) or _AHEAD.search(before))


def _names_it_in_passing(text: str, published: int, day: int) -> bool:
    """A later article's news, with the day in a clause of background: "who won on May 2"."""
    if published <= day:
        return False
    named = date.fromordinal(day)
    weekday, month = named.ctime().split()[:2]
    found = re.search(
        rf"{month}\w*\.? 0?{named.day}(?!\d)|\b0?{named.day}\w* (?:of )?{month}|{weekday}\w*day",
        text,
    )
    before = text[: found.start()] if found else ""
    return bool((_BACKGROUND if published > day + 1 else _ASIDE).search(before))


def _is_unbalanced(text: str, unquoted: str) -> bool:
    stray_quote = re.search(r"[\"“”]", unquoted.replace('""', ""))
    return bool(stray_quote) or text.count("(") != text.count(")")


def _is_forecast(text: str) -> bool:
    """The main verb looks ahead. "Said it will" reports an announcement, and is no forecast."""
    ahead = _AHEAD.search(text)
    return ahead is not None and not PAST_VERB.search(
        _RELATIVE_CLAUSE.sub("", text[: ahead.start()])
    )
