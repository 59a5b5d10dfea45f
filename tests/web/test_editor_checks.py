"""People, figures and checks in the web editor, and what they add to the page."""

from editor_fixtures import press, reword, wait_until_saved
from ferry import RESIGNATION, SINKING, load_ferry
from playwright.sync_api import expect


def test_an_editor_checks_entries_and_uses_people_and_figures(graph, tab, story, tmp_path):
    load_ferry(graph, tmp_path, story)
    pins = [graph.search(story, words)[0].id for words in ("killing 140", "Marsh resigned")]
    graph.rank(story, pin=pins)
    page = tab({"story": story})
    panel, sinking, resignation = map(
        page.locator, ("#panel", f"#day-{SINKING}", f"#day-{RESIGNATION}")
    )
    reword(sinking.locator(".revision .text"), "The toll was <i>120</i>.")
    assert graph.show(story).entries[0].notes[0].text == "The toll was <i>120</i>."
    reword(resignation.locator(".sentence .text").first, "Helen Marsh resigns after 120 deaths.")
    expect(resignation.locator(".finding.unsupported")).to_contain_text("“120”")
    expect(resignation.locator(".sentence .origin").first).to_be_empty()

    press(page, "Figures")
    panel.locator("[data-panel=figure]").first.click()
    press(panel.locator("li", has_text="revises 140"), "Cite under 9 May 2022")
    expect(resignation.locator(".finding.unsupported")).to_have_count(0)

    press(page, "People")
    for name in ("Daniel Okafor", "Thomas Marsh"):
        panel.get_by_label(f"Choose {name}").check()
    panel.get_by_label("One name for those ticked").fill("<b>Dan</b> Marsh")
    press(panel, "Merge")
    press(panel, "<b>Dan</b> Marsh")
    expect(panel).to_contain_text("bow door")

    press(page, "Publish")
    expect(panel.locator(".checks")).to_contain_text("was later revised to 120")
    panel.get_by_label("A filter by person").check()
    expect(panel).to_contain_text("Helen Marsh (Transport Minister)")
    panel.get_by_label("A chart of a figure").select_option(index=1)
    wait_until_saved(page)
    page.goto(panel.get_by_role("link", name="Preview").evaluate("link => link.href"))
    expect(page.locator("#figure circle.revised")).to_have_count(1)
    page.get_by_label("Filter by person").select_option("Helen Marsh")
    expect(page.locator(".day:visible").last).to_have_id(f"day-{RESIGNATION}")
