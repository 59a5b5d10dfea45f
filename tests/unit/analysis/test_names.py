"""People, organisations and speakers. The sentences are model-written."""

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tlgraph.graph.statistics.people import Named, NameKind, identify, merged, split_off
from tlgraph.text.languages import language_of
from tlgraph.text.names import ArticleNames, read_names, with_full_name

PERSON, ORGANIZATION = NameKind.PERSON, NameKind.ORGANIZATION
ENGLISH = language_of("en")
INTRODUCED = "Mayor Anna Lindqvist said the ferry had sunk."


def article(*sentences, headline=None, code="en"):
    return read_names(headline, sentences, language_of(code))


def by_name(cast):
    return {one.name: one for one in cast.named}


def speakers(*sentences, code="en"):
    cast = identify([article(*sentences, code=code)], {})
    return {position: cast.named[who].name for _, position, who in cast.quotes.tolist()}


def rows(cast, name):
    index = list(by_name(cast)).index(name)
    return [(at, position, sure) for at, position, who, sure in cast.names.tolist() if who == index]


@pytest.mark.parametrize(
    ("code", "text", "person", "body"),
    [
        (
            "en",
            "Secretary of State Maria Holm met the Court of Justice in Oslo.",
            "Maria Holm",
            "Court of Justice",
        ),
        (
            "es",
            "Ayer el ministro Pablo Ortega visitó el Consejo de Puertos en Chile.",
            "Pablo Ortega",
            "Consejo de Puertos",
        ),
        (
            "fr",
            "Lundi, la ministre Claire Morel a saisi la Cour suprême en Belgique.",
            "Claire Morel",
            "Cour suprême",
        ),
        (
            "it",
            "Ieri il sindaco Marco Bellini ha scritto al Consiglio dei Porti.",
            "Marco Bellini",
            "Consiglio dei Porti",
        ),
        (
            "de",
            "Am Hafen traf Verkehrsminister Peter Brandl die Spitze der SPD.",
            "Peter Brandl",
            "SPD",
        ),
    ],
)
def test_names_are_found_without_titles_or_places(code, text, person, body):
    found = {one.name: one.kind for one in identify([article(text, code=code)], {}).named}
    assert found == {person: PERSON, body: ORGANIZATION}


def test_a_common_word_can_be_a_surname():
    assert speakers("Sarah Field runs the port.", '"It is shut," Field said.') == {1: "Sarah Field"}


def test_another_language_names_nobody():
    assert article(INTRODUCED, code="fi") == ArticleNames()


def test_spellings_middle_names_and_acronyms_merge():
    usual = article("President Mohammed Qaddumi said the Harbour Safety Board (HSB) had erred.")
    others = ["President Muhammad Kaddoumi said no.", "Mr Mohammed Ali Qaddumi said the HSB erred."]
    named = by_name(identify([usual, usual, *map(article, others)], {}))
    assert named.keys() == {"Mohammed Qaddumi", "Harbour Safety Board"}
    assert {*named["Mohammed Qaddumi"].aliases} == {"Muhammad Kaddoumi", "Mohammed Ali Qaddumi"}
    assert named["Mohammed Qaddumi"].role == "President"
    assert named["Harbour Safety Board"].aliases == ("HSB",)


def test_given_names_that_differ_by_a_syllable_stay_apart():
    told = ["Lawmaker Lo Kwan-yiu said no.", "Magistrate Lo Chun-yiu said yes."]
    assert by_name(identify([*map(article, told)], {})).keys() == {"Lo Kwan-yiu", "Lo Chun-yiu"}


def test_a_role_is_not_cut_inside_a_name():
    told = article("Anna Lindqvist, director of Norvik and Skerry Ferries, said no.")
    role = by_name(identify([told], {}))["Anna Lindqvist"].role
    assert role == "director of Norvik and Skerry Ferries"


def test_namesakes_stay_apart_and_their_surname_links_to_nobody():
    both = article("Mayor Maria Lindqvist met Judge Mario Lindqvist.", "Lindqvist said no.")
    cast = identify([both, both, article("Later, Lindqvist said yes.")], {})
    assert by_name(cast).keys() == {"Maria Lindqvist", "Mario Lindqvist"}
    assert cast.names[:, 1].tolist() == [0, 0, 0, 0]
    assert not len(cast.quotes)


def test_a_surname_is_sure_only_after_its_full_name():
    told = article(INTRODUCED, "Lindqvist resigned.", headline="Lindqvist Quits Over Ferry")
    cast = identify([told, article("Mr Lindqvist said no.")], {})
    assert rows(cast, "Anna Lindqvist") == [(0, -1, 0), (0, 0, 0), (0, 1, 1), (1, 0, 0)]


def test_a_surname_is_not_sure_if_the_story_has_a_well_known_namesake():
    hers = article(INTRODUCED, "Anna left.", "Later, Lindqvist resigned.")
    his = article("President Peter Lindqvist said no.")
    assert not identify([hers, his] * 4, {}).names[:, 3].any()


def test_a_wife_is_not_sure():
    cast = identify([article("Mayor Peter Lindqvist said no.", "Mrs Lindqvist wept.")], {})
    assert not cast.names[:, 3].any()


