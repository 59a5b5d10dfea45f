"""Saved pages, feeds and crawls."""

import io

import pytest
from inputs_helpers import PARAGRAPHS, days, feed, page, read, write
from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

from tlgraph.graph.model.articles import Picture

ITEM = "<title>Strike</title><pubDate>Fri, 11 Feb 2011 23:30:00 -0800</pubDate>"


def test_a_saved_page_with_its_picture(tmp_path):
    head = (
        '<link rel="canonical" href="https://example.org/strike">'
        '<meta property="og:image" content="https://example.org/quay-1200x800.jpg">'
    )
    figure = (
        '<figure><img src="a_files/quay.jpg"><figcaption>Idle boats. '
        '<span class="photo-credit">Quay Sample</span></figcaption></figure>'
    )
    write(tmp_path / "a.html", page(head, figure))
    write(tmp_path / "a_files/quay.jpg", b"picture")
    write(tmp_path / "a_files/advert.html", page())
    [article], report = read(tmp_path)
    assert (days([article]), article.title) == (["2011-02-11"], "Ferry crews walk out")
    assert (article.text, article.url) == ("\n".join(PARAGRAPHS), "https://example.org/strike")
    assert article.pictures == (
        Picture("a_files/quay.jpg", b"picture", "Idle boats.", "Quay Sample"),
    )
    assert not report.skipped


def test_a_copyright_year_is_no_date(tmp_path):
    articles, report = read(write(tmp_path / "a.html", page(published=None)))
    assert (articles, report.skipped_by_reason) == ([], {"no usable date": 1})


def test_a_home_page_is_not_an_articles_address(tmp_path):
    content = page('<link rel="canonical" href="https://example.org/">')
    assert read(write(tmp_path / "a.html", content))[0][0].url is None


def test_a_broken_link_does_not_cost_the_article(tmp_path):
    write(tmp_path / "a.html", page('<meta property="og:image" content="http://[x/a.jpg">'))
    write(tmp_path / "a.rss", feed(ITEM + "<link>http://[x</link>"))
    assert days(read(tmp_path)[0]) == ["2011-02-11"] * 2


def test_rss_keeps_its_own_day(tmp_path):
    body = "<description>&lt;p&gt;Café shut.&lt;/p&gt;&lt;p&gt;Boats idle.&lt;/p&gt;</description>"
    content = feed(
        ITEM + body + '<media:content url="https://example.org/1.jpg"/>', "<title>x</title>"
    )
    [article], report = read(write(tmp_path / "a.xml", content))
    assert days([article]) == ["2011-02-11"]
    assert (article.text, article.source) == ("Café shut.\nBoats idle.", "Quay Sample")
    assert report.skipped_by_reason == {"no usable date": 1}
    assert "`fetch_images=True`" in report.warnings[0]


def test_a_cut_off_feed_is_counted(tmp_path):
    articles, report = read(write(tmp_path / "a.rss", feed(ITEM, ITEM)[:-70]))
    assert len(articles) == 1
    assert "malformed record" in report.skipped_by_reason


def test_atom(tmp_path):
    content = (
        '<feed xmlns="http://www.w3.org/2005/Atom"><entry><title>a &lt; b</title>'
        "<published>2011-02-11T00:30:00+09:00</published><updated>2012-01-01T00:00:00Z</updated>"
        '<link href="https://example.org/a"/></entry></feed>'
    )
    [article], _ = read(write(tmp_path / "a.atom", content))
    assert (days([article]), article.title) == (["2011-02-11"], "a < b")
    assert article.url == "https://example.org/a"


def crawl(packed):
    file = io.BytesIO()
    writer = WARCWriter(file, gzip=packed)
    for status, kind in [("200 OK", "text/html"), ("404 No", "text/html"), ("200 OK", "text/css")]:
        headers = StatusAndHeaders(status, [("Content-Type", kind)], protocol="HTTP/1.1")
        body = page().encode()
        writer.write_record(
            writer.create_warc_record(
                "https://example.org/a",
                "response",
                io.BytesIO(body),
                len(body),
                http_headers=headers,
            )
        )
    return file.getvalue()


@pytest.mark.parametrize("name", ["a.warc", "a.warc.gz"])
def test_warc(tmp_path, name):
    data = crawl(packed=name.endswith(".gz"))
    [article], report = read(write(tmp_path / name, data))
    assert (days([article]), article.url) == (["2011-02-11"], "https://example.org/a")
    assert report.skipped_by_reason == {"not a page": 2}
    articles, report = read(write(tmp_path / name, data * 20 + data[:-200]))
    assert articles
    assert report.skipped[-1].reason == "malformed record"
