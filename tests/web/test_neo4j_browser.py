"""The real Neo4j Browser, driven through Chromium from the address that `browser` prints."""

import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect
from ranking_helpers import photo, saved
from support import error_line, report, run, write_articles

from tlgraph import RankOptions
from tlgraph.browser import browser_visit
from tlgraph.cypher import STYLE_FILE, named_queries
from tlgraph.graph.model.errors import DatabaseError
from tlgraph.graph.model.timeline import items_of
from tlgraph.graph.server.local import LocalServer
from tlgraph.graph.server.process import has_other_clients

WAIT_MS = 90_000
COLOURS = {
    "Story": "#4C566A",
    "Timeline": "#8E6BBF",
    "Entry": "#5B3E96",
    "Date": "#C8402F",
    "Article": "#9AA5B1",
    "Sentence": "#2F6FB0",
    "Headline": "#F2C14E",
    "Image": "#2E8B6A",
    "Lexicon": "#D8DEE9",
}
AWKWARD_NAMES = [
    'it\'s "news"; // \\u0027 \\u0022}) $story `x` 100% \\%22 a+b&c=d#e \\',
    '\\\\u0022" OR true //',
    "مصر 🗞",
]
MUD = [{"date": "2020-03-09", "text": "Crews cleared the mud of the March 2 flood."}]
NODES = """nodes => nodes.map(node => [
    node.querySelector('.b-outline').getAttribute('fill'), node.textContent.replace(/\\s/g, '')
])"""


@contextmanager
def guarded_page(chromium):
    """A request for any host but this one never leaves Chromium, and fails the test."""
    context, outside = chromium.new_context(service_workers="block"), []

    def is_outside(url):
        return urlsplit(url).hostname != "127.0.0.1"

    def block(route):
        outside.append(route.request.url)
        route.abort()

    context.set_default_timeout(WAIT_MS)
    context.route(is_outside, block)
    context.route_web_socket(is_outside, lambda route: outside.append(route.url))
    yield context.new_page()
    context.close()
    assert outside == []


@pytest.fixture
def page(chromium):
    with guarded_page(chromium) as page:
        yield page


@pytest.fixture(scope="module")
def signed_in(graph, chromium, tmp_path_factory):
    """Browser, opened on an unranked story with an awkward name, and the nodes that it drew."""
    name = f"drawn {AWKWARD_NAMES[0]}"
    graph.load(write_articles(tmp_path_factory.mktemp("news") / "mud.jsonl", MUD), story=name)
    visit = graph.browser(name)
    with guarded_page(chromium) as page:
        yield page, sign_in_and_draw(page, visit.url, visit.password)
    graph.delete(name)


@pytest.fixture
def load_named(graph, tmp_path):
    names = []

    def load(name):
        graph.load(write_articles(tmp_path / "mud.jsonl", MUD), story=name)
        names.append(name)

    yield load
    for name in names:
        graph.delete(name)


def sign_in_and_draw(page, url, password):
    page.goto(url)
    page.get_by_test_id("password").fill(password)
    page.get_by_test_id("connect").click()
    # The last of the commands that run at sign-in.
    page.get_by_test_id("frameCommand").filter(has_text="autoComplete").wait_for()
    page.get_by_test_id("editor-Run").click()
    return drawn(page)


def drawn(page):
    """Each drawn node's colour, and its caption without spaces."""
    expect(page.locator("g.node .caption").first).to_be_attached(timeout=WAIT_MS)
    return page.locator("g.node").evaluate_all(NODES)


def draw(page, query):
    submit(page, ":clear")
    expect(page.locator("g.node")).to_have_count(0, timeout=WAIT_MS)
    submit(page, " ".join(query.split()))
    return drawn(page)


def captions(nodes, label):
    return sorted(caption for colour, caption in nodes if colour == COLOURS[label])


def arguments_of(url):
    return {name: value for name, (value,) in parse_qs(urlsplit(url).query).items()}


def submit(page, text):
    page.locator("#monaco-main-editor").click()
    page.keyboard.insert_text(text)
    page.get_by_test_id("editor-Run").click()


