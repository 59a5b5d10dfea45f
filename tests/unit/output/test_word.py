"""The timeline as a Word file."""

import io
import sys
import zipfile
from dataclasses import replace

import docx
import pytest
from PIL import Image as Pillow
from timeline_builders import (
    CITES,
    DAY,
    HOSTILE,
    URL,
    edited,
    entry,
    flood,
    hostile,
    image,
    later,
    sentence,
    timeline,
)

from tlgraph import InputError, render, write
from tlgraph.cli.destination import Destination
from tlgraph.graph.model.timeline import Note, Reports
from tlgraph.output.formats import TIMELINE_FORMATS, render_binary
from tlgraph.output.safety import safe_text


def opened(shown):
    return docx.Document(io.BytesIO(render_binary(shown, "docx")))


def styled(shown):
    return [(one.style.name, one.text) for one in opened(shown).paragraphs]


def links(shown):
    return [(link.text, link.url) for one in opened(shown).paragraphs for link in one.hyperlinks]


def unpacked(shown):
    with zipfile.ZipFile(io.BytesIO(render_binary(shown, "docx"))) as archive:
        return b"".join(map(archive.read, archive.namelist()))


def test_each_part_has_its_style(tmp_path):
    write(flood(tmp_path), tmp_path / "flood.DOCX")
    paragraphs = docx.Document(tmp_path / "flood.DOCX").paragraphs
    assert [(one.style.name, one.text) for one in paragraphs[:12]] == [
        ("Title", "Timeline: March 2020"),
        ("Source", "3 key days from 13 articles, 2 March 2020 to 9 March 2020"),
        ("Heading 1", "2 March 2020"),
        ("Heading 2", "River floods the old town"),
        ("Source", "Sample Wire"),
        ("Normal", "The river broke its banks."),
        ("Source", "Sample Wire"),
        ("Normal", "The café quarter was evacuated."),
        ("Source", "Sample Daily, 3 Mar 2020"),
        ("Normal", ""),
        ("Caption", "Water in the market — Sample Pictures"),
        ("Source", "Sample Wire"),
    ]
    assert paragraphs[-2].text == "No details for this day."


def test_an_editors_words_name_only_the_sources_that_support_them():
    words = sentence("It flooded 9 times.", edited=True, cites=CITES)
    council = ("council.example", CITES[2].url)
    assert links(timeline(entry(sentences=(words,)))) == [("Sample Wire", URL), council]
    lacking = timeline(entry(sentences=(replace(words, unsupported=("9",)),)))
    assert links(lacking) == [council]
    assert ("Source", "Source: council.example") in styled(lacking)


def test_a_note_and_a_sample_are_labelled():
    note = Note(id="n1", score=1, published=DAY, article="", text="The count was revised.")
    texts = [text for _, text in styled(timeline(entry(notes=(note,)), sample=True))]
    assert "Note: The count was revised." in texts
    assert "This story is a model-written sample, not real news." in texts


@pytest.mark.parametrize("size", [(4000, 300), (300, 4000), (1500, 1000), (40, 30)])
def test_a_picture_fits_the_page_and_is_described(tmp_path, size):
    photo = image(tmp_path, Pillow.new("RGB", size), alt="A stall & a boat")
    document = opened(timeline(entry(images=(photo,))))
    [shape], [page] = document.inline_shapes, document.sections
    assert shape.width <= page.page_width - page.left_margin - page.right_margin
    assert shape.height < page.page_height / 2 and shape.width.inches * 95 < size[0]
    assert shape.width / shape.height == pytest.approx(size[0] / size[1], 0.01)
    assert shape._inline.docPr.get("descr") == "A stall & a boat"


@pytest.mark.parametrize(("language", "tag"), [("de", "de-DE"), ("zh", "zh-CN"), ("ar", "ar-EG")])
def test_it_is_proofed_in_the_timelines_language(language, tag):
    document = opened(timeline(entry(), language=language))
    assert document.styles.element.xpath("w:docDefaults//w:lang/@w:val") == [tag]
    assert "March" not in document.paragraphs[2].text
    assert bool(document.element.xpath("//w:bidi")) == (language == "ar")


def test_each_paragraph_and_run_goes_its_own_way():
    sentences = (sentence("قالت BBC ذلك.", published=later(1)), sentence("It rained."))
    arabic, source, english = opened(
        timeline(entry(sentences=sentences), language="ar")
    ).paragraphs[3:6]
    assert [bool(one._p.xpath(".//w:bidi")) for one in (arabic, source, english)] == [
        True,
        True,
        False,
    ]
    assert [run.font.rtl for run in arabic.runs] == [True, None, True]
    assert source.text.startswith("Sample Wire\u200f, 3")


@pytest.mark.parametrize("text", [*HOSTILE, "a\ufffe\uffff\x0bb", "long " * 99], ids=lambda _: "")
def test_text_stays_text(tmp_path, text):
    attack = hostile(tmp_path, text, edited=True)
    assert {(style, safe_text(text)) for style in ("Heading 2", "Normal")} <= {*styled(attack)}
    assert links(attack) == []


def test_nothing_private_is_in_any_part_of_the_file(tmp_path):
    secret = hostile(tmp_path, "https://ana:hunter2@quay.example/1?code=hunter2", edited=True)
    assert b"hunter2" not in unpacked(secret) and b"quay.example/1" in unpacked(secret)
    shown = replace(edited(tmp_path), story="codename", name="codename")
    for private in ("codename", tmp_path.name, "school.png", "article is gone", "python-docx"):
        assert private.encode() not in unpacked(shown)
    about = opened(shown).core_properties
    assert (about.title, about.author, about.last_modified_by) == (
        "The spring flood",
        "tlgraph",
        "",
    )


def test_hidden_counts_are_left_out():
    shown = timeline(entry(reports=Reports(9, 2, "Quay Post", DAY)))
    assert b"Quay Post" in unpacked(shown)
    assert b"Quay Post" not in unpacked(replace(shown, hidden=("counts",)))


def test_a_missing_picture_leaves_the_old_file(tmp_path):
    shown, output = flood(tmp_path), tmp_path / "out.docx"
    (tmp_path / "flood.png").unlink()
    output.write_text("old")
    with pytest.raises(InputError, match="Cannot read the picture"):
        write(shown, output)
    assert output.read_text() == "old"


def test_it_is_not_given_as_text():
    with pytest.raises(InputError, match="Use `write`"):
        render(timeline(), "docx")


def test_it_goes_down_a_pipe_but_not_to_a_terminal(capsysbinary, monkeypatch):
    Destination("docx", None, TIMELINE_FORMATS).send(timeline(title="Piped"))
    assert docx.Document(io.BytesIO(capsysbinary.readouterr().out)).paragraphs[0].text == "Piped"
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    with pytest.raises(InputError, match="Add --output"):
        Destination("docx", None, TIMELINE_FORMATS)
