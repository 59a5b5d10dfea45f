"""A person or an organisation, and putting a person's full name into a sentence."""

import re
from typing import NamedTuple

from tlgraph.text.names.article import NameKind
from tlgraph.text.names.speech import is_quoted
from tlgraph.text.names.spelling import name_parts, sound
from tlgraph.text.names.words import KIN, PARTICLES, WIVES, WORDS

_COURTESIES = frozenset().union(*(words.courtesies for words in WORDS.values()))
_TITLES = frozenset().union(*(words.titles for words in WORDS.values()))
_OPENERS = """but and after when while as if although though before since on for to with in by last
    yesterday today monday tuesday wednesday thursday friday saturday sunday meanwhile"""
_ARTICLES = "the a an el la los le les il der die das dem den"
_THINGS = """administration government regime family campaign era camp brothers clan forces
    loyalists supporters"""
_LONGEST = 2000


class Named(NamedTuple):
    name: str
    """In full, without titles."""
    kind: NameKind
    aliases: tuple[str, ...] = ()
    """The other forms that mean this one, commonest first."""
    role: str | None = None
    """The description that the story gives most often."""


def with_full_name(text: str, person: Named) -> str:
    """The text with the full name in square brackets for its first bare surname, if that is safe.

    >>> berg = Named("Anna Berg", NameKind.PERSON, ("Berg",))
    >>> with_full_name("Ms Berg resigned.", berg), with_full_name("Berg Hall shut.", berg)
    ('[Anna Berg] resigned.', 'Berg Hall shut.')
    >>> with_full_name("Berg's Bakery shut.", berg), with_full_name("Berg saw her son.", berg)
    ("Berg's Bakery shut.", 'Berg saw her son.')
    """
    parts = person.name.split()
    if person.kind != NameKind.PERSON or len(parts) < 2 or len(text) > _LONGEST:
        return text
    if not KIN.isdisjoint(re.findall("[a-z]+", text)):
        return text  # a relative may bear the surname too
    forms = {parts[-1], *person.aliases} - {""}
    surnames = {form for form in forms if _is_surname(form, person)}
    is_given = parts[0] not in surnames and re.search(rf"\b{re.escape(parts[0])}\b", text)
    if is_given or any(form in text for form in {person.name, *forms} - surnames if " " in form):
        return text
    longest_first = "|".join(map(re.escape, sorted(surnames, key=len, reverse=True)))
    particles = "|".join(PARTICLES.intersection(part.lower() for part in parts)) or "(?!)"
    pattern = rf"(?<![\w@#-])(?:(?i:{particles}) |[AaEe]l-)?({longest_first or '(?!)'})"
    bare = list(re.finditer(rf"{pattern}(?![\w-]|['’][A-Z])", text))
    if len({name_parts(found[1])[-1] for found in bare}) > 1:
        return text  # two parts of the name stand apart, so one may be a relative
    for found in bare:
        before, after = text[: found.start()], text[found.end() :]
        if is_quoted(text, found.start()) or re.search(r"(?:^| )[‘'][^'’]*$|\[[^]]*$", before):
            continue
        word = before[:-1].rpartition(" ")[2] if before.endswith(" ") else ""
        plain = word.lower().rstrip(".")
        is_longer = (
            word[:1].isupper()
            and (word[-1].isalnum() or word[-1] == ".")
            and plain not in (*_TITLES, *_COURTESIES, *_OPENERS.split())
        )
        following = re.match(r"(?:['’]s(?= [A-Z]))?(?: ([\w&]+))?", after)
        noun = following and following[1]
        is_thing = noun and (not noun[0].islower() or noun in _THINGS.split())
        if is_longer or plain in WIVES or (plain in _ARTICLES.split() and plain != "a"):
            return text
        if not is_thing:
            kept = before[: -len(word) - 1] if plain in _COURTESIES else before
            return f"{kept}[{person.name}]{after}"
    return text


def _is_surname(form: str, person: Named) -> bool:
    """Whether it ends the name, or is the one part in use, as a family name that comes first is."""
    own, full = ([sound(part) for part in name_parts(name)] for name in (form, person.name))
    if not 0 < len(own) < len(full):
        return False
    in_use = next((alias for alias in person.aliases if " " not in alias), None)
    return own == full[-len(own) :] or (form == in_use and own[0] in full)