def test_browser_opens_on_the_timeline_asked_for_and_expands_an_entry(graph, egypt, page):
    entries = graph.rank(egypt, RankOptions(dates=22), name="drawn").entries
    graph.rank(egypt, RankOptions(dates=6, method="headlines"))
    printed = run("browser", "--story", egypt, "--name", "drawn", "--no-open")
    url, directions = printed.stdout.splitlines()
    nodes = sign_in_and_draw(page, url, directions.split()[-1])

    assert captions(nodes, "Entry") == [f'"{entry.date}"#{entry.rank}' for entry in entries]
    legend = page.get_by_test_id(re.compile("overview-relationship-type-[A-Z]"))
    assert set(legend.all_inner_texts()) == {"HAS_ENTRY (22)", "NEXT (21)"}
    page.wait_for_function(
        "[...document.querySelectorAll('g.node .caption')]"
        ".every(caption => caption.getBoundingClientRect().height >= 9)"
    )

    [entry] = [entry for entry in entries if str(entry.date) == "2011-02-11"]
    page.locator("g.node").filter(has_text="2011-02-11").dispatch_event("dblclick")
    expect(page.locator("g.node")).to_have_count(25 + len(items_of(entry)), timeout=WAIT_MS)
    nodes = page.locator("g.node").evaluate_all(NODES)
    for label, texts in {
        "Date": [f'"{entry.date}"'],
        "Headline": [entry.headline.text],
        "Sentence": [sentence.original for sentence in entry.sentences],
        "Image": [image.caption for image in entry.images],
    }.items():
        starts = sorted(text.replace(" ", "")[:10] for text in texts)
        assert [caption[:10] for caption in captions(nodes, label)] == starts

    submit(page, f":param story => '{egypt}'")
    page.get_by_test_id("frameCommand").filter(has_text="=>").wait_for()
    submit(page, re.sub("//.*\n", "", named_queries()["referring-sentences"]))
    expect(page.locator("td").get_by_text(re.compile(r'^"\d{4}-\d\d-\d\d"$')).first).to_be_visible(
        timeout=WAIT_MS
    )
    assert not page.locator("td pre").count()  # Browser wraps and covers what it puts in these
    graph.delete(egypt, name="drawn")


def test_a_big_day_expands_whole_and_captions_hold_no_paths(graph, story, tmp_path, signed_in):
    page, _ = signed_in
    text = " ".join(f"Crews cleared street number {n} on Monday." for n in range(120))
    records = [
        report(2, text),
        {"date": "2020-03-02", "images": [saved(tmp_path, "mud.jpg", photo(1), "Mud")]},
    ]
    graph.load(write_articles(tmp_path / "news.jsonl", records), story=story)
    graph.rank(story)
    query = f"MATCH (n {{story: '{story}'}}) WHERE n:Date OR n:Image OR n.sentences = 0 RETURN n"
    nodes = draw(page, query)
    assert captions(nodes, "Image") == captions(nodes, "Article") == ["Mud"]
    page.locator("g.node").filter(has_text="2020-03-02").dispatch_event("dblclick")
    expect(page.locator("g.node").filter(has_text="#1")).to_have_count(1, timeout=WAIT_MS)


def test_an_articles_hashes_come_after_its_title_and_address(graph, egypt):
    [row] = graph.query("MATCH (a:Article {story: 'egypt', id: 'egypt-13'}) RETURN a")
    hashed = [name for name, value in row["a"].items() if re.match(r"[\da-f]{32}", str(value))]
    assert hashed and min(hashed) > "url"  # Browser lists them in alphabetical order


def test_an_unknown_timeline_is_refused(graph, egypt):
    assert "no timeline 'other'" in error_line(run("browser", "--story", egypt, "--name", "other"))


