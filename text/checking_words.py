"""The words that checking needs in each language. The lists are model-written.

All are in lower case and without accents. Spaces part them, and "_" joins a phrase.
"""

from typing import NamedTuple


class CheckingWords(NamedTuple):
    common: str = ""
    """Function words that tell the language from the others."""
    titles: str = ""
    """Capitalised, but no part of a name."""
    over: str = ""
    """Hedges of a number that was rounded down."""
    under: str = ""
    about: str = ""
    ordinals: str = ""
    """From the first on."""


WORDS = {
    "en": CheckingWords(
        "the of and to was were with that is are for has have from by at after",
        """mr mrs ms miss dr prof professor sir dame lord president prime minister pm secretary
        chancellor vice deputy chief general gen col lt sgt capt senator sen rep gov governor mayor
        judge justice king queen prince princess pope sheikh ayatollah government st i ok tv ceo""",
        "more_than over at_least above upwards_of exceeded topped passed",
        "nearly almost less_than fewer_than under up_to close_to",
        "about around some roughly approximately estimated",
        "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
    ),
    "es": CheckingWords(
        "el los las y del por con para fue una que en se al",
        "sr sra don dona dr presidente presidenta primer ministro ministra gobierno rey papa",
        "mas_de al_menos",
        "casi menos_de hasta",
        "unos unas cerca_de alrededor_de aproximadamente",
        "primer segundo tercer cuarto quinto",
    ),
    "de": CheckingWords(
        "der die das und den dem mit von ist wurde wurden nicht ein eine im am auf bei",
        "herr frau dr prof",
        "mehr_als uber mindestens",
        "fast knapp beinahe weniger_als bis_zu",
        "etwa rund ungefahr circa",
        "ersten zweiten dritten vierten funften",
    ),
    "fr": CheckingWords(
        "le les et des du est une dans pour sur ont ete au aux qui que en",
        "m mme dr president presidente premier ministre gouvernement etat roi pape",
        "plus_de au_moins",
        "presque pres_de moins_de jusqu_a",
        "environ quelque",
        "premier deuxieme troisieme quatrieme cinquieme",
    ),
    "it": CheckingWords(
        "il gli di che della delle dei nel nella sono stato stati per con una del al",
        "sig dott presidente primo ministro premier governo stato re papa",
        "piu_di oltre almeno",
        "quasi meno_di fino_a",
        "circa",
        "primo secondo terzo quarto quinto",
    ),
}

SAME_PLACES = """us|usa|america|american|united_states uk|britain|british|briton|united_kingdom
    france|french spain|spanish netherlands|dutch wales|welsh ireland|irish scotland|scottish
    england|english greece|greek poland|polish denmark|danish finland|finnish norway|norwegian
    switzerland|swiss thailand|thai philippines|filipino portugal|portuguese afghanistan|afghan
    germany|german"""
"""English names of a country and its people that no ending makes from each other."""


def checking_words(code: str) -> CheckingWords:
    return WORDS.get(code, CheckingWords())


def phrases(listed: str) -> tuple[str, ...]:
    """Each with a space on both sides, to be sought in text that has them too.

    >>> phrases("over at_least")
    (' over ', ' at least ')
    """
    return tuple(f" {phrase.replace('_', ' ')} " for phrase in listed.split())
