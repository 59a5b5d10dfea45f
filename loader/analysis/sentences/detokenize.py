"""Restore text that a tokeniser spaced out, so that it reads as it was printed.

Research corpora come in two styles, both with one sentence a line: Penn Treebank
(``-LRB-``, ``wo n't``, backtick quotes) and spaCy (``real - life``, ``" quoted "``).
"""

import re
from functools import lru_cache

_SAMPLE_CHARS = 3000
# A loose semicolon is no sign: French prints it so.
_TOKENIZED_MARK = re.compile(r"-[LR]RB-|`` | (?:,|n't|['’]s) | \.(?= ?$| [A-Z\"'])", re.M)
_TOKENIZED_CUE = re.compile(r" (?:[,.]|n't|['’]s )")  # far quicker to seek
_PRINTED_MARK = re.compile(r"[a-z](?:[,;] |n['’]t|['’]s )|[a-z]{4}\.(?:\s|$)")
_DOTTED_ELLIPSIS = ". . ."
_TREEBANK_MARK = re.compile(r"-[LR]RB-|`|\\/")
_INTACT_HYPHEN = re.compile(r"-(?<=[a-z]{2}-)[a-z]{2}")

_TREEBANK_ESCAPES = {
    "-LRB-": "(",
    "-RRB-": ")",
    "-LSB-": "[",
    "-RSB-": "]",
    "-LCB-": "{",
    "-RCB-": "}",
    "\\/": "/",
    "\\*": "*",
    "`` ": '"',
    "``": '"',
    " ''": '"',
    "\n''": '"\n',
    "` ": "'",
    " ' ": "' ",
    " '\n": "'\n",
}
# The Treebank tokeniser writes the pound sign as #, and a garbled bullet as "cents".
_BULLETED_LINE = re.compile(r"^cents .*", re.M)
_BULLET = re.compile(r"(?<!\d )\bcents (?=[A-Z`])")
_POUNDS = re.compile(r"# (?=\d)")
_AMOUNT = re.compile(r"([$£€]) (\d[\d.,]*)(?: (bn|m|tn)\b)?")
_SPACE_BEFORE = re.compile(
    r" (?=[,;:?!%)\]}”]|\.(?![.\w])|n['’]t\b|['’](?:[sdm]|re|ve|ll|S)\b|’(?!\w))"
)
# A sentence that ends in an abbreviation is given a second full stop.
_DOUBLED_STOP = re.compile(r" \.(?<=[A-Za-z]\. \.)(?=[\"']?\n)")
_SPACE_AFTER = re.compile(r"([(\[{“‘]) ")
_SPLIT_WORD = re.compile(r" (?:(?<=\bgon )|(?<=\bwan ))(?=na\b)")

# UTF-8 that was read as Windows-1252 and then tokenised, which no decoder can undo alone.
_GARBLED = re.compile(r"â\s?€\s?(\S)|([ÃÂ])(\s?)([^\x00-\x7f])(\s(?=[a-z]))?")
_GARBLED_PUNCTUATION = dict(zip("™˜œ\ufffd\x9d“”¦¢", "’‘“””–—…•", strict=True))
_LOOSE_APOSTROPHE = re.compile(r"’\s(?=(?:[sdmt]|re|ve|ll)\b)")
_SHORT_WORD = re.compile(r"(?:and|the|was|has|had|said|who|for|in|of|on|to|is|at|with)\b")

_LOOSE_QUOTE = re.compile(r"""(["'])(?<!\S.)(?!\S)""")
_NOT_A_PLURAL = re.compile(r"\b(?:as|was|has|is|his|this|its|says|calls|means) $")
_SPEAKER = re.compile(r" (?:\w+ ){0,2}(?:said|says|added|adds|told|asked|asks|wrote)\b")
_LOOSE_HYPHEN = re.compile(r" - (?<=\w - )(?=\w)")
_PREFIX = re.compile(
    r"\b(?:al|el|anti|pro|ex|non|mid|pre|post|co|re|vice|self|then|ultra|neo|all)$", re.I
)
_AFTER_A_DASH = re.compile(
    r"(?:an?|the|and|but|or|if|as|is|are|was|were|has|have|had|will|would|could|which|who|whose"
    r"|when|where|while|what|that|this|it|its|he|she|they|we|you|his|her|their|not|with|from|for"
    r"|to|of|at|so|even|just|only|including|such|though|although|because|despite|after|before"
    r"|perhaps|especially|particularly|some|one|many|most|there|something|about|said|says"
    r"|(?:in|on|by|like|all) (?:an?|the|of|fact|contrast|"
    r"which|this|his|her|its|their))\b(?! - \w)"
)


