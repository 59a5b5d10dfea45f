"""Each language's words for counting. In a phrase, "_" stands for a space."""

from typing import NamedTuple


class CountWords(NamedTuple):
    states: dict[str, str]
    """Words for one fate, which make one count. The first names it. Other nouns need no list."""
    plural: str
    """A pattern for a noun that may be counted."""
    people: str
    units: str
    """What measures or dates a thing, and is not counted."""
    links: str
    """May stand between a noun and its state, though they are no stop words."""
    within: str
    """Lead to a place. The first is used in names."""
    of: str
    reaching: str
    """Stand before the value in "the toll rose to 50"."""
    about: str
    at_least: str
    at_most: str
    total: str
    perfect: str
    part: str
    further: str
    unreal: str
    breaks: str
    """Start another clause."""
    says: str
    according: str
    today: str
    lowered: str
    """Say that a figure was wrong, rather than that a number fell."""
    former: str
    rates: str
    everywhere: str = ""
    """The first is the name of that place."""
    reduced: str = ""
    """Mean `lowered` in a sentence with one of `figures`."""
    figures: str = ""
    not_lowered: str = ""
    vague: str = ""
    """Words of a state that often mean something else, unless one of `lost` is near."""
    lost: str = ""
    joints: str = ""
    """No speaker's name goes back past one of these."""
    records: str = ""
    """What a country does with its own counts."""
    things: str = ""
    """Words of a state that tell no fate of the noun before them: "ten towns reported deaths"."""


