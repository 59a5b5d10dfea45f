"""Text, Markdown, Word and Nexis files."""

import textwrap
from datetime import date

import docx
import pytest
from inputs_helpers import PARAGRAPHS, days, read, write

from tlgraph.graph.model.articles import Article, Picture
from tlgraph.loader.analysis.sentences.splitting import split_sentences

DAY = date(2011, 2, 11)
WRAPPED = "\n\n".join(textwrap.fill(paragraph, 78) for paragraph in PARAGRAPHS)


@pytest.mark.parametrize(
    "top",
    [
        '---\ntitle: "Strike: day one"\ndate: 2011-02-11T23:30:00-08:00\n---\n',
        "---\r\nTitle: Strike: day one\r\nDate: 11 February 2011\r\n---\r\n",
        '+++\ntitle = "Strike: day one"\ndate = 2011-02-11\n+++\n',
        "Title: Strike: day one\nDate: 2011-02-11\n\n",
    ],
)
def test_front_matter_comes_before_the_name(tmp_path, top):
    articles, _ = read(write(tmp_path / "2020-01-01.txt", top + "Crews left.\n"))
    assert articles == [Article(DAY, None, "Strike: day one", "Crews left.")]


def test_a_transcript_has_no_front_matter(tmp_path):
    text = "Time: we have none.\nBoard: we know."
    [article], _ = read(write(tmp_path / "talks-20110211.txt", text))
    assert (article.published, article.text) == (DAY, text)


def test_an_undated_file_is_counted(tmp_path):
    articles, report = read(write(tmp_path / "a.txt", "Crews left."))
    assert (articles, report.skipped_by_reason) == ([], {"no usable date": 1})


def test_wrapped_lines_are_kept_and_give_the_same_sentences(tmp_path):
    [article], _ = read(write(tmp_path / "2011-02-11.txt", f"Strike\n{WRAPPED}"))
    assert article.text == f"Strike\n{WRAPPED}".strip()
    assert split_sentences(article.text) == split_sentences("Strike\n" + "\n".join(PARAGRAPHS))


def test_markdown(tmp_path):
    write(tmp_path / "the quay.png", b"picture")
    content = "# Strike\n\n![Idle boats](the%20quay.png)\n\nCrews *left*\n[early](x), a <p> said.\n"
    [article], _ = read(write(tmp_path / "2011-02-11-strike.md", content))
    assert (article.title, article.text) == ("Strike", "Crews left early, a <p> said.")
    assert article.pictures == (Picture("the quay.png", b"picture", "Idle boats"),)


def test_classic_nexis(tmp_path):
    def document(number, day):
        return (
            f"{number:>30} of 2 DOCUMENTS\n\n{'Quay Sample':^78}\n\n{day:^78}\n"
            f"{'Edition 1;':^78}\n\nCrews walk\nout\n\nBYLINE: Staff\n\nLENGTH: 60 words\n\n"
            f"{WRAPPED}\n\nLOAD-DATE: March 1, 2011\n\nLANGUAGE: ENGLISH\n\n"
            f"{'Copyright 2011':>40}\n\n"
        )

    content = "Terms: ferry\n\n" + document(1, "February 11, 2011 Friday") + document(2, "Winter")
    articles, report = read(write(tmp_path / "a.TXT", content))
    assert articles == [Article(DAY, None, "Crews walk out", "\n".join(PARAGRAPHS), "Quay Sample")]
    assert articles[0].origin.endswith("a.TXT:3")
    assert report.skipped_by_reason == {"no usable date": 1}


def word_file(path, paragraphs):
    document = docx.Document()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    document.save(path)
    return path


def test_nexis_uni(tmp_path):
    top = ["Strike", "Quay Sample", "February 11, 2011 Friday 9:20 AM GMT", "Length: 60 words"]
    one = [*top, "Body", "", *PARAGRAPHS, "Load-Date: March 1, 2011", "\nEnd of Document"]
    cover = ["Date and Time: Friday, 5. July 2019", "1. Strike"]
    articles, _ = read(word_file(tmp_path / "a.docx", cover + one + one))
    assert articles == [Article(DAY, None, "Strike", "\n".join(PARAGRAPHS), "Quay Sample")] * 2


def test_an_ordinary_word_file(tmp_path):
    articles, _ = read(word_file(tmp_path / "2011-02-11.docx", PARAGRAPHS))
    assert (days(articles), articles[0].text) == (["2011-02-11"], "\n".join(PARAGRAPHS))
