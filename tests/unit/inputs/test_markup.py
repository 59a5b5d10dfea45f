import html

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tlgraph.loader.formats.markup import as_text


@pytest.mark.parametrize(
    "prose",
    [
        "a < b and c > d",
        "if a<b and c>d",
        "The <p> tag opens a paragraph.",
        "<p> opens a paragraph.",
        "Use <br> for a break.",
        "It hid a <script> in the page.",
        "Wrap it in <b> and </b> tags.",
        "Shares in <QUAY.L> fell; write to <desk@example.org>.",
        "R&D at the quay &so on; example.org/?a=1&copy=2",
    ],
)
def test_prose_loses_nothing(prose):
    assert as_text(prose) == prose


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<p>One\nline.</p><P class='x'>Two &amp; <b>th</b>ree.</P>", "One line.\nTwo & three."),
        ("<p>One.<p>Two.", "One.\nTwo."),
        ("One.<br>Two.", "One.\nTwo."),
        ("An <em>early</em> boat.\nA late one.", "An early boat.\nA late one."),
        ("<div>Seen<script>x = 1</script><!-- no --> too</div>", "Seen too"),
        ("<p>a < b, x<y and <QUAY.L> fell</p>", "a < b, x<y and <QUAY.L> fell"),
        ("<ul><li>One</li><li>Cut o", "One\nCut o"),
        ("It&#8217;s R&amp;D", "It’s R&D"),
    ],
)
def test_html_becomes_text(markup, text):
    assert as_text(markup) == text


@given(st.lists(st.text('ab<>&/;é"', min_size=1), min_size=1))
def test_escaped_paragraphs_come_back(paragraphs):
    markup = "".join(f"<p>{html.escape(paragraph)}</p>" for paragraph in paragraphs)
    assert as_text(markup) == "\n".join(paragraphs)
