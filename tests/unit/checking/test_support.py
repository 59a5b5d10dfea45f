"""What typed words hold and their cited articles lack. The articles are model-written."""

from datetime import date

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from tlgraph.graph.checking.support import Cited, unsupported
from tlgraph.text.languages import language_of

DAY = date(2024, 3, 18)
REPORT = """Ferry sinks off Malmö
Twelve people died when a ferry sank on Friday, and 1,050 were rescued, the U.S. Navy said.
Mayor Ingrid Halvorsen promised $1.2m for the families, and Tomas Okafor will lead an inquiry.
“We will not rest,” Halvorsen said. “Every family in this town deserves an answer.”
Netanyahu wrote to the United Nations, since three of the dead were from Israel.
The ship, built in 1987, was last inspected in November and carried 2,460,000 litres of fuel."""
GERMAN = "Beim Untergang der Fähre starben zwölf Menschen, sagte Angela Merkel am Freitag in Kiel."
SPANISH = (
    "El ferry se hundió el viernes en Alemania y murieron 1.200 personas, dijo Vladímir Putin."
)


def missing(words, text=REPORT, code="en", **more):
    cited = [Cited(text, date(2024, 3, 17), "Harbour Post")]
    return [tuple(one) for one in unsupported(words, DAY, cited, language_of(code), **more)]


@pytest.mark.parametrize(
    "words",
    [
        "Rescuers said 12 people died off MALMO.",
        "Halvorsen's fund is worth 1,200,000 dollars, or $1.2 million.",
        "The US Navy saved more than 1,000, the Harbour Post reported.",
        "About 1,000 were saved from a ship with nearly 2.5 million litres.",
        "The ferry sank on 15 March, on Friday, March 15th, 2024, on 2024-03-15.",
        "On Monday 18 March 2024 the town mourned.",
        "In March, 12 people died.",
        "It was inspected in November 2023.",
        'She said: "we will not rest. Every family … deserves [a full] answer".',
        "She said that ‘every family in this town’ should know.",
        "Ferry Disaster Kills Twelve As Crews March On",
        "Three Israelis died, the UN and the United States said.",
        "Divers searched. Survivors wept. One was a child. Mark the day.",
        "Prime Minister Netanyahu wrote to Ms Halvorsen.",
        "The families' grief and the crew's anger may grow.",
        "Livestreamed vigils were held. Anti-ferry protesters marched.",
        "Storms delayed the search. Hope is fading. Fire broke out.",
        "",
    ],
)
def test_a_fair_rewording_is_supported(words):
    assert missing(words) == []


@pytest.mark.parametrize(
    ("words", "kind", "lacking"),
    [
        ("Thirteen people died.", "number", "Thirteen"),
        ("The navy saved 1,000.", "number", "1,000"),
        ("The navy saved more than 1,100.", "number", "1,100"),
        ("The navy saved nearly 1,000.", "number", "1,000"),
        ("She promised $1.2bn.", "number", "1.2bn"),
        ("A ferry sank on Friday, and 12 were rescued.", "number", "12"),
        ("It sank on 12 March.", "date", "12 March"),
        ("It sank on March 15, 2021.", "date", "March 15, 2021"),
        ("It sank on Wednesday.", "date", "Wednesday"),
        ("It sank on 2024-03-02.", "date", "2024-03-02"),
        ("It was built in 1978.", "date", "1978"),
        ("It was inspected in June.", "date", "June"),
        ("It was inspected last October.", "date", "October"),
        ("Ingrid Halvorson promised money.", "name", "Ingrid Halvorson"),
        ("Astrid Halvorsen promised money.", "name", "Astrid Halvorsen"),
        ("Mark Okafor will lead it.", "name", "Mark Okafor"),
        ("Ingrid Okafor promised money.", "name", "Ingrid Okafor"),
        ("Bush said that it sank.", "name", "Bush"),
        ("Smith promised money for the families.", "name", "Smith"),
        ("The mayor, Ingrid Baker, spoke.", "name", "Ingrid Baker"),
        ("Ferry Sinks Off Bergen", "name", "Bergen"),
        ("Mayor Ingrid Baker Promises Money", "name", "Ingrid Baker"),
        ("The mayor wrote to NATO.", "name", "NATO"),
        ("Benjamin Netanyahu wrote.", "name", "Benjamin Netanyahu"),
        ("She said “we will never rest”.", "quotation", "we will never rest"),
        ("She called it 'a dark day'.", "quotation", "a dark day"),
        ('"An answer ... every family"', "quotation", "An answer ... every family"),
    ],
)
def test_a_change_is_caught(words, kind, lacking):
    assert missing(words) == [(kind, lacking)]


