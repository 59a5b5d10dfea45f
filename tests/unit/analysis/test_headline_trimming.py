"""What is cut from a title. All the titles are model-written."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tlgraph.loader.analysis.headlines.trimming import trim_headline

NEWS = "Pit floods after a week of rain"


@pytest.mark.parametrize(
    ("suffix", "source"),
    [
        (" | Vale Bugle", "The Vale Bugle"),
        (" | The Vale Bugle", "valebugle.example"),
        (" - Vale Bugle", "Vale Bugle"),
        (" | Vale Bugle", None),
        (" | valebugle.org", None),
        (" | Vale mining bulletin board", "VMBB"),
        (" | Mining | UK news | Vale Bugle", "Vale Bugle"),
        (" | Coal and steel strike News", None),
        (" | Opinion - Vale Bugle", "Vale Bugle"),
        (" | Ida Quarrie", "Vale Bugle"),
    ],
)
def test_a_site_or_section_is_cut(suffix, source):
    assert trim_headline(NEWS + suffix, source) == NEWS


@pytest.mark.parametrize(
    "title",
    [
        f"{NEWS} | Foreman charged",
        f"{NEWS} | Foreman In Court",
        f"{NEWS} | Three dead",
        f"{NEWS} | 12 Missing",
        f"{NEWS} | Families wait for news",
        f"{NEWS} | Vale Bugle editor resigns",
        f"{NEWS} | What now?",
        f"{NEWS} - police",
        "Pit Floods After Rain | Owner Resigns",
        "Pit Floods After Rain | Rescue Effort",
        "PIT FLOODS | FOREMAN CHARGED",
        f"Opinion | {NEWS}",
    ],
)
def test_news_after_a_bar_is_kept(title):
    assert trim_headline(title, "Vale Bugle") == title
    assert trim_headline(f"{title} | Vale Bugle", "Vale Bugle") == title


def test_a_site_and_its_sections_are_cut_from_the_front():
    assert trim_headline(f"VALE NEWS | Business | {NEWS}", "Vale") == NEWS


@given(st.lists(st.text() | st.sampled_from(["News", "Vale", NEWS])).map(" | ".join), st.text())
def test_any_title_is_only_ever_shortened(title, source):
    assert len(trim_headline(title, source)) <= len(title)


@pytest.mark.parametrize("slug", ["UPDATE 2-", "RPT-WRAPUP 1-", "1st LD: ", "2nd LD Writethru: "])
def test_a_wires_slug_is_cut(slug):
    assert trim_headline(slug + NEWS, None) == NEWS
