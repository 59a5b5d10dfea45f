"""English word lists, and its terms. The lists are model-written."""

import re

from tlgraph.text.terms import Stems, words
from tlgraph.text.traits import Trait

_MONTHS = "January February March April May June July August September October November December"
MONTHS = _MONTHS.split()
SHORT_MONTHS = [month[:3] for month in MONTHS]
WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
MONTH = rf"(?:{'|'.join(MONTHS)}|(?:Sept|{'|'.join(SHORT_MONTHS)})\b\.?)"
"""A pattern for the name of a month."""

# A lemmatiser is no help with these: it takes "left", "won", "shot" and "rose" for other words.
_IRREGULAR_VERBS = """arise:arose eat:ate awake:awoke become:became begin:began bend:bent blow:blew
    bear:bore buy:bought break:broke bring:brought build:built burn:burnt burst:burst come:came
    catch:caught choose:chose cling:clung creep:crept deal:dealt do:did drink:drank draw:drew
    drive:drove dig:dug feed:fed fall:fell feel:felt flee:fled fly:flew fling:flung forbid:forbade
    forgive:forgave forget:forgot fight:fought find:found freeze:froze give:gave get:got grow:grew
    have:had hear:heard hold:held hide:hid hit:hit hang:hung keep:kept kneel:knelt know:knew
    lay:laid leap:leapt lead:led leave:left lend:lent light:lit lose:lost make:made mean:meant
    meet:met overcome:overcame overrun:overran oversee:oversaw overthrow:overthrew overtake:overtook
    pay:paid quit:quit run:ran ring:rang rebuild:rebuilt retake:retook ride:rode rise:rose say:said
    sing:sang sink:sank sit:sat see:saw send:sent shake:shook shoot:shot shrink:shrank sleep:slept
    slay:slew slide:slid sell:sold seek:sought speed:sped spend:spent speak:spoke spring:sprang
    spin:spun steal:stole stand:stood stride:strode strike:struck stick:stuck swim:swam sweep:swept
    swear:swore swing:swung teach:taught think:thought throw:threw tell:told take:took tear:tore
    undertake:undertook undergo:underwent uphold:upheld be:was go:went weep:wept be:were
    withdraw:withdrew withhold:withheld wake:woke win:won wear:wore write:wrote"""
IRREGULAR_VERBS = [verb.split(":") for verb in _IRREGULAR_VERBS.split()]
IRREGULAR_PAST = "|".join(past for _, past in IRREGULAR_VERBS)
PAST_VERB = re.compile(
    rf"\b(?:[a-z]{{3,20}}ed|{IRREGULAR_PAST}|says|has|have|set|put|cut|shut|split|spread|beat)\b"
)
"""It also takes the verbs of news that look the same in the present."""
FINITE_VERB = re.compile(rf"\b(?:is|are|will|can|may|could|would|say|used)\b|{PAST_VERB.pattern}")

_STOP_WORDS_TEXT = """
a about above according across after again against ago all almost along already also although
always am among amid an and another any anyone anything are aren around as at be because been
before being below between both but by can cannot could couldn d did didn do does doesn doing don
done down during each either else even ever every few for from further get gets got had hadn has
hasn have haven having he her here hers herself him himself his how however i if in including into
is isn it its itself just least less let like ll m many may me might more most mr mrs ms much must
my myself near neither never no nor not now of off often on once one only onto or other others our
ours out over own per perhaps rather re really s said same say saying says several shall she should
shouldn since so some something still such t than that the their theirs them themselves then there
these they this those though through thus to told too toward towards under until up upon us ve very
via was wasn we well were weren what when where whether which while who whom whose why will with
within without would wouldn yet you your yours
monday tuesday wednesday thursday friday saturday sunday today yesterday tomorrow tonight
"""
STOP_WORDS = frozenset(_STOP_WORDS_TEXT.split())

_TRAIT_WORDS = {
    Trait.PERSONAL: "i me my we our you your",
    Trait.PRONOUN: "he she they him them",
    Trait.FUTURE: "will due expected scheduled tomorrow planned plans next upcoming",
    Trait.MODAL: "could might would should must if whether likely",
    Trait.PRESENT: "is are",
    Trait.PERFECT: "has have",
    Trait.EARLIER: "had ago earlier previously",
    Trait.SINCE: "since after following",
    Trait.SPEECH: "said says told added according reported",
    Trait.DEATH: "killed killing kills kill dead died dies death deaths toll massacre bodies",
    Trait.VIOLENCE: """attack attacks attacked bomb bombs bombing bomber explosion exploded blast
        strike strikes struck shot fired clashes wounded injured captured seized stormed""",
    Trait.LAW: """arrested arrest charged charges indicted trial convicted guilty sentenced
        acquitted verdict court judge jury pleaded bail jailed ruled ruling warrant""",
    Trait.OFFICE: """resigned resigns resignation quit stepped elected election sworn inaugurated
        appointed named ousted sacked replaced won wins victory referendum""",
    Trait.DECISION: """announced announces declared declares approved approves agreed agrees
        signed passed voted ordered imposed banned suspended adopted confirmed rejected vetoed""",
    Trait.BEGINNING: "began begins begun started launched launches opened unveiled erupted ended",
    Trait.MEETING: "met meets meeting visit visited arrived talks summit speech",
    Trait.PROTEST: "protest protests protesters demonstrators demonstrations rally uprising",
    Trait.MILESTONE: """first biggest largest worst deadliest bloodiest record historic
        unprecedented landmark dramatic anniversary""",
    Trait.MARKETS: "shares stock stocks index percent billion bn",
}
TRAIT_OF_WORD = {word: int(trait) for trait, text in _TRAIT_WORDS.items() for word in text.split()}
_LEANING_WORDS = """he she they it his her their its but and or so yet also however meanwhile then
    this that these those such still instead nevertheless nonetheless moreover furthermore
    both neither others other another here now later earlier separately elsewhere"""
LEANING_WORDS = frozenset(_LEANING_WORDS.split())

stem = Stems("en", STOP_WORDS).__getitem__


def terms(text: str) -> list[str]:
    """
    >>> terms("The protesters were marching on Friday.")
    ['protest', 'march']
    """
    return list(filter(None, map(stem, words(text))))
