"""Each language's words around names. The lists are model-written, and in lower case."""

from typing import NamedTuple


class NameWords(NamedTuple):
    courtesies: frozenset[str]
    """Titles that say nothing of a role, and that a full name replaces."""
    titles: frozenset[str]
    """Offices, ranks and trades."""
    ranks: frozenset[str]
    """Words that qualify a title."""
    regnal: frozenset[str]
    """Titles that belong to a name which has no surname."""
    heads: frozenset[str]
    """The nouns that make a name an organisation's."""
    links: frozenset[str]
    """Small words inside an organisation's name."""
    says: frozenset[str]
    auxiliaries: frozenset[str]
    """What may stand between a speaker and the verb."""
    prepositions: frozenset[str]
    """A name after one of these is no subject."""
    pronouns: frozenset[str]
    according: str
    """A pattern."""
    endings: str
    """A pattern for the lower-case adjectives that go on with a name, as in "Cour suprême"."""
    glosses: dict[str, str]
    """The English word whose weight a name's neighbour takes."""


def _words(according: str, glosses: str = "", endings: str = "", **lists: str) -> NameWords:
    sets = {name: frozenset(words.split()) for name, words in lists.items()}
    groups = [group.split() for group in glosses.split(",")]
    english = {word: group[0] for group in groups for word in group[1:]}
    if glosses:
        english |= dict.fromkeys(sets["says"], "said")
    return NameWords(**sets, according=according, endings=endings, glosses=english)


_PARTICLES = "al el bin ibn ben bint abu van von der den ter de del della di da do dos du la le"
_ABBREVIATIONS = "Mr Mrs Ms Dr Prof Gen Lt Col Maj Capt Sgt Adm Brig Sen Rep Gov Rev St Sra Sr Sig"
_WIVES = "mrs lady señora sra mme madame signora frau"
_COMPANIES = "inc corp corporation co ltd limited plc llc llp ag gmbh sa spa"
_KIN = "father mother brother sister son daughter wife husband cousin uncle aunt"
PARTICLES, ABBREVIATIONS, WIVES, COMPANIES, KIN = (
    frozenset(words.split()) for words in (_PARTICLES, _ABBREVIATIONS, _WIVES, _COMPANIES, _KIN)
)