@lru_cache(1)  # two steps in a row ask it of each article
def is_tokenized(text: str) -> bool:
    """Whether punctuation stands apart from its words more often than not."""
    sample = text[:_SAMPLE_CHARS].replace(_DOTTED_ELLIPSIS, "…")
    if not _TOKENIZED_CUE.search(sample) and "RB-" not in sample and "`` " not in sample:
        return False
    apart = len(_TOKENIZED_MARK.findall(sample))
    return apart > 0 and apart > len(_PRINTED_MARK.findall(sample))


def is_treebank(text: str) -> bool:
    """Whether tokenised text is in Treebank style, which unlike spaCy's leaves hyphens alone."""
    return bool(_TREEBANK_MARK.search(text) or _INTACT_HYPHEN.search(text))


def detokenize(text: str) -> str:
    """Close up tokenised text. Its lines stay lines.

    >>> detokenize("`` It wo n't cost $ 5 , '' she said -LRB- twice -RRB- .")
    '"It won\\'t cost $5," she said (twice).'
    """
    text = "\n".join(" ".join(line.split()) for line in text.splitlines()) + "\n"
    if "â" in text or "Ã" in text or "Â" in text:
        text = text.replace("â‚¬", "€")
        text = _LOOSE_APOSTROPHE.sub("’", _GARBLED.sub(_ungarble, text))
    if is_treebank(text):
        text = _POUNDS.sub("£ ", _attach_quotes(text) if '"' in text else text)
        text = _BULLETED_LINE.sub(lambda line: _BULLET.sub("* ", line[0]), text)
        for escape, printed in _TREEBANK_ESCAPES.items():
            text = text.replace(escape, printed)
    else:
        text = _attach_quotes(_LOOSE_HYPHEN.sub(_hyphen_or_dash, text)).replace(" / ", "/")
    if "n na" in text:
        text = _SPLIT_WORD.sub("", text)
    text = _AMOUNT.sub(r"\1\2\3", text)
    text = _DOUBLED_STOP.sub("", text)
    return _SPACE_AFTER.sub(r"\1", _SPACE_BEFORE.sub("", text)).strip()


def _ungarble(match: re.Match[str]) -> str:
    mark, lead, gap, trail, space = match.groups()
    if mark:
        return _GARBLED_PUNCTUATION.get(mark, match[0])
    letter = (lead + trail).encode("cp1252", "replace").decode("utf-8", "replace")
    if len(letter) > 1:
        return match[0]
    inside_word = gap and letter.isalpha() and not _SHORT_WORD.match(match.string, match.end())
    return letter if inside_word else letter + (space or "")


def _hyphen_or_dash(match: re.Match[str]) -> str:
    text, start, end = match.string, match.start(), match.end()
    before = text[max(0, start - 20) : start]
    word = before.split()[-1]
    if _PREFIX.search(before):
        return "-"
    # As in "state - of - the - art".
    mid_compound = before.endswith((f" - of - {word}", " - to", " - of", " - in", " - and"))
    if _AFTER_A_DASH.match(text, end) and not mid_compound:
        return " - "
    return " - " if word.islower() and text[end].isupper() else "-"


def _attach_quotes(text: str) -> str:
    """Attach each free-standing straight quote to the words that it opens or closes."""
    is_open = {'"': False, "'": False}
    pieces, done = [], 0
    for match in _LOOSE_QUOTE.finditer(text):
        mark, at = match[1], match.start()
        before, after = text[max(0, at - 12) : at], text[at + 1 : at + 30]
        between = text[done:at]
        if "\n" in between:
            is_open["'"] = False
        is_open[mark] = _opens(mark, before, after, is_open[mark])
        if not is_open[mark]:
            pieces.append(between.rstrip() + mark)
            done = at + 1
        else:
            # An opening quote stranded at the end of a line belongs to the next one.
            pieces.append(between + ("\n" if after[0] == "\n" else "") + mark)
            done = at + 2
    return "".join(pieces) + text[done:]


def _opens(mark: str, before: str, after: str, already_open: bool) -> bool:
    if len(after) < 2 or after[1] in ",.;:)?":
        return False
    if not before or before.endswith((": ", "( ")):
        return True
    if before.endswith("\n"):
        # A quotation of several paragraphs opens each of them and closes only the last.
        return not already_open or (after[0] == " " and not after[1].islower())
    if mark == "'" and before.endswith("s ") and not _NOT_A_PLURAL.search(before):
        return False
    if before.endswith((", ", "? ", "! ")) and _SPEAKER.match(after):
        return False
    return not already_open
