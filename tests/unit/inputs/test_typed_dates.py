from datetime import date

import pytest
from babel.dates import format_date
from hypothesis import given, settings
from hypothesis import strategies as st
from inputs_helpers import days, read, write

from tlgraph.graph.model.errors import InputError
from tlgraph.loader.records.printed_dates import printed_date
from tlgraph.loader.records.typed_dates import day_in_name, parse_day, record_day


@pytest.mark.parametrize(
    "text",
    [
        "2011-02-11",
        " 2011/2/11 ",
        "2011–02–11",
        "2011-02-11T23:59:59-12:00",
        "2011-02-11T00:00:00.123+14:00",
        "2011-02-11 17:03:00",
        "20110211",
        "20110211T060000Z",
        "20110211060000",
        "Fri, 11 Feb 2011 23:30:00 -0800",
        "Fri Feb 11 23:30:00 +0000 2011",
        "11 February 2011",
        "Friday, February 11th, 2011",
        "February 11, 2011 at 9:20 p.m. EST",
        "11-Feb-11",
        "11FEB2011",
    ],
)
def test_a_day_is_read_as_written(text):
    assert parse_day(text) == date(2011, 2, 11)


@pytest.mark.parametrize(
    "text",
    [
        *("", "NaT", "today", "Friday", "10:30", "2011", "2011-02", "February 2011", "11 February"),
        *("Friday February 2011", "May", "May 5 10:30", "2011-04-0", "2011-02-30", "01/02/2011"),
        *("0001-01-01", "9999-12-31", "40585", "2011-02-111", "11/02", "2011-02-11 or so"),
    ],
)
def test_nothing_is_guessed(text):
    assert parse_day(text) is None


@pytest.mark.parametrize(
    "text", ["40585", "40585.75", "1297465200", "1297465200000", "20110211.0", "201102112300"]
)
def test_a_column_may_hold_numbers(text):
    assert record_day(text, None) == date(2011, 2, 11)


def test_a_stated_order_is_never_swapped():
    assert parse_day("01/02/2011", day_first=True) == date(2011, 2, 1)
    assert parse_day("01/02/99 10:30", day_first=False) == date(1999, 1, 2)
    assert parse_day("2011-02-01", day_first=True) == date(2011, 2, 1)
    assert parse_day("02/25/2011", day_first=True) is None


@given(
    st.dates(date(1800, 1, 1), date(2100, 12, 31)),
    st.sampled_from(
        ["%Y-%m-%d", "%Y%m%dT235959Z", "%d %B %Y", "%a, %d %b %Y 23:00 -0900", "%d.%m.%Y"]
    ),
)
def test_every_day_reads_back(day, pattern):
    assert parse_day(day.strftime(pattern), day_first=True) == day


@given(st.text() | st.lists(st.sampled_from([*"0129 -/:.T+²٣", "May", "2011", "e9"])).map("".join))
def test_any_text_is_a_plausible_day_or_none(text):
    day = record_day(text, None)
    assert day is None or 1800 <= day.year <= 2100


def test_dates_in_names():
    assert day_in_name("strike_2011_02_11_am.txt") == "2011-02-11"
    assert day_in_name("strike 11 Feb 2011.txt") == "11 Feb 2011"
    assert day_in_name("12345678.txt") is None


def table(tmp_path, *dates):
    return write(tmp_path / "a.csv", "date,title\n" + "".join(f"{day},Strike\n" for day in dates))


def test_one_late_row_settles_the_whole_column(tmp_path):
    assert days(read(table(tmp_path, "01/02/2011", "25/02/2011"))[0])[0] == "2011-02-01"
    assert days(read(table(tmp_path, "01/02/2011", "02/25/2011"))[0])[0] == "2011-01-02"


@pytest.mark.parametrize("others", [["03/04/2011"], ["25/02/2011", "02/25/2011"], ["31/02/2011"]])
def test_an_unsettled_column_stops(tmp_path, others):
    path = table(tmp_path, "01/02/2011", *others)
    with pytest.raises(InputError, match=r"a\.csv:2: 01/02/2011 .*day_first=True.*=False"):
        read(path)
    assert days(read(path, day_first=False)[0])[0] == "2011-01-02"


def test_single_article_files_settle_the_order_together(tmp_path):
    write(tmp_path / "01-02-2011" / "a.txt", "Crews walk out.")
    write(tmp_path / "25-02-2011" / "a.txt", "Boats sail.")
    assert days(read(tmp_path)[0]) == ["2011-02-01", "2011-02-25"]


@pytest.mark.parametrize(
    "text",
    [
        *("Montag, 14. März 2011", "14 mars 2011 à 23h30", "14 de marzo de 2011", "14 maart 2011"),
        *("segunda-feira, 14 de março de 2011", "Mo, 14 Mär 2011 23:30:00 +0100", "14 MARZO 2011"),
        *("14 марта 2011 г.", "2011. március 14.", "2011年3月14日", "14. maaliskuuta 2011"),
    ],
)
def test_month_names_in_other_languages(text):
    assert parse_day(text) == date(2011, 3, 14)


LANGUAGES = "de fr es it pt nl sv da pl cs ru uk tr el ro hu ca ar ja ko"


def test_a_name_for_two_months_is_settled_by_its_form():
    assert parse_day("14 listopada 2011").month == 11
    assert parse_day("14. listopada 2011.").month == 10


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.dates(date(1900, 1, 1), date(2099, 1, 1)),
    st.sampled_from(LANGUAGES.split()),
    st.sampled_from(["long", "full"]),
)
def test_dates_as_each_language_writes_them(day, language, length):
    assert printed_date(format_date(day, length, language)).day == day
