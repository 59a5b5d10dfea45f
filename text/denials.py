"""Find what a sentence denies or corrects. The word lists are model-written."""

import re
from functools import cache
from typing import NamedTuple


class DenialWords(NamedTuple):
    """Spaces part the words of a list, and "_" joins a phrase."""

    denies: str
    corrects: str
    rejects: str
    """These deny only in a clause with one of `reports`."""
    reports: str
    blame: str
    """With `reports`, the words that stand for what is denied and do not say what it is."""
    legal: str
    offence: str
    """After one of `legal`, these lead to what someone is accused of."""
    pleas: str
    unreal: str
    """Just before a denial, these mean that none was made."""
    no_denial: str = "(?!)"
    """A pattern for the other senses, in which § is the word."""


WORDS = {
    "en": DenialWords(
        denies="""denied denies deny denying refuted refutes no_evidence no_proof not_true no_truth
            disputed_that disputes_that""",
        corrects="""retracted retracts correction: incorrectly erroneously misstated misidentified
            wrongly_reported wrongly_said wrongly_stated wrongly_identified wrongly_named
            mistakenly_reported mistakenly_said mistakenly_identified wrong_to_say wrong_to_report
            false_alarm was_a_hoax""",
        rejects="""rejected rejects dismissed dismisses disputed_the disputes_the disputed_by
            contradicted contradicts contrary_to debunked withdrew withdrawn corrected was_wrong
            were_wrong is_wrong been_wrong false untrue incorrect inaccurate erroneous mistaken
            unfounded baseless fabricated""",
        reports="""report reports claim claims account story statement rumour rumours rumor rumors
            allegation allegations accusation accusations suggestion suggestions assertion figure
            announcement information version""",
        blame="""responsibility responsible involvement involved role link blame earlier later media
            article""",
        legal="""charged charges charge arrested arrest detained detain indicted convicted sentenced
            acquitted guilty jailed trial court bail suspicion extradition extradite""",
        offence="with over for of on",
        pleas="charge charges wrongdoing wrong-doing conspiracy counts guilty trial bail",
        unreal="not never neither nor or cannot to_be would could can whether_it",
        no_denial=r"(?:was|were|been|being|be|is|are) (?:\w+ly )?§ (?!by\b)\w"
        r"|§ (?:\S+ ){0,3}(?:access|entry|bail|visas?|permission|rights?|requests?|holocaust"
        r"|reprieve|clemency|asylum|appeal)\b|§ (?:him|them|us|her an?)\b|\bif (?:\w+ ){1,4}§"
        r"|(?<!quick )(?<!forced )(?<!moved )\bto §|\ban? §(?! \w+ that)|\bwho § the"
        r"|\b(?:give|gave|giving|given|spread|spreading|make|making|made) \W?§",
    ),
    "es": DenialWords(
        denies="""negó niega negaron niegan negado desmintió desmiente desmintieron desmienten
            desmentido no_hay_pruebas ninguna_prueba no_es_cierto""",
        corrects="retractó rectificó erróneamente fe_de_errores corrección:",
        rejects="rechazó rechaza falso falsa falsas errónea erróneo",
        reports="información informaciones noticia versión rumor rumores acusación acusaciones",
        blame="responsabilidad implicación autoría",
        legal="acusado acusada detenido detenida condenado condenada juicio tribunal imputado",
        offence="de por",
        pleas="cargos juicio",
        unreal="no ni si se se_ha se_han",
        no_denial=r"§ (?:\w+ ){0,2}(?:acceso|entrada|permiso|derecho|visado)\b",
    ),
    "de": DenialWords(
        denies="""dementierte dementiert dementierten bestritt bestreitet bestritten keine_beweise
            keine_belege keine_hinweise""",
        corrects="widerrief falschmeldung fälschlich fälschlicherweise irrtümlich korrektur:",
        rejects="widersprach wies falsch unwahr",
        reports="bericht berichte berichten meldung meldungen darstellung angaben gerüchte",
        blame="verantwortung beteiligung",
        legal="angeklagt anklage festgenommen verhaftet verurteilt prozess gericht",
        offence="wegen",
        pleas="anklage prozess",
        unreal="nicht nie weder noch",
    ),
    "fr": DenialWords(
        denies="démenti démentie dément démentent nié nie nient réfuté réfute aucune_preuve",
        corrects="rétracté rectificatif par_erreur correction:",
        rejects="rejeté rejette faux fausse fausses erroné erronée",
        reports="information informations annonce version rumeur rumeurs accusation accusations",
        blame="responsabilité implication",
        legal="inculpé inculpée arrêté arrêtée condamné condamnée procès tribunal examen",
        offence="pour de",
        pleas="charges procès",
        unreal="ne pas ni jamais si",
    ),
    "it": DenialWords(
        denies="smentito smentita smentisce smentiscono negato nega negano nessuna_prova",
        corrects="ritrattato erroneamente rettifica correzione:",
        rejects="respinto respinge falso falsa false infondata errata",
        reports="notizia notizie versione voci accusa accuse",
        blame="responsabilità coinvolgimento",
        legal="accusato arrestato arrestata condannato condannata processo tribunale",
        offence="per di",
        pleas="addebiti processo",
        unreal="non non_ha né mai se",
        no_denial=r"§ (?:\w+[ ']){0,2}(?:accesso|ingresso|permesso|diritto|visto)\b",
    ),
}
_REACH = 30
_CLAUSE_END = re.compile(r"[,;:] | [-–—] |\b(?:but|and (?:said|says)|pero|aber|mais|ma)\b")


