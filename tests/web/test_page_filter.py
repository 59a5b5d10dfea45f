"""The published page's filter."""

import datetime as dt

from page_fixtures import ranks
from playwright.sync_api import expect
from timeline_builders import entry, sentence, timeline

DAYS = [
    ("2019-06-28", "2019-06-30", "A lamp burned in Łódź, Tromsø and the Straße.", "Sample Wire"),
    ("2019-07-01", None, "Carrie Lam’s office was closed.", "Harbour Post"),
    ("2019-07-14", None, "Police blamed 1 marcher for the café fire.", "Sample Wire"),
    ("2019-07-21", None, "Protesters recalled June 4 and July 1.", "Sample Wire"),
    ("2019-08-05", None, "香港機場BBC關閉 بالقاهرة", "Sample Wire"),
    ("2019-08-15", None, "Talks may resume at 5.", "Sample Wire"),
    ("2020-08-05", None, "Protests ended.", "Sample Wire"),
]
FOUND = {
    "dates": {
        **dict.fromkeys(["1 July", "July 1", "1st of july", "jul. 1", "2019-07-01"], (2,)),
        **dict.fromkeys(["August 5, 2019", "5 Aug 2019", "5/8/2019", "8/5/2019"], (5,)),
        **dict.fromkeys(["July", "July 2019", "2019-07"], (2, 3, 4)),
        **{"5 August": (5, 7), "2020": (7,), "29 June": (1,), "4 June": (4,), "2 July": ()},
        **{"5 August protests": (7,), "Sunday police": (3,)},
    },
    "words": {"Lam": (2,), "lam's": (2,), "blam": (3,), "protest": (4, 7), "1 marcher": (3,)},
    "letters": {"lodz": (1,), "TROMSO strasse": (1,), "CAFE": (3,), "café office": ()},
    "scripts": {"機場": (5,), "bbc": (5,), "قاهرة": (5,)},
    "outlets": {"harbour post": (2,), "March 2020": (), "context": ()},
    "signs": {"(fire.*": (3,), " ": (1, 2, 3, 4, 5, 6, 7)},
}


def story():
    day = dt.date.fromisoformat
    return timeline(
        *(
            entry(
                day(first), rank, until=last and day(last), sentences=(sentence(text, source=by),)
            )
            for rank, (first, last, text, by) in enumerate(DAYS, 1)
        )
    )


def test_the_filter_finds_what_a_reader_means(visit):
    page = visit(story())

    def found(query):
        page.get_by_role("searchbox").fill(query)
        return tuple(ranks(page))

    assert {kind: {query: found(query) for query in FOUND[kind]} for kind in FOUND} == FOUND


def test_matches_that_the_slider_hides_are_offered(visit):
    page = visit(story())
    page.get_by_role("slider").press("Home")
    expect(page.locator(".nothing:visible")).to_have_count(0)
    for query, shown in [("protest", [4]), ("talks", [])]:
        page.get_by_role("searchbox").fill(query)
        assert ranks(page) == shown
        expect(page.locator(".nothing:visible")).to_contain_text("The slider hides 1 matching day.")
    page.get_by_role("button", name="Show all matches").click()
    assert ranks(page) == [6]
    page.get_by_role("searchbox").fill("ferry")
    expect(page.locator(".nothing:visible")).to_contain_text("No days match.")
    page.get_by_role("button", name="Show all days").click()
    assert len(ranks(page)) == 7