def test_every_label_has_its_colour_and_a_caption(graph, egypt, signed_in):
    page, _ = signed_in
    graph.rank(egypt, RankOptions(dates=6))
    query = """MATCH (story:Story {name: 'egypt'})-->(timeline:Timeline {name: 'main'}),
        (lexicon:Lexicon {story: 'egypt'}), (article:Article {story: 'egypt', id: 'egypt-13'})--(x)
        RETURN story, timeline, lexicon, article, x"""
    nodes = draw(page, query)
    for label, start in {
        "Story": "egypt",
        "Timeline": "main",
        "Date": '"2011-02-11"',
        "Article": "Mubarakresigns",
        "Sentence": "PresidentHosni",
        "Headline": "Mubarakresigns",
        "Image": "Illustration:fireworks",
        "Lexicon": "internal",
    }.items():
        assert any(caption.startswith(start) for caption in captions(nodes, label)), label


def test_an_unranked_story_with_an_awkward_name_draws_its_days(signed_in):
    _, nodes = signed_in
    assert captions(nodes, "Date") == ['"2020-03-02"', '"2020-03-09"']


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_storys_name_stays_text_in_the_query(graph, load_named, name):
    load_named(name)
    rows = graph.query(arguments_of(graph.browser(name).url)["arg"])
    assert [row["day"]["story"] for row in rows] == [name, name]
    graph.rank(name, name=name)
    rows = graph.query(arguments_of(graph.browser(name, name).url)["arg"])
    assert {(row["entry"]["story"], row["entry"]["timeline"]) for row in rows} == {(name, name)}


@pytest.mark.parametrize("in_use", [False, True])
def test_an_older_releases_server_is_restarted_unless_it_is_in_use(
    graph, home, monkeypatch, caplog, in_use
):
    settings, stops = home / "neo4j/conf/neo4j.conf", []
    current = settings.read_text()
    monkeypatch.setattr(LocalServer, "stop", lambda server: stops.append(server))
    monkeypatch.setattr("tlgraph.graph.server.local.has_other_clients", lambda *_: in_use)
    graph.browser()
    assert not stops
    settings.write_text(re.sub(".*content_security_policy.*", "", current))
    try:
        graph.browser()
    finally:
        settings.write_text(current)
    assert (len(stops), "may contact other hosts" in caplog.text) == (not in_use, in_use)


def test_only_another_process_counts_as_a_client():
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = server.getsockname()
        with socket.create_connection(address), server.accept()[0]:
            assert not has_other_clients(os.getpid(), address[1])
        code = f"import socket; socket.create_connection({address}).recv(1)"
        with subprocess.Popen([sys.executable, "-c", code]), server.accept()[0]:
            assert has_other_clients(os.getpid(), address[1])


def test_without_a_story_the_query_shows_the_stories(graph, egypt):
    rows = graph.query(arguments_of(graph.browser().url)["arg"])
    assert egypt in [row["story"]["name"] for row in rows]


@pytest.mark.parametrize(
    ("uri", "address", "connect"),
    [
        ("bolt://localhost:7687", "http://localhost:7474/browser/", "bolt://ed@localhost:7687"),
        ("neo4j://[::1]:7000?region=a", "http://[::1]:7474/browser/", "neo4j://ed@[::1]:7000"),
        ("neo4j+s://db.example", "https://browser.neo4j.io/", "neo4j+s://ed@db.example"),
    ],
)
def test_directions_to_a_configured_server(monkeypatch, tmp_path, uri, address, connect):
    settings = {"URI": uri, "USERNAME": "ed", "PASSWORD": "not-for-print", "DATABASE": "news"}
    for name, value in settings.items():
        monkeypatch.setenv(f"NEO4J_{name}", value)
    url, *directions = browser_visit(tmp_path, "RETURN 1").directions()

    assert url.startswith(f"{address}?")
    assert arguments_of(url).items() >= {"dbms": connect, "db": "news"}.items()
    assert directions[0] == "Sign in as ed with the password in NEO4J_PASSWORD."
    assert str(STYLE_FILE) in directions[1]
    assert "not-for-print" not in "".join([url, *directions])
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("uri", ["localhost:7687", "bolt://h:port", "bolt://ed:secret@h:7687"])
def test_a_wrong_address_is_named_but_not_repeated(monkeypatch, tmp_path, uri):
    monkeypatch.setenv("NEO4J_URI", uri)
    with pytest.raises(DatabaseError, match="NEO4J_URI is not a Neo4j address") as raised:
        browser_visit(tmp_path, "RETURN 1")
    assert uri not in str(raised.value)
