"""The published page's chart and links, under a finger."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect
from timeline_builders import DAY, bunched, decade, edited, later, spread

PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True, "is_mobile": True}
BOXES = "all => all.map(one => one.getBoundingClientRect().toJSON())"
COVERED_MARKS = """marks => marks.filter(mark => {
    const {x, y, width, height} = mark.getBoundingClientRect();
    return [[0, 0], [-11, 0], [11, 0], [0, -11], [0, 11]].some(([dx, dy]) =>
        !mark.contains(document.elementFromPoint(x + width / 2 + dx, y + height / 2 + dy)));
}).map(mark => mark.dataset.day)"""


def test_a_tap_on_a_dot_opens_its_own_day(visit):
    page = visit(bunched(), **PHONE)
    marks = page.locator(".mark:visible")
    expect(marks).to_have_count(15)
    assert min(round(box["width"]) for box in marks.locator(".dot").evaluate_all(BOXES)) >= 12
    for day in ("2019-08-05", "2019-08-07"):
        page.locator(f'.mark:visible[data-day="{day}"]').tap()
        expect(page.locator(f"#day-{day} h2")).to_be_in_viewport()
        assert page.url.endswith(day)


@pytest.mark.parametrize(
    "shown", [bunched(), spread([later(n * 37 % 200) for n in range(70)])], ids=["15", "70"]
)
def test_no_dot_covers_another_at_any_width(visit, shown):
    page = visit(shown)
    for width in (320, 375, 623, 624, 768, 964, 1280):
        page.set_viewport_size({"width": width, "height": 900})
        expect(page.locator("svg.layout:visible")).to_have_count(1)
        assert page.locator(".mark:visible").evaluate_all(COVERED_MARKS) == []
    assert "The 5 biggest days" in page.locator(".legend").inner_text()


def test_links_and_controls_are_big_enough_for_a_finger(visit, tmp_path):
    page = visit(edited(tmp_path), **PHONE)
    page.locator("summary").first.tap()
    targets = page.locator(":is(.day a, summary, input):visible").evaluate_all(BOXES)
    assert len(targets) > 8
    assert min(box["height"] for box in targets) > 35


@pytest.mark.parametrize(
    ("shown", "expected"),
    [
        (decade(), {"14 Mar 2010", "2014", "2016", "21 Mar 2020"}),
        (spread([DAY, later(1)]), {"2 Mar 2020", "3 Mar 2020"}),
    ],
    ids=["ten years", "two days"],
)
def test_the_axis_is_labelled_without_overlaps(visit, shown, expected):
    page = visit(shown)
    for width in (320, 768, 1280):
        page.set_viewport_size({"width": width, "height": 900})
        labels = page.locator(".tick text:visible")
        assert expected <= set(labels.all_text_contents())
        assert all(a["right"] < b["left"] for a, b in pairwise(labels.evaluate_all(BOXES)))
    expect(page.locator(".break")).to_have_count(0)
