"""Numbers in digits and in words."""

import math

import pytest
from babel.numbers import format_decimal
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from tlgraph.text.languages import MODULES, language_of
from tlgraph.text.numbers import find_numbers


def found(text, code="en"):
    return [(text[start:end], value) for start, end, value in find_numbers(text, language_of(code))]


@pytest.mark.parametrize(
    ("code", "words", "value"),
    [
        ("en", "1,400", 1400),
        ("en", "Twelve", 12),
        ("en", "two dozen", 24),
        ("en", "twenty-five", 25),
        ("en", "two hundred and ten", 210),
        ("en", "one thousand two hundred", 1200),
        ("en", "1.2 million", 1_200_000),
        ("en", "a million", 1_000_000),
        ("en", "half a million", 500_000),
        ("en", "one and a half million", 1_500_000),
        ("en", "3bn", 3e9),
        ("en", "5k", 5000),
        ("es", "1.400", 1400),
        ("es", "treinta y dos", 32),
        ("de", "2,5 Millionen", 2_500_000),
        ("fr", "60 000", 60_000),
        ("fr", "5.000", 5000),
        ("it", "5mila", 5000),
        ("ru", "1 400", 1400),
        ("xx", "1,400", 1400),
    ],
)
def test_a_span_covers_the_number_and_its_scale(code, words, value):
    assert found(f"İ: {words} x.", code) == [(words, value)]


def test_what_is_not_a_number_or_not_one():
    assert found("Someone often caught H1N1, as did thousands.") == []
    assert found("millones de personas", "es") == []
    assert found("In 2011 300 left") == [("2011", 2011), ("300", 300)]
    assert found("A 5m wall cost $5m") == [("5", 5), ("5m", 5e6)]


@seed(1)
@settings(max_examples=100, deadline=None, database=None)
@given(st.integers(0, 10**14), st.sampled_from(sorted(MODULES)))
def test_a_language_reads_its_own_format(number, code):
    words = format_decimal(number, locale=code)
    assert found(f"({words})", code) == [(words, number)]


@pytest.mark.parametrize("piece", ["9", "1,", "1,000", "9.", "million ", "twenty-", "٣", "² "])
def test_huge_input_gives_finite_numbers_in_order(piece):
    spans = find_numbers(piece * 20_000, language_of("en"))
    assert all(math.isfinite(span.value) and span.start < span.end for span in spans)
    assert spans == sorted(spans)
