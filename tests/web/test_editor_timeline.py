"""Working on a whole timeline in the web editor, and publishing it."""

import re
import zipfile

import pytest
from editor_fixtures import COUP, STORY, press, reword, shown_days, wait_until_saved
from playwright.sync_api import expect
from ranking_helpers import days, entry_on, load, photo, saved

from tlgraph import RankOptions, render


def test_the_title_and_the_introduction_are_typed_in_place(graph, page, name):
    reword(page.locator("h1"), "Egypt's <b>years</b>")
    page.locator(".intro").fill("One.")
    page.keyboard.press("Shift+Enter")
    page.keyboard.type("Two.")
    page.keyboard.press("Enter")
    wait_until_saved(page)
    timeline = graph.show(STORY, name)
    assert (timeline.title, timeline.intro) == ("Egypt's <b>years</b>", "One.\n\nTwo.")
    page.reload()
    assert page.locator(".intro").inner_text() == "One.\n\nTwo."


def test_length_range_and_focus_rank_again_around_an_edit(graph, page, name):
    reword(page.locator(f"#day-{COUP} h3"), "Mine")
    controls = {"Days": "6", "From": "2011-03-01", "To": "2012-12-31", "Focus": "trial, verdict"}
    for label, value in controls.items():
        page.locator("#ranking").get_by_label(label, exact=True).fill(value)
    press(page, "Rank again")
    expect(page.locator("#notes")).to_contain_text("added")
    timeline = graph.show(STORY, name)
    assert [*timeline.options.values()] == [6, *[*controls.values()][1:]]
    assert shown_days(page) == days(timeline)
    assert entry_on(timeline, COUP).headline.text == "Mine"
    expect(page.locator(".chart .mark:visible")).to_have_count(len(timeline.entries))


def test_a_backward_range_is_explained_in_the_pages_own_words(page):
    page.get_by_label("From", exact=True).fill("2013-01-01")
    page.get_by_label("To", exact=True).fill("2012-01-01")
    press(page, "Rank again")
    expect(page.locator(".notice.problem")).to_contain_text("“From” is after “To”")


def test_a_suggestion_a_result_and_a_day_of_ones_own_are_added(graph, page, name, panel):
    press(page, "Add or search")
    suggested = panel.locator("[data-fill] h4").first.inner_text()
    press(panel, "Add this day")
    expect(page.locator(".day h2", has_text=suggested)).to_have_count(1)
    expect(panel.locator("[data-fill] h4", has_text=suggested)).to_have_count(0)

    panel.get_by_role("searchbox").fill("port said")
    press(panel, "Search")
    found = panel.locator(".results li", has_text="Add as a new day").first
    words = found.locator(".quoted").inner_text()
    press(found, "Add as a new day")
    expect(page.locator("#days")).to_contain_text(words)

    panel.get_by_text("Write a day of your own").click()
    panel.get_by_label("Day", exact=True).fill("2014-01-02")
    panel.get_by_label("What happened").fill("A quiet day.")
    press(panel, "Add the day")
    expect(page.locator(".day")).to_have_count(7)
    assert shown_days(page) == days(graph.show(STORY, name))


def test_removed_entries_are_put_back_as_they_were(graph, name, page, coup, panel):
    graph.entry(STORY, "2011-05-05", name=name, text="A day of my own.")
    page.reload()
    reword(coup.locator("h3"), "Mine")
    own, before = page.locator("#day-2011-05-05"), graph.show(STORY, name).entries
    assert [one.get_by_role("button", name="Reset").count() for one in (own, coup)] == [0, 1]
    for entry in (coup, own):
        press(entry, "Remove")
    wait_until_saved(page)
    press(page, "Add or search")
    for day in ("3 Jul 2013", "5 May 2011"):
        press(panel, f"Put back {day}")
    expect(own).to_be_visible()
    assert graph.show(STORY, name).entries == before


