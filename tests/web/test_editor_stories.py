"""Stories and timelines in the web editor: from dropped files to a first timeline."""

import shutil

from editor_fixtures import press, reword
from playwright.sync_api import expect
from ranking_helpers import FLOOD, flood, load
from support import SAMPLE

DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def drop(page, name, text):
    page.evaluate(DROP, [name, text])
    expect(page.locator("#chosen")).to_have_text(name)
    page.locator("#start").click()


def summary(graph, story):
    return next((one for one in graph.stories() if one.name == story), None)


def test_a_folder_becomes_an_illustrated_timeline(graph, tab, story):
    page = tab()
    page.locator("#folder").set_input_files(SAMPLE)
    page.get_by_label("Story", exact=True).fill(story)
    page.locator("#start").click()
    expect(page.locator("#step")).to_be_visible()
    press(page.locator(".report"), "Draft a timeline")
    expect(page.locator(".day")).to_have_count(15)
    assert page.locator(".day img").count() > 5
    assert "token" not in page.url


def test_a_dropped_table_is_loaded_once_its_questions_are_answered(graph, tab, story):
    page, rows = tab(), [sentences[1] for sentences in FLOOD.values()]
    table = f"Filed;Text\n01/03/2021;{rows[0]}\n04/03/2021;{rows[1]}\nsoon;{rows[2]}\n"
    drop(page, f"{story}.csv", table)
    expect(page.locator(".report")).to_contain_text("no date column")
    page.get_by_label("Date column").select_option("Filed")
    press(page, "Load again")
    expect(page.locator(".report")).to_contain_text("could be")
    page.get_by_label("Day first").check()
    press(page, "Load again")
    expect(page.locator(".report h3")).to_have_text(f"2 articles added to {story}")
    page.get_by_text("1 skipped: ").click()
    expect(page.locator(".report li").first).to_have_text(f"{story}.csv:4")
    assert str(summary(graph, story).last_day) == "2021-03-04"

    drop(page, f"{story}.txt", "")
    expect(page.locator(".report h3")).to_have_text(f"0 articles added to {story}")
    drop(page, f"{story}.csv", f"date,text\n2021-03-09,{rows[2]}\n")
    expect(page.locator(".report")).to_contain_text("now holds 3 articles")


def test_timelines_are_created_copied_and_deleted(graph, tab, story, tmp_path):
    story += " <i>&"
    load(graph, tmp_path, story, flood())
    page = tab()
    card, dialog = page.locator(".story", has_text=story), page.locator("dialog")
    press(card, "Draft a timeline")
    reword(page.locator("h1[contenteditable]"), "The flood")
    page.get_by_role("link", name="Stories").click()
    press(card, "Copy main")
    press(dialog, "Copy")
    expect(card.locator("li strong")).to_have_text(["The flood"] * 2)
    press(card, "New timeline")
    dialog.get_by_label("Name").fill("main")
    press(dialog, "Create")
    expect(page.locator(".notice.problem")).to_contain_text("already has a timeline")
    press(card, "Delete main")
    press(dialog, "Delete")
    expect(card.locator("li")).to_have_count(1)
    press(card, "Delete story")
    press(dialog, "Cancel")
    assert summary(graph, story).timelines == ["main copy"]
    press(card, "Delete story")
    press(dialog, "Delete")
    expect(card).to_have_count(0)
    assert summary(graph, story) is None


def test_an_exported_story_comes_back_with_its_edits(graph, tab, story, tmp_path):
    load(graph, tmp_path, story, flood())
    graph.rank(story, title="The flood")
    page = tab()
    with page.expect_download() as started:
        page.locator(f"[data-story='{story}']").get_by_role("link", name="Export").click()
    file = shutil.copy(started.value.path(), tmp_path / started.value.suggested_filename)
    page.locator("#files").set_input_files(file)
    page.locator("#start").click()
    page.get_by_role("link", name="Open the timeline").click()
    expect(page.locator("h1")).to_have_text("The flood")
    expect(page.locator(".where")).to_have_text(f"{story}-story")
