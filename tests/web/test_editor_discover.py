"""A mixed archive in the web editor."""

from editor_fixtures import press
from mixed_archive import mixed_records
from playwright.sync_api import expect
from support import write_articles


def test_an_archive_opens_on_its_stories_and_one_click_drafts_one(graph, tab, story, tmp_path):
    graph.load(write_articles(tmp_path / "news.jsonl", mixed_records()), story=story)
    page = tab({"story": story})
    stories, question, name = page.locator(".group"), page.locator("#question"), f"<b>{story}</b>"
    expect(stories).to_have_count(4)
    for place in (0, 1):
        stories.nth(place).get_by_role("checkbox").check()
    press(page, "Join the ticked stories")
    press(question, "Join")
    expect(stories).to_have_count(3)
    press(stories.first, "Rename")
    question.get_by_label("Name").fill(name)
    press(question, "Save")
    expect(stories.first.locator("h2")).to_have_text(name)

    stories.first.get_by_role("link", name="Articles").click()
    page.get_by_role("searchbox").fill("giraffe")
    press(page, "Find")
    press(page, "Move in")
    expect(page.get_by_role("button", name="Move out")).to_have_count(1)
    page.get_by_role("link", name=f"‹ {story}").click()
    press(stories.first, "Draft a timeline")
    expect(page.locator(".where")).to_have_text(name)
    assert graph.search(name, "giraffe")