WORDS = {
    "en": _words(
        courtesies="mr mrs ms miss messrs hon",
        titles="""dr doctor prof professor sir dame lord lady president vice-president minister
            premier chancellor secretary secretary-general director-general undersecretary governor
            gov mayor senator sen rep representative congressman congresswoman lawmaker legislator
            mp councillor speaker leader chief chairman chairwoman chairperson chair director
            executive ceo founder co-founder manager head officer official commissioner ambassador
            envoy spokesman spokeswoman spokesperson adviser advisor aide judge justice magistrate
            prosecutor attorney lawyer counsel sheriff inspector superintendent constable detective
            general gen colonel col lieutenant lt maj captain capt sergeant sgt admiral adm
            brigadier brig marshal commander rev reverend bishop archbishop cardinal pastor rabbi
            imam sheikh sheik ayatollah coach correspondent reporter journalist editor analyst
            economist researcher activist actor actress singer author anchor host candidate dictator
            coordinator treasurer deputy administrator assemblyman pm madam duke duchess mps""",
        ranks="""former acting interim prime vice senior foreign defence defense interior finance
            health national security press police army military opposition supreme special first
            financial""",
        regnal="king queen prince princess pope emperor",
        heads="""ministry department council committee commission agency authority bureau office
            university college institute institution school academy association organization
            organisation federation union league party movement front alliance coalition congress
            assembly parliament senate court tribunal bank fund foundation society group company
            corporation corp inc ltd limited plc centre center service services board force forces
            army navy police guard corps brigade brigades administration government network news
            times post press chamber conference forum club programme hospital airlines airways house
            embassy centers faculty division holdings brotherhood cabinet media enforcement""",
        links="of for and on the &",
        says="""said says told tells added adds wrote writes warned warns announced announces
            declared stated argued argues claimed claims insisted insists explained explains noted
            confirmed acknowledged admitted denied stressed tweeted testified recalled replied
            suggested vowed reported reports asserted emphasized emphasised conceded""",
        auxiliaries="has have had also later then earlier previously repeatedly recently further",
        prepositions="of for to with by from in at against on about under between near over and",
        pronouns="he she",
        according="[Aa]ccording to",
    ),
    "es": _words(
        courtesies="señor señora sr sra don doña",
        titles="""dr doctor doctora profesor profesora presidente presidenta vicepresidente
            vicepresidenta expresidente ministro ministra canciller secretario secretaria alcalde
            alcaldesa gobernador gobernadora senador senadora diputado diputada líder jefe jefa
            director directora portavoz vocero embajador embajadora enviado juez jueza fiscal
            abogado abogada general coronel mariscal comandante jeque obispo periodista activista
            bloguero bloguera escritor escritora candidato candidata dictador mandatario""",
        ranks="primer primera ex estado",
        regnal="rey reina príncipe princesa papa",
        heads="""ministerio departamento consejo comité comisión agencia universidad instituto
            asociación organización federación unión liga partido movimiento frente alianza
            coalición congreso asamblea parlamento senado tribunal corte banco fondo fundación
            sociedad grupo centro fuerzas ejército guardia observatorio naciones hermanos""",
        links="de del la las los para y",
        says="""dijo dice dicho afirmó afirma afirmado aseguró asegura asegurado añadió añade
            añadido agregó declaró declarado explicó explica explicado señaló señala señalado indicó
            advirtió advertido anunció anunciado informó informa informado escribió escribe comentó
            comenta denunció sostuvo subrayó confirmó tuiteó tuitea""",
        auxiliaries="ha han había también nos le ya",
        prepositions="de del a al con contra por para en sobre entre y",
        pronouns="él ella",
        according="[Ss]egún|[Dd]e acuerdo con",
        glosses="the el la los las,in en,of de del,by por,with con,and y,from desde,that que",
    ),
    "fr": _words(
        courtesies="m mr mme monsieur madame",
        titles="""dr docteur professeur président présidente vice-président ex-président ministre
            chancelier chancelière secrétaire maire gouverneur sénateur député députée chef leader
            dirigeant directeur directrice porte-parole ambassadeur émissaire envoyé juge procureur
            avocat avocate général colonel maréchal commandant cheikh journaliste militant militante
            blogueur blogueuse écrivain candidat candidate dictateur opposant""",
        ranks="premier ancien ancienne état etat",
        regnal="roi reine prince princesse pape",
        heads="""ministère département conseil comité commission agence université institut
            association organisation fédération union ligue parti mouvement front alliance coalition
            congrès assemblée parlement sénat tribunal cour banque fonds fondation société groupe
            centre forces armée garde observatoire nations frères""",
        links="de du des la pour et",
        says="""dit déclaré déclare affirmé affirme ajouté ajoute expliqué explique indiqué indique
            annoncé annonce assuré assure estimé estime souligné souligne précisé précise écrit
            rapporté rapporte confirmé averti raconte tweete""",
        auxiliaries="a ont avait aussi également nous",
        prepositions="de du des d' à au aux avec contre par pour en sur entre chez et",
        pronouns="il elle",
        endings="ale?|naux|[ié]en(?:ne)?|aine?|mans|ique|aise?|iste|ême|abe|ibre|nies|de sécurité",
        according="[Ss]elon|[Dd]['’]après",
        glosses="the le la les l' du,in en à au,of de d',by par,with avec,and et,has a,that que",
    ),
    "it": _words(
        courtesies="signor signora sig",
        titles="""dottor professor professore presidente vicepresidente ministro ministra premier
            cancelliere cancelliera segretario segretaria sindaco governatore senatore deputato
            leader capo direttore direttrice portavoce ambasciatore inviato giudice procuratore
            avvocato generale colonnello maresciallo comandante sceicco giornalista attivista
            blogger scrittore scrittrice candidato dittatore""",
        ranks="primo ex stato",
        regnal="re regina principe principessa papa",
        heads="""ministero dipartimento consiglio comitato commissione agenzia università istituto
            associazione organizzazione federazione unione lega partito movimento fronte alleanza
            coalizione congresso assemblea parlamento senato tribunale corte banca fondo fondazione
            società gruppo centro forze esercito guardia osservatorio nazioni fratelli""",
        links="di del della dei degli delle per e",
        says="""detto dice dichiarato dichiara affermato afferma aggiunto aggiunge spiegato spiega
            annunciato annuncia riferito riferisce scritto scrive sottolineato sottolinea sostiene
            precisato confermato avvertito racconta raccontato commenta""",
        auxiliaries="ha hanno aveva anche poi inoltre ci",
        prepositions="di del della dei dell' a ad al alla all' con contro da dal per in su tra e",
        pronouns="lui lei",
        endings="ale|[im]an[oai]|ic[oa]|ese|ista|em[oa]|ab[oa]|ber[oa]|pe[oa]|nite|di sicurezza",
        according="[Ss]econdo",
        glosses="the il lo la i gli le l' del della dell' dei,of di,by da,with con,and e,has ha",
    ),
    "de": _words(
        courtesies="herr herrn frau",
        titles="""dr prof professor präsident minister kanzler sekretär bürgermeister gouverneur
            senator abgeordnete abgeordneter vorsitzende vorsitzender chef führer leiter direktor
            sprecher botschafter richter anwalt general oberst bischof journalist aktivist autor
            schriftsteller kandidat diktator premier politiker trainer experte obmann landesrat
            landeshauptmann kommissar""",
        ranks="frühere ehemalige",
        regnal="könig königin prinz prinzessin papst",
        heads="""ministerium sicherheitsrat bundesrat komitee kommission agentur universität
            institut verband verein organisation union liga partei bundestag landtag parlament
            gerichtshof verfassungsgericht bank stiftung bundeswehr nationen ag gmbh""",
        links="für",
        says="""sagte sagt erklärte erklärt betonte betont schrieb schreibt warnte warnt meinte
            meint berichtete berichtet bestätigte kündigte teilte ergänzte fügte""",
        auxiliaries="aber",
        prepositions="von vom mit gegen für bei zu an auf über in aus nach des und",
        pronouns="er",
        according="[Ll]aut|[Nn]ach Angaben (?:von|de[rs])",
        glosses="the der die das den dem des,of von,by durch,with mit,and und,has hat,from aus",
    ),
}