class Denials:
    """One language's patterns."""

    def __init__(self, words: DenialWords) -> None:
        self.words = words
        self._denies, self._corrects, self._rejects, self._reports = map(_any_of, words[:4])
        self._legal, self._offence, self._pleas = map(_any_of, words[5:8])
        self._vague = _any_of(f"{words.reports} {words.blame}")
        unreal = _any_of(words.unreal).pattern
        self._no_denial = re.compile(rf"(?:{unreal}|n['’]t)(?: be)? §|{words.no_denial}", re.I)

    def cue(self, sentence: str) -> re.Match[str] | None:
        """The words with which it denies or corrects something."""
        found = self._corrects.search(sentence) or self._denies.search(sentence)
        for one in () if found else self._rejects.finditer(sentence):
            clause = _CLAUSE_END.split(sentence[: one.start()])[-1]
            if self._reports.search(clause + sentence[one.start() : one.end() + _REACH]):
                found = one
        if not found or sentence.endswith("?"):
            return None
        marked = f"{sentence[: found.start()]}§{sentence[found.end() :]}"
        return None if self._no_denial.search(marked) else found

    def tells_of_one(self, sentence: str) -> bool:
        """Whether it has a denial, or calls something by that name."""
        return bool(self.cue(sentence) or re.search(r"(?i)\b(?:denial|retraction)", sentence))

    def is_correction(self, sentence: str) -> bool:
        return bool(self._corrects.search(sentence))

    def denied(self, sentence: str) -> tuple[str, str] | None:
        """The clause after the cue, and all before it. Either may say what is denied.

        >>> denials("en").denied("The port denied that a ship sank, and said all was well.")
        (' that a ship sank', 'The port ')
        """
        cue = self.cue(sentence)
        if not cue or self._pleas.search(sentence, cue.end(), cue.end() + 25):
            return None
        after = _CLAUSE_END.split(re.sub("^[,:]", "", sentence[cue.end() :]))[0]
        # A defendant denies as a matter of course.
        if self.is_legal(sentence) and not (self.is_legal(after) or self.is_correction(sentence)):
            return None
        return self._vague.sub("", after), self._vague.sub("", sentence[: cue.start()])

    def asserted(self, sentence: str) -> str:
        """The sentence without what it only says that someone is accused of in law.

        >>> denials("en").asserted("Lind was charged with fraud.")
        'Lind was charged '
        """
        legal = self._legal.search(sentence)
        offence = legal and self._offence.search(sentence, legal.end())
        return sentence[: offence.start()] if offence else sentence

    def is_legal(self, sentence: str) -> bool:
        return bool(self._legal.search(sentence))


@cache
def denials(code: str) -> Denials:
    """A language without lists denies nothing."""
    return Denials(WORDS.get(code, DenialWords(*[""] * 9)))


def _any_of(listed: str) -> re.Pattern[str]:
    words = "|".join(listed.split()).replace("_", " ") or "(?!)"
    return re.compile(rf"\b(?:{words})(?!\w)", re.IGNORECASE)