def test_suggestions_lead_the_panel_until_there_is_a_search(page, panel):
    page.set_viewport_size({"width": 390, "height": 800})
    press(page, "Add or search")
    box, suggested = panel.get_by_role("searchbox"), panel.locator("[data-fill=suggestions] h4")
    own_day = panel.get_by_text("Write a day of your own")
    for part in (suggested.first, box, own_day):
        expect(part).to_be_in_viewport(ratio=1)
    assert suggested.first.bounding_box()["y"] < own_day.bounding_box()["y"]
    box.fill("Morsi")
    box.press("Enter")
    expect(panel.locator(".results h4").first).to_be_in_viewport()
    box.fill("")
    expect(suggested.first).to_be_in_viewport()
    own_day.click()
    expect(panel.get_by_label("What happened")).to_be_in_viewport()


def test_the_panel_searches_by_days_alone_and_owns_up_to_partial_matches(graph, page, panel):
    press(page, "Add or search")
    panel.get_by_text("By days, outlet or person").click()
    panel.get_by_label("To", exact=True).fill("2011-02-11")
    press(panel, "Search")
    [first] = graph.search(STORY, end="2011-02-11", limit=1)
    expect(panel.locator(".results li").first).to_contain_text(first.text)
    expect(panel.locator(".results")).not_to_contain_text("Nothing has all the words")
    panel.get_by_role("searchbox").fill("Mubarak zebra")
    press(panel, "Search")
    expect(panel.locator(".results")).to_contain_text("Nothing has all the words")


def test_one_form_ranks_with_all_that_it_shows(graph, name, page):
    form = page.locator("#ranking")
    for label, value in {"Days": "40", "From": "2011-02-01", "To": "2011-02-13"}.items():
        form.get_by_label(label, exact=True).fill(value)
    form.get_by_text("Outlets").click()
    form.get_by_label("Sample Daily").check()
    reword(page.locator("h1"), "Redraws the page")
    press(page, "Rank again")
    expect(form).to_contain_text("Outlets: 1 left out")
    expect(form.get_by_label("Days")).to_have_value("40")
    chosen = {"dates": 40, "without_sources": ["Sample Daily"]}
    assert graph.show(STORY, name).options == chosen | {"start": "2011-02-01", "end": "2011-02-13"}
    for label in ("From", "To"):
        form.get_by_label(label, exact=True).fill("")
    press(page, "Rank again")
    wait_until_saved(page)
    assert graph.show(STORY, name).options == chosen and len(shown_days(page)) > 25


def test_a_typed_focus_is_ranked_with_a_ticked_outlet(graph, name, page):
    form = page.locator("#ranking")
    form.get_by_label("Focus").fill("Morsi")
    form.get_by_text("Outlets").click()
    form.get_by_label("Sample Daily").check()
    press(page, "Rank again")
    expect(form).to_contain_text("Outlets: 1 left out")
    assert graph.show(STORY, name).options["focus"] == "Morsi"


def test_doubts_and_uncredited_photos_stand_out_until_seen_to(graph, tab, story, tmp_path):
    picture = saved(tmp_path, "pier.jpg", photo(1), "The pier burns.") | {"credit": None}
    load(graph, tmp_path, story, [{"date": "2021-06-16", "source": "Gazette", "images": [picture]}])
    [entry] = graph.rank(story).entries
    page = tab({"story": story})
    expect(page.locator(".doubts")).to_have_text(entry.doubts[0])
    press(page, "1 to check")
    expect(page.locator(".day")).to_be_focused()
    press(page, "Publish")
    expect(page.locator(".checks li")).to_contain_text(["no title", entry.doubts[0], "no credit"])
    press(page, "Approve")
    expect(page.locator(".checks li")).to_contain_text(["no title", "no words", "no credit"])
    expect(page.locator(".doubts, #next-doubt")).to_have_count(0)
    press(page, "Credit Gazette")
    expect(page.locator("figure .origin")).to_have_text("Picture from Gazette")


