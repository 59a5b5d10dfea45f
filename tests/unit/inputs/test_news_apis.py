"""What news APIs and feed readers send."""

import json

import pytest
from inputs_helpers import days, lines, read, write

from tlgraph.graph.model.errors import InputError

GOOD = {"date": "2011-02-11", "title": "Crews walk out"}
URL = "https://example.org/strike"


def read_reply(folder, reply):
    return read(write(folder / "a.json", json.dumps(reply)))


@pytest.mark.parametrize(
    "fields",
    [
        {"published": 1297425600, "canonical": [{"href": URL}], "summary": {"content": "Left."}},
        {
            "published": 1297425600000,
            "alternate": [{"href": URL, "type": "text/html"}],
            "summary": {"content": "L"},
            "content": {"content": "<p>Left.</p>"},
            "visual": {"url": "none"},
        },
    ],
)
def test_inoreader_and_feedly(tmp_path, fields):
    item = {"title": "Strike", "origin": {"title": "Quay Sample", "htmlUrl": "https://x.example"}}
    reply = {"title": "Saved", "updated": 1600000000, "items": [item | fields]}
    [article], report = read_reply(tmp_path, reply)
    assert (article.text, article.source, article.url) == ("Left.", "Quay Sample", URL)
    assert (days([article]), report.warnings) == (["2011-02-11"], [])


def test_a_guardian_reply_for_one_item(tmp_path):
    fields = {"headline": "Strike", "publication": "Quay Sample", "bodyText": "Left."}
    item = {"webPublicationDate": "2011-02-11", "webTitle": "Strike | Letters", "fields": fields}
    [article], _ = read_reply(tmp_path, {"response": {"status": "ok", "content": item}})
    assert (article.title, article.source, article.text) == ("Strike", "Quay Sample", "Left.")


@pytest.mark.parametrize(
    "multimedia",
    [
        [{"url": "images/s.jpg", "width": 75}, {"url": "images/l.jpg", "width": 600}],
        {
            "caption": "Idle boats",
            "thumbnail": {"url": "https://static01.nyt.com/images/s.jpg", "width": 75},
            "default": {"url": "https://static01.nyt.com/images/l.jpg", "width": 600},
        },
    ],
)
def test_the_widest_of_multimedia_is_the_picture(tmp_path, multimedia):
    [article], _ = read_reply(tmp_path, GOOD | {"multimedia": multimedia})
    assert article.missing == ("https://static01.nyt.com/images/l.jpg",)


@pytest.mark.parametrize(
    ("title", "content", "is_notice"),
    [
        ("Strike", "We use cookies and data to keep this site running", True),
        ("Strike", "Si vous cliquez sur « Tout accepter », nous stockons", True),
        ("Strike", "Please enable JavaScript to view this page", True),
        ("Strike", "Crews handed out cookies on the quay", False),
        ("Court bans cookie walls", "Sites may not make readers accept all cookies", False),
    ],
)
def test_a_notice_loses_to_the_description(tmp_path, title, content, is_notice):
    record = GOOD | {"title": title, "content": f"{content} [+90 chars]", "description": "Left."}
    assert read_reply(tmp_path, record)[0][0].text == ("Left." if is_notice else content)


@pytest.mark.parametrize(
    "reply",
    [
        {"status": "error", "code": "limit", "message": "Too many"},
        {"response": {"status": "error", "message": "Too many"}},
        {"message": "Too many"},
        {"fault": {"faultstring": "Too many", "detail": {"errorcode": "quota"}}},
        {"status": "ERROR", "errors": ["Too many"], "results": []},
        {"error": {"code": 429, "message": "Too many"}},
        {"timestamp": "2011-02-11", "status": 429, "error": "Too many"},
    ],
)
def test_an_error_reply_gives_the_servers_reason(tmp_path, reply):
    with pytest.raises(InputError, match='error reply, "Too many"'):
        read_reply(tmp_path, reply)
    articles, report = read(write(tmp_path / "a.jsonl", lines({"articles": [GOOD]}, reply)))
    assert (len(articles), report.skipped_by_reason) == (1, {"error reply from a server": 1})
    assert "Too many" in report.warnings[0]


def test_a_reply_without_results_is_no_error(tmp_path):
    assert read_reply(tmp_path, {"status": "ok", "message": "Fine", "articles": []})[0] == []


@pytest.mark.parametrize("blank", ["N/A", "-", "n.a.", "#", "none", "print only", "http://"])
def test_a_placeholder_is_no_address(tmp_path, blank):
    records = [GOOD | {"url": blank}, GOOD | {"url": blank, "source_url": "/", "permalink": URL}]
    assert [one.url for one in read_reply(tmp_path, records)[0]] == [None, URL]


def test_the_outlets_address_loses_to_the_articles(tmp_path):
    record = GOOD | {"source_url": "https://example.org", "canonical_url": URL}
    assert read_reply(tmp_path, record)[0][0].url == URL
