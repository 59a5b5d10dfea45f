"""Whether a story is in English, the one language whose dates and headlines tlgraph reads."""

import re
from collections.abc import Sequence

_SAMPLE_TEXTS = 200
_SAMPLE_CHARS = 1000
_WORD = re.compile(r"[^\W\d_]+")
_ENGLISH = re.compile(
    r"the|of|and|to|in|on|for|with|as|at|by|from|is|are|was|were|be|been|has|have|had|will|it|its"
    r"|that|this|he|she|they|his|their|not|but|after|over|amid|says?|said|who|what|why|how|new|up"
    r"|out|into|about|against|more"
)
# Headlines drop most function words, so English is told as much by the lack of other languages'.
_FOREIGN = re.compile(
    r"de|la|le|les|des|du|et|un|une|el|los|las|del|y|en|que|por|para|con|se|il|di|che|della|e|da"
    r"|em|não|der|die|das|und|mit|von|für|im|ist|den|dem|auf|ein|eine|nach|bei|zu|het|een|van|op|och|att|på|og|til|av|w|z|na|się"
    r"|je|ve|bir|için|dan|yang|ja|és|az|și|în|ng|ya"
)
_TOO_FEW_WORDS = 30
_LEAST_ENGLISH_SHARE = 0.05


def is_english(texts: Sequence[str]) -> bool:
    """Judge from an even sample. A few words in Latin letters get the benefit of the doubt."""
    sample = texts[:: max(1, len(texts) // _SAMPLE_TEXTS)]
    words = [word for text in sample for word in _WORD.findall(text[:_SAMPLE_CHARS].lower())]
    english = sum(1 for word in words if _ENGLISH.fullmatch(word))
    foreign = sum(1 for word in words if _FOREIGN.fullmatch(word))
    if 2 * sum(word.isascii() for word in words) < len(words):
        return False
    if len(words) < _TOO_FEW_WORDS:
        return foreign <= english + 1
    return english >= 2 * foreign and english >= _LEAST_ENGLISH_SHARE * len(words)