WORDS = {
    "en": CountWords(
        {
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
        r"[\w-]+[^su']s|children|women|men|staff|personnel|police|crew|aircraft|cattle",
        "people persons others residents individuals citizens men",
        "seconds minutes hours days weeks months years decades centuries times per percent pc "
        "miles km kilometres kilometers metres meters acres feet ft inches yards degrees points cents "
        "dollars pounds euros am pm gmt bst o knots mph pages words comments hrs characters",
        "believed feared thought known confirmed reported reportedly estimated said made left "
        "taken held lost remain remained still far now already officially shot found lie sustained "
        "suffered tested",
        "in across inside",
        "of",
        "to at reached reaches reach passed passes topped tops exceeded exceeds surpassed hit is "
        "was past now surpasses surpassing exceeding reaching passing topping hits",
        "about around some roughly approximately an_estimated estimated nearly almost close_to",
        "at_least more_than over above upwards_of well_over in_excess_of as_least",
        "up_to as_many_as as_much_as as_high_as fewer_than less_than under",
        "since far toll total overall altogether tally now cumulative",
        "has have",
        "including include includes included among",
        "another further additional new more extra fresh other",
        "could would will if might may should expected expects predicted forecast plans "
        "annually yearly average typically",
        "while but after since when whereas although though because as before following",
        "said says say reported reports estimates estimated announced confirmed",
        "according_to",
        "today yesterday overnight tonight",
        "revised revise revises revising revision corrected",
        "from not of than",
        "a_day per_day each_day every_day daily a_week per_week a_year per_year each_year "
        "every_year",
        "worldwide globally global world countries",
        "lowered lowers lowering reduced cut downgraded",
        "toll tolls estimate figure count tally",
        "up upward upwards higher rises rose risen raised raising increase increased not never",
        "lives victims casualties",
        "lost claimed claiming claims cost",
        "and which who that where what",
        "reported reports confirmed confirms recorded records registered",
        "killing killings death deaths toll massacre murder victims casualties cases infections "
        "arrests",
    ),
    "es": CountWords(
        {
            "killed": "muertos muertas muerto muertes muerte murieron fallecidos fallecido "
            "fallecieron asesinados matado mataron vida vidas mortales",
            "injured": "heridos heridas",
            "missing": "desaparecidos desaparecidas",
            "hostages": "rehenes secuestrados",
            "arrested": "detenidos detenidas detenciones arrestados arrestadas",
            "displaced": "desplazados desplazadas",
            "cases": "casos contagios infectados",
        },
        r"\w+[aeo]s",
        "personas víctimas ciudadanos",
        "segundos minutos horas días semanas meses años décadas siglos veces por kilómetros "
        "metros grados puntos dólares euros libras comentarios",
        "resultaron resultado perdido perdieron sido",
        "en",
        "de",
        "a en supera alcanza",
        "unos unas casi cerca_de alrededor_de",
        "al_menos más_de por_lo_menos",
        "hasta menos_de",
        "desde total balance ya",
        "ha han",
        "incluidos incluyendo ellos ellas",
        "otros otras nuevos nuevas",
        "podría podrían si",
        "mientras pero tras después desde cuando aunque",
        "dijo informó afirmó estima calcula",
        "según",
        "hoy ayer anoche",
        "revisó revisado corrigió rebajó rebaja",
        "de",
        "al_día por_día diarios",
    ),
    "de": CountWords(
        {
            "killed": "tote toten todesopfer todesopfern getötet getöteten starben gestorben "
            "leben todesfälle",
            "injured": "verletzte verletzten verletzt",
            "missing": "vermisste vermissten vermisst",
            "hostages": "geiseln entführt",
            "arrested": "festgenommene festgenommen festnahmen verhaftet",
            "displaced": "vertriebene obdachlos",
            "cases": "fälle infektionen infizierte infiziert",
        },
        r"[A-ZÄÖÜ][\w-]+(?:e|en|er|ln|rn|s)",
        "menschen personen opfer",
        "sekunden minuten stunden tage tagen wochen monate monaten jahre jahren prozent uhr "
        "kilometer kilometern meter metern grad punkte dollar euro",
        "ums kamen gekommen",
        "in",
        "der von",
        "auf bei",
        "etwa rund fast knapp ungefähr",
        "mindestens mehr_als über",
        "bis_zu weniger_als",
        "seit bisher bislang insgesamt inzwischen zahl",
        "worden",
        "darunter davon",
        "weitere neue",
        "könnte könnten würden falls",
        "während aber nachdem seit als obwohl",
        "sagte meldete berichtete",
        "laut nach_angaben",
        "heute gestern",
        "korrigiert korrigierte korrigierten revidiert",
        "von statt",
        "pro_tag am_tag täglich",
        "weltweit",
    ),
    "fr": CountWords(
        {
            "killed": "morts mortes mort tués tuées tué décès décédées bilan vie",
            "injured": "blessés blessées",
            "missing": "disparus disparues",
            "hostages": "otages enlevés",
            "arrested": "arrêtés arrêtées arrestations interpellés interpellées interpellations",
            "displaced": "déplacés déplacées sans-abri",
            "cases": "cas contaminations infectées",
        },
        r"[\w-]{3,}[sx]",
        "personnes victimes habitants",
        "secondes minutes heures h jours semaines mois ans années siècles fois pour kilomètres km "
        "mètres degrés points dollars euros livres",
        "trouvé perdu portées portés",
        "en à au aux dans",
        "de d",
        "à atteint dépasse",
        "environ quelque près_de près_d",
        "au_moins plus_de plus_d",
        "jusqu_à moins_de",
        "depuis total bilan déjà",
        "",
        "dont parmi",
        "autres nouveaux nouvelles supplémentaires",
        "pourrait pourraient si",
        "tandis mais après depuis lorsque alors",
        "indiqué annoncé déclaré estime",
        "selon",
        "aujourd hier",
        "révisé revu corrigé ramené",
        "de contre",
        "par_jour",
    ),
    "it": CountWords(
        {
            "killed": "morti morte uccisi uccise ucciso vittime decessi vita",
            "injured": "feriti ferite",
            "missing": "dispersi disperse",
            "hostages": "ostaggi rapiti",
            "arrested": "arrestati arrestate arresti fermati",
            "displaced": "sfollati senzatetto",
            "cases": "casi contagi contagiati",
        },
        r"\w{3,}[ie]",
        "persone cittadini",
        "secondi minuti ore giorni settimane mesi anni secoli volte per chilometri km metri gradi "
        "punti dollari euro sterline commenti",
        "rimaste rimasti perso state stati",
        "in a",
        "di",
        "a supera",
        "circa quasi",
        "almeno oltre più_di",
        "fino_a meno_di",
        "finora totale bilancio dall inizio già",
        "",
        "cui",
        "altri altre nuovi nuove",
        "potrebbe potrebbero se",
        "mentre ma dopo quando",
        "detto riferito annunciato stima",
        "secondo",
        "oggi ieri",
        "rivisto corretto ridimensionato",
        "da",
        "al_giorno",
    ),
}