@pytest.mark.parametrize(
    ("sentence", "is_hers"),
    [
        ('"We are sorry," said Lindqvist.', True),
        ("Lindqvist, who lives nearby, has also warned of storms.", True),
        ("Nine were saved, according to Lindqvist.", True),
        ("She added that nine were saved.", True),
        ("A lawyer for Lindqvist said nine were saved.", False),
        ("Lindqvist was told that nine were saved.", False),
        ('"Lindqvist said nothing," a sailor complained.', False),
        ("Nine were saved, said Lindqvist's driver.", False),
    ],
)
def test_whose_words(sentence, is_hers):
    assert speakers(INTRODUCED, sentence).get(1) == ("Anna Lindqvist" if is_hers else None)


def test_a_quotation_runs_on_until_it_closes():
    told = ['Mayor Anna Lindqvist said: "It sank.', 'We are sorry."', "The port shut."]
    assert speakers(*told) == {0: "Anna Lindqvist", 1: "Anna Lindqvist"}


def test_a_pronoun_needs_a_plain_antecedent():
    assert not speakers("Mayor Anna Lindqvist met Judge Maria Holm.", "She said no.")
    assert 2 not in speakers(INTRODUCED, "A nurse said nine were hurt.", "She added a warning.")


@pytest.mark.parametrize(
    ("code", "sentence"),
    [
        ("es", '"Lo sentimos", dijo el ministro Daniel Ortiz.'),
        ("fr", "«Nous regrettons», a déclaré le ministre Daniel Ortiz."),
        ("it", "Il ministro Daniel Ortiz ha detto che il porto riapre."),
        ("de", "„Es tut uns leid“, sagte Verkehrsminister Daniel Ortiz."),
    ],
)
def test_speakers_in_other_languages(code, sentence):
    assert speakers(sentence, code=code) == {0: "Daniel Ortiz"}


def test_a_merge_lasts_through_new_spellings():
    articles = [article(INTRODUCED), article("Mayor Anna Holm said no.")]
    renames = merged({}, identify(articles, {}).named, "Anna Lindqvist-Holm")
    articles += [article("Mayor Anna Lindkvist said yes.")] * 3
    (one,) = identify(articles, renames).named
    assert one.name == "Anna Lindqvist-Holm"
    (again,) = identify(articles, merged(renames, [one], "Ann Holm")).named
    assert again.name == "Ann Holm"


def test_a_split_lasts_when_the_alias_becomes_the_commoner():
    other = article("Judge Anna Lindkvist said no.")
    articles = [article(INTRODUCED), article(INTRODUCED), other]
    (one,) = identify(articles, {}).named
    renames = split_off({}, one, "Anna Lindkvist", "Anna K. Lindkvist")
    cast = identify([*articles, other, other], renames)
    assert [row[0] for row in rows(cast, "Anna Lindqvist")] == [0, 1]
    assert [row[0] for row in rows(cast, "Anna K. Lindkvist")] == [2, 3, 4]


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("Mr. Amin left, and Amin's aide too.", "[Omar al-Amin] left, and Amin's aide too."),
        ("President al-Amin left.", "President [Omar al-Amin] left."),
        ('"Go to the Port," Amin said.', '"Go to the Port," [Omar al-Amin] said.'),
        ("Omar al-Amin left, and Amin wept.", None),
        ('"Amin must go," they sang.', None),
        ("Amin Tower burned.", None),
        ("The Amin administration fell.", None),
        ("Mrs Amin left.", None),
        ("Judge Leila Amin left.", None),
        ("Anti-Amin crowds met.", None),
    ],
)
def test_the_full_name_is_put_in_once(text, printed):
    person = Named("Omar al-Amin", PERSON, ("Amin", "al-Amin"))
    assert with_full_name(text, person) == (printed or text)
    assert with_full_name(printed or text, person) == (printed or text)


def test_a_relative_does_not_get_the_full_name():
    text = "Holm gave way to his wife Grace."
    assert with_full_name(text, Named("Grace Holm", PERSON, ("Grace", "Holm"))) == text


PIECES = """Anna Lindqvist Omar al- Amin Mr. Mrs President King of and the de bin Board HSB U.S. Jr
    said she according to , . " “ ” 's ( ) - & İ ß É l' Cour suprême"""
TEXTS = st.lists(st.sampled_from(PIECES.split()) | st.text(max_size=3), max_size=14).map(" ".join)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.lists(TEXTS, min_size=1, max_size=4), max_size=3),
    st.dictionaries(TEXTS, TEXTS, max_size=2),
    st.sampled_from(["en", "es", "fr", "it", "de"]),
)
def test_any_story_gives_consistent_rows(story, renames, code):
    articles = [article(*texts[1:], headline=texts[0], code=code) for texts in story]
    stored = msgspec.msgpack.decode(msgspec.msgpack.encode(articles), type=list[ArticleNames])
    cast, again = identify(articles, renames), identify(stored, renames)
    assert (cast.named, cast.names.tolist()) == (again.named, again.names.tolist())
    assert len(by_name(cast)) == len(cast.named)
    assert len({tuple(row[:3]) for row in cast.names.tolist()}) == len(cast.names)
    for at, position, who, *_ in [*cast.names.tolist(), *cast.quotes.tolist()]:
        assert position >= -1
        assert with_full_name(story[at][position + 1], cast.named[who])


@pytest.mark.parametrize("piece", ["A", "A.", "Ann ", "Ann of ", "Ann-", '"', "Mr Lee said, ", " "])
def test_huge_text_is_read(piece):
    """Work that grew with the square of the length would never end."""
    text = piece * (100_000 // len(piece))
    cast = identify([article(INTRODUCED, text, headline=text)], {})
    assert with_full_name(text, by_name(cast)["Anna Lindqvist"]) == text