def test_the_editor_chooses_the_extras_that_readers_get(graph, page, name, panel):
    extras = page.locator("#days .item > details, #days .reports, .day-key")
    graph.rank(STORY, RankOptions(dates=7), name=name)
    page.reload()
    assert extras.count() > 7
    press(page, "Publish")
    for words in ("In context", "How many", "five biggest"):
        panel.get_by_label(words).uncheck()
        wait_until_saved(page)
    expect(extras).to_have_count(0)
    timeline = graph.rank(STORY, RankOptions(dates=7), name=name)
    assert timeline.hidden == ("context", "counts", "biggest")
    published = render(timeline, "html") + render(timeline, "markdown")
    assert not any(words in published for words in ("<details", "Reported in", "5 biggest"))


def test_a_slow_redraw_does_not_take_back_a_tick(graph, page, name, panel):
    press(page, "Publish")
    panel.get_by_label("In context").wait_for()
    held = []
    page.route(
        re.compile("/view/publish|/do/choose_extras"),
        lambda route: held.append(route) if len(held) < 3 else route.continue_(),
    )

    def request(number):
        while len(held) <= number:
            page.wait_for_timeout(20)
        return held[number]

    panel.get_by_label("In context").uncheck()
    request(0).continue_()
    outdated = request(1).fetch()
    panel.get_by_label("How many").uncheck()
    request(1).fulfill(response=outdated)
    page.wait_for_timeout(300)
    panel.get_by_label("five biggest").uncheck()
    with page.expect_response("**/view/publish?*"):
        request(2).continue_()
    wait_until_saved(page)
    page.unroute_all(behavior="wait")
    assert graph.show(STORY, name).hidden == ("context", "counts", "biggest")


def test_the_page_is_previewed_and_every_export_downloads(page, name, panel):
    title = 'Egypt "2011" <b>'
    reword(page.locator("h1"), title)
    press(page, "Publish")
    with page.expect_popup() as opened:
        panel.get_by_role("link", name="Preview").click()
    expect(opened.value.locator("h1")).to_have_text(title)
    expect(opened.value.locator("#filter")).to_be_visible()
    opened.value.close()
    snippet = panel.locator("#snippet").input_value()
    assert f'src="desk-{name}.html" title="Egypt &#34;2011&#34; &lt;b&gt;"' in snippet

    files = {}
    for link in panel.locator("a[href^='/download']:not([target])").all():
        with page.expect_download() as started:
            link.click()
        files[link.inner_text()] = started.value
    endings = [file.suggested_filename.rpartition(".")[2] for file in files.values()]
    assert endings == ["docx", "xlsx", "html", "docx", "zip", "csv", "zip", "json", "txt", "zip"]
    assert len({file.suggested_filename for file in files.values()}) == len(files)
    rows = files["Spreadsheet"].path().read_text("utf-8-sig")
    assert "Army ousts Morsi" in rows and "/pictures/" not in rows
    with zipfile.ZipFile(files["Markdown"].path()) as archive:
        assert any(member.endswith(".jpg") for member in archive.namelist())


@pytest.mark.parametrize("width", [375, 768])
def test_it_fits_a_small_dark_screen(tab, name, width):
    size = {"width": width, "height": 900}
    page = tab({"story": STORY, "name": name}, viewport=size, color_scheme="dark")
    press(page, "Publish")
    expect(page.locator("#snippet")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == width
    expect(page.locator("#panel")).to_have_css("background-color", "rgb(21, 23, 27)")


def test_what_is_cut_is_not_in_the_downloaded_page(graph, name, page, panel):
    graph.entry(STORY, "2011-02-11", name=name)
    page.reload()
    entry, words = page.locator("#day-2011-02-11"), "Vice President Omar Suleiman announced"
    headline = entry.locator("h3").inner_text()
    press(entry, "+ Sentence")
    press(panel.locator(".offers li", has_text=words), "Add")
    expect(entry.locator(".sentence")).to_have_count(2)
    press(entry.locator(".sentence").filter(has=page.locator(".text", has_text=words)), "Cut")
    press(entry.locator(".headline"), "Cut")
    wait_until_saved(page)
    press(page, "Publish")
    with page.expect_download() as started:
        panel.get_by_role("link", name="Download the page").click()
    published = started.value.path().read_text("utf-8")
    assert "In context" in published and words not in published and headline not in published
