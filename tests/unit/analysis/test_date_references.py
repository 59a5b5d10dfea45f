"""Date expressions. All the sentences are model-written."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tlgraph.graph.model.story import Wording
from tlgraph.loader.analysis.dates.references import find_references

WEDNESDAY = date(2019, 7, 31)


def days(sentence, published=WEDNESDAY):
    return " ".join(str(reference.day) for reference in find_references(sentence, published))


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("The ferry sank on Wednesday.", "2019-07-31"),
        ("The ferry sank on Thursday.", "2019-07-25"),
        ("The inquiry will open on Thursday.", "2019-08-01"),
        ("The inquiry will be opened on Thursday.", "2019-08-01"),
        ("She said on Monday that it will open on Friday.", "2019-07-29 2019-08-02"),
        ("On Friday the court is due to rule.", "2019-08-02"),
        ("The case was adjourned until Monday.", "2019-08-05"),
        ("The fire burned until Monday.", "2019-07-29"),
        ("Shops closed ahead of Saturday's march.", "2019-08-03"),
        ("Police will review Saturday's clashes.", "2019-07-27"),
        ("It shut last Wednesday and opens next Wednesday.", "2019-07-24 2019-08-07"),
        ("Traders worried about trouble this Saturday.", "2019-08-03"),
        ("The envoy is due in the capital on Friday.", "2019-08-02"),
        ("Drivers threatened to strike on Friday.", "2019-08-02"),
        ("Two who could not attend on Monday sent letters.", "2019-07-29"),
        ("He was bailed until his next hearing on October 2.", "2019-10-02"),
        ("They arrived on Thursday and will stay.", "2019-07-25"),
        ("It ran from March third to the twenty-first of May.", "2019-03-03 2019-05-21"),
        ("The dam broke on New Year's Day.", "2019-01-01"),
        ("He quit on Christmas Eve, 2016.", "2016-12-24"),
        ("Theresa May first spoke about the June second-quarter results.", ""),
        ("The offer, made in haste, expires on Friday.", "2019-08-02"),
        ("It shut on Monday last week.", "2019-07-22"),
        ("Crowds gather on Friday, July 26.", "2019-07-26"),
        ("Crowds gather on Friday 26 July 2019.", "2019-07-26"),
        ("Crowds gather on Thursday, July 26.", "2018-07-26"),
        ("A man waves a flag on October 13.", "2019-10-13"),
        ("The strike began on October 13.", "2018-10-13"),
        ("Voting will start on Jan. 9.", "2020-01-09"),
        ("It began on the 25th of January.", "2019-01-25"),
        ("They will honour the December 25 revolution.", "2018-12-25"),
        ("It was built after the Sept. 11 attacks.", "2001-09-11"),
        ("He quit on May 2 last year.", "2018-05-02"),
        ("On Feb. 3 , 2015 , it closed .", "2015-02-03"),
        ("On 5 May 20 soldiers left.", "2019-05-05"),
        ("Polls ran on June 16-17 and 3 to 5 July.", "2019-06-16 2019-06-17 2019-07-03 2019-07-05"),
        ("It ran from June 30 to 2 July.", "2019-06-30 2019-07-02"),
        ("It ran from June 3 to 12 July.", "2019-06-03 2019-07-12"),
        (
            "Notices are dated 19-Nov-12, 2019-07-04 and 07/08/2019.",
            "2012-11-19 2019-07-04 2019-08-07",
        ),
        ("It rained last night, and may tomorrow.", "2019-07-30 2019-08-01"),
        ("Today's vote was called three days ago.", "2019-07-31 2019-07-28"),
        ("It fell the day before yesterday.", "2019-07-29"),
        ("It began twenty-one days ago.", ""),
        ("They may march 20 miles in March 2020.", ""),
        ("In May 300 people left, and in June 12,000.", ""),
        ("The Sunday Times and USA Today publish every Friday.", ""),
        ("See https://example.org/2019/07/04/today for more.", ""),
        ("It is dated February 30, 2019, or 2019-13-01.", ""),
    ],
)
def test_days(sentence, expected):
    assert days(sentence) == expected


def test_kinds_come_in_text_order():
    found = find_references("Yesterday it said Monday's fire began on July 20.", WEDNESDAY)
    assert [kind for _, kind in found] == [Wording.RELATIVE, Wording.WEEKDAY, Wording.EXPLICIT]


def test_a_leap_day_is_found_in_its_own_year():
    assert days("It opened on Feb. 29.", date(2021, 1, 10)) == "2020-02-29"


WORDS = ["Feb.", "29", "31", "0", "-", "May", "last", "next", "year", "Friday", "tomorrow", "will"]
WORDS += ["yesterday", "99 days ago", "1/1/00", "ſix days ago", "٣"]


@given(
    st.text() | st.lists(st.sampled_from(WORDS)).map(" ".join),
    st.sampled_from([date.min, date.max]) | st.dates(),
)
def test_nothing_raises(sentence, published):
    find_references(sentence, published)


@given(st.dates(date(1000, 1, 1), date(2999, 12, 31)), st.dates())
def test_a_full_date_needs_no_publication_day(day, published):
    for written in (f"{day:%A, %B} {day.day}, {day.year}", f"{day.day} {day:%b %Y}", str(day)):
        assert find_references(f"It was {written}.", published) == [(day, Wording.EXPLICIT)]
