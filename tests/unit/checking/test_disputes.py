"""Later denials and corrections. The articles are model-written."""

from datetime import date
from itertools import groupby

import pytest

from tlgraph.graph.checking.disputes import Claim, find_disputes
from tlgraph.graph.model.articles import Article
from tlgraph.graph.model.story import ArticleVersion, GivenArticle
from tlgraph.graph.statistics.story_text import DayText, StoryText
from tlgraph.loader.analysis.article import analyse

DAY = date(2024, 3, 18).toordinal()
STRIKE = "An army strike hit the Marden hospital on Monday, killing 40 people."
CHARGE = "Captain Okafor was charged with abandoning the ferry and its passengers."
DRUNK = "The captain of the ferry was drunk when it hit the pier, police said."


def disputes(claim, *later, days=1, code="en", reads=None):
    """The sentences that dispute the claim, of articles published that many days after it."""
    batch = []
    for number, (day, words) in enumerate([(DAY, claim), *((DAY + days, a) for a in later)], 1):
        version = ArticleVersion(number << 32, str(number), "", "", day, 1, "", 0)
        article = Article(date.fromordinal(day), text=words, language=code)
        batch.append(GivenArticle(version, article, ()))
    found = sorted((one for one, _ in analyse(batch)), key=lambda one: one.version.order)
    sentences = [sentence for one in found for sentence in one.sentences]

    def read(keys):
        if keys and reads is not None:
            reads.append(len(keys))
        return dict(zip(text.keys.tolist(), sentences, strict=True))

    groups = groupby(found, key=lambda one: one.version.published)
    text = StoryText([DayText.of(list(day), code) for _, day in groups], read)
    [rows] = find_disputes(text, [Claim(claim, DAY, [sentences.index(claim)])])
    return [sentences[row] for row in rows]


@pytest.mark.parametrize(
    ("claim", "later"),
    [
        (STRIKE, "The army denied that it had hit the Marden hospital."),
        (STRIKE, "The army denied striking the hospital, and blamed a stray rocket."),
        (STRIKE, "The army denied responsibility for the blast at the Marden hospital."),
        (STRIKE, "Inspectors found no evidence that a strike hit the hospital."),
        (STRIKE, "Officials rejected reports that an army strike hit the hospital."),
        (STRIKE, "Reports that an army strike hit the Marden hospital were wrong, the UN said."),
        (STRIKE, "Doctors say an army strike hit the hospital, a claim the army denies."),
        (STRIKE, "Doctors say an army strike hit the Marden hospital. The army denies this."),
        (DRUNK, "Police on Tuesday retracted their statement that the captain was drunk."),
        (DRUNK, "Correction: an earlier version of this article said the captain was drunk."),
        (DRUNK, "Police said their earlier claim that the captain had been drunk was false."),
        (DRUNK, "The captain was not drunk, police said, and their earlier report was wrong."),
        (DRUNK, "The ferry company denied on Tuesday that the captain was drunk at the time."),
        (CHARGE, "Prosecutors denied that Captain Okafor had been charged."),
    ],
)
def test_a_denial_of_what_the_entry_says_is_found(claim, later):
    [found] = disputes(claim, later, "The town held a vigil by the harbour.")
    assert later.endswith(found)


@pytest.mark.parametrize(
    ("claim", "later"),
    [
        (CHARGE, "Captain Okafor denied abandoning the ferry and its passengers."),
        (CHARGE, "Captain Okafor was charged with abandoning the ferry. He denies the charges."),
        (CHARGE, "Captain Okafor, who was charged on Monday, was denied bail."),
        (STRIKE, "The army did not deny that its strike hit the Marden hospital."),
        (STRIKE, "The army denied reporters access to the Marden hospital."),
        (STRIKE, "After the strike hit the Marden hospital, the mayor denied planning to resign."),
        (STRIKE, "Why did the army deny that a strike hit the hospital?"),
        (f"{STRIKE[:-1]}, though the army denied it.", "The army denied hitting the hospital."),
    ],
)
def test_other_denials_are_not(claim, later):
    assert disputes(claim, later) == []


def test_only_a_correction_counts_long_afterwards_and_nothing_before():
    denial = "The army denied that a strike hit the Marden hospital."
    correction = "We wrongly reported that an army strike hit the Marden hospital."
    assert disputes(STRIKE, denial, correction, days=-1) == []
    assert disputes(STRIKE, denial, correction, days=200) == [correction]


@pytest.mark.parametrize(
    ("code", "claim", "later"),
    [
        (
            "es",
            "El ejército bombardeó el hospital.",
            "El ejército negó haber bombardeado el hospital.",
        ),
        (
            "de",
            "Die Armee hat die Klinik beschossen.",
            "Die Armee bestritt, die Klinik beschossen zu haben.",
        ),
        ("fr", "L'armée a bombardé l'hôpital.", "L'armée a démenti avoir bombardé l'hôpital."),
        (
            "it",
            "L'esercito ha bombardato l'ospedale.",
            "L'esercito ha smentito di aver bombardato l'ospedale.",
        ),
    ],
)
def test_other_languages(code, claim, later):
    assert disputes(claim, later, code=code) == [later]


def test_a_language_without_lists_has_no_disputes():
    assert disputes("Паром затонул.", "Власти опровергли, что паром затонул.", code="ru") == []


def test_three_different_sentences_are_given_after_few_reads():
    reads = []
    later = [f"General {n // 2} denied that a strike hit the hospital." for n in range(400)]
    assert len(set(disputes(STRIKE, *later, reads=reads))) == 3
    assert len(reads) <= 2 and sum(reads) <= 400


def test_a_huge_sentence_is_read():
    assert disputes(STRIKE, "army false claim denied " * 5000 + "it.") == []
