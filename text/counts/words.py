"""Each language's words for counting. In a phrase, "_" stands for a space."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

Listed = TypeVar("Listed", str, frozenset[str])
_NONE: Any = ""


@dataclass(eq=False)
class CountWords(Generic[Listed]):
    states: dict[str, str]
    """Words for one fate, which make one count. The first names it. Other nouns need no list."""
    plural: str
    """A pattern for a noun that may be counted."""
    people: Listed
    units: Listed
    """What measures or dates a thing, and is not counted."""
    links: Listed
    """May stand between a noun and its state, though they are no stop words."""
    within: Listed
    """Lead to a place. The first is used in names."""
    since: Listed
    """Before the first day of a series, in its name."""
    of: Listed
    amount: Listed
    reaching: Listed
    """Stand before the value in "the toll rose to 50"."""
    about: Listed
    at_least: Listed
    at_most: Listed
    total: Listed
    perfect: Listed
    part: Listed
    further: Listed
    unreal: Listed
    breaks: Listed
    """Start another clause. The first two, "while" and "but", may bring another source."""
    says: Listed
    according: Listed
    today: Listed
    lowered: Listed
    """Say that a figure was wrong, rather than that a number fell."""
    reduced: Listed
    """Mean `lowered` near one of `figures`, as the first does after one of `officials`."""
    figures: Listed
    officials: Listed
    not_lowered: Listed
    former: Listed
    earlier: Listed
    """Mark a figure as one that was given before: "not 90, as first reported"."""
    rates: Listed
    everywhere: Listed = _NONE
    """The first is the name of that place."""
    withdrew: Listed = _NONE
    vague: Listed = _NONE
    """Words of a state that often mean something else, unless one of `lost` is near."""
    lost: Listed = _NONE
    joints: Listed = _NONE
    """No speaker's name goes back past one of these."""
    long_ago: Listed = _NONE
    records: Listed = _NONE
    """What a country does with its own counts."""
    things: Listed = _NONE
    """Words of a state that tell no fate of the noun before them: "ten towns reported deaths"."""


