"""Reading what someone typed in a search box."""

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from tlgraph.text.languages import language_of
from tlgraph.text.queries import parse_query
from tlgraph.text.terms import words_of_any_script

PIECES = ['"', "“", "”", " ", "-", "?", "the", "WHO", "ferry", "Été", "渡轮停", "1,200", "مصر"]


def parsed(typed, codes="en"):
    return parse_query(typed, [*map(language_of, codes.split())])


@pytest.mark.parametrize(
    ("typed", "codes", "counted", "phrases"),
    [
        ("What happened to the ferry's crew?", "en", "ferry crew", []),
        ("“to be” Hamlet", "en", "hamlet", [["to", "be"]]),
        ("who is he", "en", "", [["who"], ["is"], ["he"]]),
        ('an "unclosed quote', "en", "unclosed quote", []),
        ("¿Cuando se hundió el barco?", "en es", "hundió barco", []),
        ("war begins", "en de", "war begins", []),
        ('?! ""', "en", "", []),
    ],
)
def test_only_telling_words_count(typed, codes, counted, phrases):
    query = parsed(typed, codes)
    assert [word for word in query.words if word not in query.ignored] == counted.split()
    assert query.phrases == phrases


def test_a_stop_word_in_capitals_may_be_a_name():
    assert "who" in parsed("What did the WHO advise?").possible_names()
    assert "who" not in parsed("Who advised it?").possible_names()


@seed(0)
@settings(max_examples=200, deadline=None)
@given(st.text(max_size=30) | st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_words_leave_something_to_look_for(typed):
    query = parsed(typed, "en fr")
    assert bool({*query.words} - query.ignored or query.phrases) == bool(words_of_any_script(typed))
    assert all(query.phrases) and query.has_phrases_in(typed)
