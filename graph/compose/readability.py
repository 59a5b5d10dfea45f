"""Why a sentence could not stand alone under a date. The word lists are model-written."""

import re

from tlgraph.graph.compose.wording import misleads
from tlgraph.graph.traits import Trait

_MOST_WORDS = 60
_ANAPHORS = (
    "move|decision|announcement|comments?|remarks?|statement|news|incident|development|findings|"
    "figures?|pair|two|three|latter|former(?=,)|man|men|woman|group|company|firm|measures?|"
    "proposals?|warning|claims?|allegations?|revelations?|disclosures?|comment|latest|same|other|"
    "only|second|third|last|rest|ruling(?= (?:came|comes|was|is|means))|case|letter|source|"
    "officials?(?= (?:said|spoke|added))|spokes(?:wo)?man(?= (?:said|added))|deal|results?|talks|"
    "visit"
)
_LEANS = re.compile(
    rf"^The (?:{_ANAPHORS})\b(?! (?:of|by|to|that|who|between|against)\b)"
    r"|^(?:In (?:addition|response|contrast|any case|other|another|the meantime)|As a result|Asked"
    r"|For (?:example|instance|now)|At (?:the same time|that|this|one point)|Of course|Indeed|Not"
    r"|Since then|By (?:then|contrast)|On the other|Among (?:them|those)|Even so|Despite (?:th|it))"
    r"|^(?:[^,]{0,40}, |(?:On|By) \w+day |Yesterday |Today |Last night |When |As |After |If )"
    r"(?:however|though|meanwhile|too|he|she|they|his|her|their|it)\b"
    r"|[\"”] (?:he|she|they) \w+|, (?:he|she|they) (?:said|says|added|told)|, however,|, meanwhile,"
    r"|^\S+ (?:\S+ ){0,2}also\b"
)
_FURNITURE = re.compile(
    r"https?:|www\.|\.com\b|[@|#©»•]|\bRETWEET\b|\((?:Reuters|AP|AFP|CNN|Xinhua)\)"
    r"|^By [A-Z]\w+ [A-Z]"
    r"|\b[A-Z]{3,} [A-Z]{3,} [A-Z]{3,}|\b\d\d?[:.]\d\d ?(?:[ap]m|GMT|BST)?:|^\W*\d+[.:)] |^[(\[-]"
    r"|\b(?:Photograph|Photo|Credit|Video|Related|Updated|Timeline|Factbox)\b ?[:/]|\.\.\.$|…$"
    r"|(?i:\b(?:click here|read more|sign up|subscribe|follow us|live (?:blog|coverage|updates)"
    r"|file (?:photo|picture)|pictured|contributed to this|this (?:article|story|blog|photo)"
    r"|all rights reserved|reporting by)\b|\((?:left|right|centre|center|above|[LRC])\))"
)
_QUOTED = re.compile(r"[\"“][^\"“”]*[\"”]")
_OWN_VOICE = re.compile(r"\b(?:I|[Ww]e|[Oo]ur|[Yy]ou|[Yy]our|[Mm]y|me)\b(?!-)")
_AHEAD = re.compile(
    r"\b(?:will|won't|could|may|might|should|would|(?:plans?|prepares?|hopes?|aims?) to"
    r"|(?:is|are|was|were) (?:\w+ )?(?:expected|due|set|scheduled|likely|poised|planning|preparing"
    r"|going|slated|about|bracing|braced|gearing)\b|(?:is|are) to)\b"
)
_HAPPENED = re.compile(
    r"\b(?:[a-z]{3,}ed|said|says|told|was|were|has|have|had|took|won|began|met|left|fell|rose|came"
    r"|made|held|gave|went|became|struck|hit|shot|fled|sent|set|broke|led|lost|quit|found|spoke)\b"
)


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
    if _FURNITURE.search(text):
        return "page furniture"
    if traits & Trait.LEANING_START or _LEANS.search(text):
        return "leans on the sentence before"
    if text[0] in "\"“'‘" or _OWN_VOICE.search(unquoted):
        return "a quotation or a writer's own voice"
    if published < day or _is_forecast(unquoted):
        return "forecast"
    if misleads(text, published, day):
        return "relative date"
    return None


def _is_unbalanced(text: str, unquoted: str) -> bool:
    stray_quote = re.search(r"[\"“”]", unquoted.replace('""', ""))
    return bool(stray_quote) or text.count("(") != text.count(")")


def _is_forecast(text: str) -> bool:
    """The main verb looks ahead. "Said it will" reports an announcement, and is no forecast."""
    ahead = _AHEAD.search(text)
    return ahead is not None and not _HAPPENED.search(text, 0, ahead.start())
