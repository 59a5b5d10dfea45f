"""Stories in other languages, and in several. All sample text is model-written."""

import pytest
from ranking_helpers import days, flood, items, load, sentences

import tlgraph
from tlgraph import InputError, RankOptions, ReadOptions

SPANISH = [
    {
        "date": "2021-03-02",
        "title": "El río inunda el casco antiguo",
        "text": "El río se desbordó ayer e inundó cientos de casas del casco antiguo de la ciudad.",
    },
    {
        "date": "2021-03-13",
        "title": "Un dique cede junto al hospital",
        "text": "Un dique cedió el 11 de marzo y obligó a evacuar el hospital de la ciudad.",
    },
]
ARABIC = [
    {"date": "2021-03-02", "text": "أغلقت السلطات ميناء المدينة بسبب العاصفة الشديدة والأمطار."},
    {"date": "2021-03-09", "text": "أعادت السلطات فتح ميناء المدينة أمام السفن بعد هدوء البحر."},
]


def languages(graph, story):
    cypher = "MATCH (a:Article {story: $story}) RETURN a.language AS code, count(*) AS count"
    return {row["code"]: row["count"] for row in graph.query(cypher, {"story": story})}


def test_a_spanish_story_is_dated_and_published_in_spanish(graph, story, tmp_path):
    assert load(graph, tmp_path, story, SPANISH).warnings == []
    timeline = graph.rank(story, RankOptions(dates=2))
    assert days(timeline) == ["2021-03-01", "2021-03-11"]
    assert timeline.entries[0].headline.text == SPANISH[0]["title"]
    page = tlgraph.render(timeline, "html")
    assert '<html lang="es"' in page and "2 días clave" in page
    assert "## 11 de marzo de 2021" in tlgraph.render(graph.show(story), "markdown")


def test_a_mixed_story_counts_all_dates_and_quotes_one_language(graph, story, tmp_path):
    load(graph, tmp_path, story, [*flood(), *SPANISH])
    assert languages(graph, story) == {"en": 5, "es": 2}
    spanish_words = {record[field] for record in SPANISH for field in ("title", "text")}
    english = graph.rank(story)
    assert english.language == "en" and spanish_words.isdisjoint(i.text for i in items(english))
    referring = graph.explain(story, "2021-03-01").referring_days
    assert "2021-03-02" in [str(day.date) for day in referring]
    spanish = graph.rank(story, RankOptions(language="ES"))
    assert spanish.language == "es" and {s.original for s in sentences(spanish)} <= spanish_words
    with pytest.raises(InputError, match=r"no article in French.*en \(English\), es \(Spanish\)"):
        graph.rank(story, RankOptions(language="fr"))


def test_a_language_without_rules_gets_a_timeline_and_one_warning(graph, story, tmp_path):
    [warning] = load(graph, tmp_path, story, ARABIC).warnings
    assert "cannot read the dates in Arabic" in warning
    timeline = graph.rank(story)
    assert [s.text for s in sentences(timeline)] == [record["text"] for record in ARABIC]
    assert '<html lang="ar" dir="rtl"' in tlgraph.render(timeline, "html")
    assert [str(found.date) for found in graph.search(story, "العاصفة")] == ["2021-03-02"]


def test_a_given_language_overrides_detection_and_lasts(graph, story, tmp_path):
    load(graph, tmp_path, story, SPANISH)
    graph.load(tmp_path, story=story, options=ReadOptions(language="it"))
    graph.rebuild(story)
    graph.export(story, tmp_path / "export")
    graph.load(tmp_path / "export", story=f"{story}-copy")
    assert languages(graph, story) == languages(graph, f"{story}-copy") == {"it": 2}
