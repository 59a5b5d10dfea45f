"""An assistant's proposals, and private desk notes, in the web editor."""

from editor_fixtures import COUP, ELECTION, PROTESTS, STORY, press, shown_days, wait_until_saved
from playwright.sync_api import expect
from ranking_helpers import entry_on


def test_proposals_are_read_and_settled_one_at_a_time(graph, page, name, panel, stored):
    timeline = graph.show(STORY, name)
    for day in (PROTESTS, COUP):
        [sentence, *_] = entry_on(timeline, day).sentences
        text = f"<i>Not</i> {sentence.text}"
        graph.propose(STORY, day, text, [sentence.id], name=name, reason="<b>Clearer</b>")
    graph.propose(STORY, ELECTION, remove=True, reason="Minor", name=name)
    page.reload()
    press(page, "Review 3 proposals")
    proposals = panel.locator(".proposals > li")
    expect(proposals.first).to_be_focused()
    expect(proposals.first.locator("ins")).to_have_text("<i>Not</i>")
    expect(proposals.first).to_contain_text("<b>Clearer</b>")
    expect(proposals.first.locator(".was")).to_contain_text("Read the article")

    page.keyboard.down("a")
    expect(proposals).to_have_count(2)
    expect(proposals.first).to_be_focused()
    page.keyboard.down("a")  # still held
    page.keyboard.up("a")
    page.keyboard.press("j")
    page.keyboard.press("d")
    expect(proposals).to_have_count(1)
    assert stored(PROTESTS).sentences[0].text.startswith("<i>Not</i>")
    assert stored(COUP) == entry_on(timeline, COUP) and ELECTION in shown_days(page)
    expect(page.locator(f"#day-{PROTESTS}")).to_contain_text("An assistant’s words")
    press(panel, "Accept")
    expect(panel).to_contain_text("nothing left to review")
    assert stored(ELECTION) is None


def test_desk_notes_show_in_the_editor_and_not_on_the_page(page, coup, panel):
    press(coup, "Desk notes")
    panel.get_by_label("Your notes").fill("Ask <b>Cairo</b>\nabout the hour")
    press(panel, "Save")
    wait_until_saved(page)
    expect(coup.locator(".desk-notes")).to_have_text("Ask <b>Cairo</b> about the hour")
    press(page, "Publish")
    page.goto(panel.get_by_role("link", name="Preview").evaluate("link => link.href"))
    assert "about the hour" not in page.content()