def test_a_known_name_is_supported_by_its_alias():
    assert missing("Benjamin Netanyahu wrote.", known={"Benjamin Netanyahu": ["Netanyahu"]}) == []


def test_german_nouns_are_not_names():
    words = "Kanzlerin Merkel bestätigte am 15. März das Schiffsunglück mit 12 Toten vor der Küste."
    assert missing(words, GERMAN, "de") == []
    assert missing("Die Regierung dankt der Stadt, der Polizei und dem Volk.", GERMAN, "de") == []
    assert missing("Das sagte Olaf Scholz.", GERMAN, "de") == [("name", "Olaf Scholz")]


@pytest.mark.parametrize("code", ["en", "es"])
def test_a_translation_is_held_only_to_its_numbers_dates_and_people(code):
    words = 'The ferry sank in Germany on 15 March with "the loss of" 1,200, said Vladimir Putin.'
    assert missing(words, SPANISH, code) == []
    changed = words.replace("1,200", "1,300").replace("Putin", "Lavrov")
    assert missing(changed, SPANISH, code) == [("number", "1,300"), ("name", "Vladimir Lavrov")]


def test_a_report_in_another_script_cannot_be_asked_for_names():
    report = "Паром затонул у берегов Швеции, погибли 12 человек, заявил Путин."
    assert missing('Putin said "a ferry sank", with 13 dead.', report) == [("number", "13")]


def test_a_language_without_rules_has_its_numbers_and_quotations_checked():
    report = "渡轮沉没，12人死亡。市长说：“我们不会放弃。”"
    assert missing("12人死亡，市长说“不会放弃”。", report, "zh") == []
    assert missing("13人死亡。", report, "zh") == [("number", "13")]


def test_with_nothing_cited_nothing_is_supported():
    found = unsupported("Okafor saved 12.", DAY, [], language_of("en"))
    assert [one.kind for one in found] == ["number", "name"]


PIECES = """Ingrid Okafor the U.S. said 12 1,050 3.5m twenty five million March May Friday 2019 of
    15th 2024-03-02 " “ ” ' ’s « » [ ] … , . - more than Ünal İzmir ß 渡 ² ٣ und de"""
SENTENCES = st.one_of(
    st.lists(st.sampled_from(PIECES.split()), max_size=14).map(" ".join), st.text(max_size=30)
)


@seed(1)
@settings(max_examples=300, deadline=None, database=None)
@given(st.lists(SENTENCES, min_size=1, max_size=3), st.sampled_from(["en", "de", "ru"]))
def test_a_sentence_copied_from_its_article_is_supported(sentences, code):
    for sentence in sentences:
        assert missing(sentence, "\n".join(sentences), code) == []


@pytest.mark.parametrize(
    "piece", ['"', "“a ", "'a ", "[", "1,", "A.", "Ab ", "a", "1 May ", ", “x"]
)
def test_huge_and_hostile_text_is_read(piece):
    huge = piece * (20_000 // len(piece))
    assert isinstance(missing(huge), list)
    assert missing('Zed Okafor said "no" to 77 on 9 June.', f"{REPORT}\n{huge}")
