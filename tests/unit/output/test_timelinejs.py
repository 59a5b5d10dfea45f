import json
import re
from urllib.parse import unquote

import pytest
from timeline_builders import edited, entry, flood, image, timeline

from tlgraph.output.formats import render, write

LINK = '<a href="https://news.example/flood?a=1&amp;b=2">Sample Wire</a>'


def slides(shown):
    return json.loads(render(shown, "timelinejs"))["events"]


def test_a_slide_names_the_source_of_each_part(tmp_path):
    first, second, _ = slides(flood(tmp_path))
    assert first["start_date"] == {"year": 2020, "month": 3, "day": 2}
    assert "end_date" not in first
    assert first["text"] == {
        "headline": "River floods the old town",
        "text": f"<p>The river broke its banks. ({LINK})</p>"
        "<p>The café quarter was evacuated. (Sample Daily, 3 Mar 2020)</p>"
        f"<p><small>Headline: {LINK}</small></p>",
    }
    assert first["media"]["credit"] == "Sample Pictures · Sample Wire"
    assert second["text"]["text"] == "<p><small>Headline: Sample Wire</small></p>"


def test_a_day_without_a_headline_shows_its_date_once(tmp_path):
    for day in (entry(), entry(images=(image(tmp_path),))):
        (slide,) = slides(timeline(day))
        assert slide["text"]["headline"] == ""
        assert slide["text"]["text"]  # TimelineJS shows the date only with some text.


def test_alt_text_is_plain(tmp_path):
    caption = 'The mayor\'s "Bread & Roses" stall'
    (slide,) = slides(timeline(entry(images=(image(tmp_path, caption=caption),))))
    assert slide["media"]["alt"] == slide["media"]["title"] == caption


@pytest.mark.parametrize("name", ["out", "youtube-ban", "x.com", "vimeo.com", "on youtu.be"])
def test_no_file_name_makes_a_picture_pass_for_a_video(tmp_path, name):
    path = tmp_path / f"{name}.timelinejs.json"
    write(flood(tmp_path), path)
    url = json.loads(path.read_bytes())["events"][0]["media"]["url"]
    assert (tmp_path / unquote(url)).is_file()
    assert not re.search(r"^/*(youtube|x\.com|vimeo\.com)|youtu.be", url)


def test_an_editors_work(tmp_path):
    document = json.loads(render(edited(tmp_path), "timelinejs"))
    assert document["title"]["text"]["headline"] == "The spring flood"
    assert document["title"]["text"]["text"].startswith("<p>It rained for a week.</p><p>Then")
    first, second = document["events"]
    assert first["end_date"] == {"year": 2020, "month": 3, "day": 4}
    assert first["text"]["text"] == (
        f"<p>The old town flooded. (Sources: {LINK}, "
        '<a href="https://www.council.example/report">council.example</a>)</p>'
        f"<p><small>Headline by the editors. Source: {LINK}</small></p>"
    )
    assert first["media"]["alt"] == "A stall & a boat"
    assert first["media"]["credit"] == f"Picture from {LINK}"
    assert second["text"]["text"] == "<p>The school reopened.</p>"
    assert second["media"]["credit"] == "Our staff"