WORDS = {
    "en": CountWords(
        states={
            "killed": "killed kill kills killing killings dead died die death deaths toll lives "
            "fatalities murdered murder murdering massacred massacre slaughtered slaughter "
            "perished drowned slain victims casualties",
            "injured": "injured injuring injures injuries wounded wounding hurt",
            "missing": "missing unaccounted",
            "hostages": "hostages hostage kidnapped kidnapping abducted abducting captives captive",
            "arrested": "arrested arrests arresting detained detaining detentions",
            "displaced": "displaced displacing homeless",
            "evacuated": "evacuated evacuees",
            "rescued": "rescued rescuing",
            "cases": "cases infections infected infecting sickened positive",
        },
        plural=r"[\w-]+[^su']s|children|women|men|staff|personnel|police|crew|aircraft|cattle",
        people="people persons others residents individuals citizens men",
        units="seconds minutes hours days weeks months years decades centuries times per percent "
        "pc miles km kilometres kilometers metres meters acres feet ft inches yards degrees "
        "points cents dollars pounds euros am pm gmt bst o knots mph pages words comments hrs "
        "characters",
        links="believed feared thought known confirmed reported reportedly estimated said made "
        "left taken held lost remain remained still far now already officially shot found lie "
        "sustained suffered tested",
        within="in across inside",
        since="from",
        of="of",
        amount="number",
        reaching="to at reached reaches reach passed passes topped tops exceeded exceeds "
        "surpassed hit is was past now surpasses surpassing exceeding reaching passing topping "
        "hits",
        about="about around some roughly approximately an_estimated estimated nearly almost "
        "close_to",
        at_least="at_least more_than over above upwards_of well_over in_excess_of as_least",
        at_most="up_to as_many_as as_much_as as_high_as fewer_than less_than under",
        total="since far toll total overall altogether tally now cumulative",
        perfect="has have",
        part="including include includes included among",
        further="another further additional new more extra fresh other",
        unreal="could would will if might may should expected expects predicted forecast plans "
        "annually yearly average typically denied denies",
        breaks="while but after since when whereas although though because as before following",
        says="said says say reported reports estimates estimated announced confirmed",
        according="according_to",
        today="today yesterday overnight tonight",
        lowered="revised revise revises revising revision corrected corrects now_put now_puts",
        officials="officials authorities police ministry government hospital been was",
        earlier="earlier_said earlier_reported earlier_put initially previously_said originally "
        "previously_reported first_reported reported_earlier said_earlier earlier_reports",
        withdrew="withdrew withdrawn retracted",
        former="from not of than rather instead fewer",
        rates="a_day per_day each_day every_day daily a_week per_week a_year per_year each_year "
        "every_year",
        everywhere="worldwide globally global world countries",
        reduced="lowered lowers lowering reduced cut downgraded",
        figures="toll tolls estimate figure count tally",
        not_lowered="up upward upwards higher rises rose risen raised raising increase increased "
        "not never",
        vague="lives victims casualties",
        lost="lost claimed claiming claims cost toll",
        joints="and which who that where what",
        long_ago="years_ago last_year decade_ago decades_ago",
        records="reported reports confirmed confirms recorded records registered",
        things="killing killings death deaths toll massacre murder victims casualties cases "
        "infections arrests",
    ),
    "es": CountWords(
        states={
            "killed": "muertos muertas muerto muertes muerte murieron fallecidos fallecido "
            "fallecieron asesinados matado mataron vida vidas mortales",
            "injured": "heridos heridas",
            "missing": "desaparecidos desaparecidas",
            "hostages": "rehenes secuestrados",
            "arrested": "detenidos detenidas detenciones arrestados arrestadas",
            "displaced": "desplazados desplazadas",
            "cases": "casos contagios infectados",
        },
        plural=r"\w+[aeo]s",
        people="personas víctimas ciudadanos",
        units="segundos minutos horas días semanas meses años décadas siglos veces por kilómetros "
        "metros grados puntos dólares euros libras comentarios",
        links="resultaron resultado perdido perdieron sido",
        within="en",
        since="desde",
        of="de",
        amount="número",
        reaching="a en supera alcanza son",
        about="unos unas casi cerca_de alrededor_de",
        at_least="al_menos más_de por_lo_menos",
        at_most="hasta menos_de",
        total="desde total balance ya",
        perfect="ha han",
        part="incluidos incluyendo ellos ellas",
        further="otros otras nuevos nuevas",
        unreal="podría podrían si",
        breaks="mientras pero tras después desde cuando aunque",
        says="dijo informó afirmó estima calcula",
        according="según",
        today="hoy ayer anoche",
        lowered="revisó revisaron revisado revisada corrigió corrigieron corregido corregida",
        reduced="rebajó rebaja rebajaron rebajan rebajado rebajada",
        figures="número cifra balance",
        officials="autoridades policía ministerio gobierno",
        not_lowered="alza elevó no",
        former="de no",
        earlier="inicialmente",
        rates="al_día por_día diarios",
    ),
    "de": CountWords(
        states={
            "killed": "tote toten todesopfer todesopfern getötet getöteten starben gestorben "
            "leben todesfälle",
            "injured": "verletzte verletzten verletzt",
            "missing": "vermisste vermissten vermisst",
            "hostages": "geiseln entführt",
            "arrested": "festgenommene festgenommen festnahmen verhaftet",
            "displaced": "vertriebene obdachlos",
            "cases": "fälle infektionen infizierte infiziert",
        },
        plural=r"[A-ZÄÖÜ][\w-]+(?:e|en|er|ln|rn|s)",
        people="menschen personen opfer",
        units="sekunden minuten stunden tage tagen wochen monate monaten jahre jahren prozent uhr "
        "kilometer kilometern meter metern grad punkte dollar euro",
        links="ums kamen gekommen",
        within="in",
        since="ab",
        of="der von",
        amount="zahl",
        reaching="auf bei",
        about="etwa rund fast knapp ungefähr",
        at_least="mindestens mehr_als über",
        at_most="bis_zu weniger_als",
        total="seit bisher bislang insgesamt inzwischen zahl",
        perfect="worden",
        part="darunter davon",
        further="weitere neue",
        unreal="könnte könnten würden falls",
        breaks="während aber nachdem seit als obwohl",
        says="sagte meldete berichtete",
        according="laut nach_angaben",
        today="heute gestern",
        lowered="korrigiert korrigierte korrigierten revidiert revidierte",
        reduced="senkte senkten gesenkt",
        figures="zahl opferzahl bilanz",
        officials="behörden polizei ministerium regierung",
        not_lowered="oben nicht",
        earlier="zunächst ursprünglich",
        former="von statt",
        rates="pro_tag am_tag täglich",
        everywhere="weltweit",
    ),
    "fr": CountWords(
        states={
            "killed": "morts mortes mort tués tuées tué décès décédées bilan vie",
            "injured": "blessés blessées",
            "missing": "disparus disparues",
            "hostages": "otages enlevés",
            "arrested": "arrêtés arrêtées arrestations interpellés interpellées interpellations",
            "displaced": "déplacés déplacées sans-abri",
            "cases": "cas contaminations infectées",
        },
        plural=r"[\w-]{3,}[sx]",
        people="personnes victimes habitants",
        units="secondes minutes heures h jours semaines mois ans années siècles fois pour "
        "kilomètres km mètres degrés points dollars euros livres",
        links="trouvé perdu portées portés",
        within="en à au aux dans",
        since="dès",
        of="de d",
        amount="nombre",
        reaching="à atteint dépasse",
        about="environ quelque près_de près_d",
        at_least="au_moins plus_de plus_d",
        at_most="jusqu_à moins_de",
        total="depuis total bilan déjà",
        perfect="",
        part="dont parmi",
        further="autres nouveaux nouvelles supplémentaires",
        unreal="pourrait pourraient si",
        breaks="tandis mais après depuis lorsque alors",
        says="indiqué annoncé déclaré estime",
        according="selon",
        today="aujourd hier",
        lowered="révisé revu corrigé",
        reduced="ramené abaissé",
        figures="bilan nombre chiffre",
        officials="autorités police ministère préfecture",
        not_lowered="hausse pas",
        earlier="initialement",
        former="de contre",
        rates="par_jour",
    ),
    "it": CountWords(
        states={
            "killed": "morti morte uccisi uccise ucciso vittime decessi vita",
            "injured": "feriti ferite",
            "missing": "dispersi disperse",
            "hostages": "ostaggi rapiti",
            "arrested": "arrestati arrestate arresti fermati",
            "displaced": "sfollati senzatetto",
            "cases": "casi contagi contagiati",
        },
        plural=r"\w{3,}[ie]",
        people="persone cittadini",
        units="secondi minuti ore giorni settimane mesi anni secoli volte per chilometri km metri "
        "gradi punti dollari euro sterline commenti",
        links="rimaste rimasti perso state stati",
        within="in a",
        since="dal",
        of="di",
        amount="numero",
        reaching="a supera sono",
        about="circa quasi",
        at_least="almeno oltre più_di",
        at_most="fino_a meno_di",
        total="finora totale bilancio dall inizio già",
        perfect="",
        part="cui",
        further="altri altre nuovi nuove",
        unreal="potrebbe potrebbero se",
        breaks="mentre ma dopo quando",
        says="detto riferito annunciato stima",
        according="secondo",
        today="oggi ieri",
        lowered="rivisto corretto ridimensionato",
        reduced="abbassato",
        figures="bilancio numero",
        officials="autorità polizia ministero prefettura",
        not_lowered="rialzo non",
        former="da non",
        earlier="inizialmente",
        rates="al_giorno",
    ),
}
