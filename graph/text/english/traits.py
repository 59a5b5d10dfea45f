"""Flag a sentence's tense, its voice and the kind of event that it tells.

Traits are found once, at load, and kept as one integer on each Sentence. They are signals for the
learnt models. The word lists are model-written.
"""

import re
from enum import IntFlag, auto
from functools import reduce
from operator import or_

import numpy as np

from tlgraph.graph.arrays import Flags, Ints
from tlgraph.graph.text.terms import words


class Trait(IntFlag):
    """Stored in Neo4j by value: add new members at the end."""

    FRAGMENT = auto()
    QUOTATION = auto()
    LEANING_START = auto()
    NUMBER = auto()
    PERSONAL = auto()
    PRONOUN = auto()
    FUTURE = auto()
    MODAL = auto()
    PRESENT = auto()
    PERFECT = auto()
    EARLIER = auto()
    SINCE = auto()
    SPEECH = auto()
    DEATH = auto()
    VIOLENCE = auto()
    LAW = auto()
    OFFICE = auto()
    DECISION = auto()
    BEGINNING = auto()
    MEETING = auto()
    PROTEST = auto()
    MILESTONE = auto()
    MARKETS = auto()
    RUN_ON = auto()
    """A scraper may have glued a headline or caption to it."""


EVENT = Trait.DEATH | Trait.VIOLENCE | Trait.LAW | Trait.OFFICE | Trait.DECISION | Trait.BEGINNING

_WORDS = {
    Trait.PERSONAL: "i me my we our you your",
    Trait.PRONOUN: "he she they him them",
    Trait.FUTURE: "will due expected scheduled tomorrow planned plans next upcoming",
    Trait.MODAL: "could might would should must if whether likely",
    Trait.PRESENT: "is are",
    Trait.PERFECT: "has have",
    Trait.EARLIER: "had ago earlier previously",
    Trait.SINCE: "since after following",
    Trait.SPEECH: "said says told added according reported",
    Trait.DEATH: "killed killing kills kill dead died dies death deaths toll massacre bodies",
    Trait.VIOLENCE: """attack attacks attacked bomb bombs bombing bomber explosion exploded blast
        strike strikes struck shot fired clashes wounded injured captured seized stormed""",
    Trait.LAW: """arrested arrest charged charges indicted trial convicted guilty sentenced
        acquitted verdict court judge jury pleaded bail jailed ruled ruling warrant""",
    Trait.OFFICE: """resigned resigns resignation quit stepped elected election sworn inaugurated
        appointed named ousted sacked replaced won wins victory referendum""",
    Trait.DECISION: """announced announces declared declares approved approves agreed agrees
        signed passed voted ordered imposed banned suspended adopted confirmed rejected vetoed""",
    Trait.BEGINNING: "began begins begun started launched launches opened unveiled erupted ended",
    Trait.MEETING: "met meets meeting visit visited arrived talks summit speech",
    Trait.PROTEST: "protest protests protesters demonstrators demonstrations rally uprising",
    Trait.MILESTONE: """first biggest largest worst deadliest bloodiest record historic
        unprecedented landmark dramatic anniversary""",
    Trait.MARKETS: "shares stock stocks index percent billion bn",
}
_TRAIT_OF_WORD = {word: int(trait) for trait, text in _WORDS.items() for word in text.split()}
_LEANING_WORDS = """he she they it his her their its but and or so yet also however meanwhile then
    this that these those such still instead nevertheless nonetheless moreover furthermore
    both neither others other another here now later earlier separately elsewhere"""
LEANING_WORDS = frozenset(_LEANING_WORDS.split())
_ENDING = re.compile(r"[.!][\"”’')]*$")
_DIGIT = re.compile(r"\d")
_FEWEST_WORDS = 6


def traits_of(sentence: str) -> int:
    """
    >>> Trait(traits_of("But he resigned."))
    <Trait.FRAGMENT|LEANING_START|PRONOUN|OFFICE: 65573>
    """
    tokens = words(sentence)
    found = reduce(or_, filter(None, map(_TRAIT_OF_WORD.get, tokens)), 0)
    if len(tokens) < _FEWEST_WORDS or sentence[0].islower() or not _ENDING.search(sentence[-5:]):
        found |= Trait.FRAGMENT.value
    if '"' in sentence or "“" in sentence or "”" in sentence:
        found |= Trait.QUOTATION.value
    if tokens and tokens[0] in LEANING_WORDS:
        found |= Trait.LEANING_START.value
    if _DIGIT.search(sentence):
        found |= Trait.NUMBER.value
    return found


def has(bits: Ints, wanted: IntFlag) -> Flags:
    """Which of the bit sets hold any of the wanted flags."""
    return (bits & wanted.value).astype(np.bool_)
