"""Read what someone typed in a search box: words, quoted phrases, or a question."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from tlgraph.text.language import Language
from tlgraph.text.plain_words import plain
from tlgraph.text.terms import is_unspaced, words_of_any_script

_PART = re.compile(r'["“”„«»]([^"“”„«»]+)["“”„«»]|([^\s"“”„«»]+)')
_LONGEST_NAME = 8


@dataclass(frozen=True)
class Query:
    words: Sequence[str] = ()
    """Those outside quotes, in order and in lower case."""
    ignored: frozenset[str] = frozenset()
    """The question and stop words among them."""
    initials: frozenset[str] = frozenset()
    """Those in capitals. "WHO" may be a name, where "who" is not."""
    phrases: Sequence[Sequence[str]] = ()
    is_question: bool = False

    def possible_names(self) -> dict[str, Sequence[str]]:
        """Each run of words that could be a name, with its words."""
        runs = (
            self.words[start : start + length]
            for start in range(len(self.words))
            for length in range(1, _LONGEST_NAME + 1)
        )
        return {" ".join(run): run for run in runs if {*run} - (self.ignored - self.initials)}

    def has_phrases_in(self, text: str) -> bool:
        """Whether the text holds every phrase. A phrase's last word may go on."""
        own = _spaced(words_of_any_script(text)) if self.phrases else ""
        return all(_spaced(one)[is_unspaced(one[0][0]) :] in own for one in self.phrases)


def parse_query(typed: str, languages: Sequence[Language]) -> Query:
    """`languages` are the story's, the commonest first.

    >>> query = parse_query('When did the "Wild Boars" vanish?', [Language("en")])
    >>> [word for word in query.words if word not in query.ignored], query.phrases
    (['vanish'], [['wild', 'boars']])
    """
    parts = _PART.findall(typed)
    phrases = [found for quoted, _ in parts if (found := words_of_any_script(quoted))]
    loose = {part: found for _, part in parts if (found := words_of_any_script(part))}
    words = words_of_any_script(" ".join(part for _, part in parts))
    main, *others = ({word for word in words if one.is_filler(word)} for one in languages)
    # One word is too little to change the language by: "die" and "war" are fillers in German.
    ignored = max([main, *(one for one in others if len(one) > len(main) + 1)], key=len)
    if not phrases and ignored.issuperset(words):
        return Query(phrases=list(loose.values()))
    initials = (word for part in loose if part.isupper() for word in loose[part])
    capitals = frozenset(() if typed.isupper() else initials)
    return Query(words, frozenset(ignored), capitals, phrases, bool({*typed} & {*"?¿؟？"}))


def _spaced(words: Sequence[str]) -> str:
    joined = " " + " ".join(words)
    return joined if joined.isascii() else plain(joined)
