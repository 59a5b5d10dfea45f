"""Which entries get a doubt, given each sentence's chance of each fault."""

from types import SimpleNamespace

import numpy as np
import pytest

from tlgraph.graph.model.story import Role
from tlgraph.graph.ranking.grades import VERDICTS
from tlgraph.graph.selection.doubts import doubts_about


def doubts(*faults, events=(0, 1), roles=Role.WEEKDAY, delay=0, pinned=False):
    size = len(faults)
    chances = np.array([[one.get(verdict, 0.0) for verdict in VERDICTS] for one in faults])
    chances[:, 0] = 1 - chances.sum(axis=1)
    day = SimpleNamespace(
        day=100,
        scorer=SimpleNamespace(chances=chances.__getitem__),
        sentence_events=np.array(events[:size]),
        sentences=SimpleNamespace(roles=np.full(size, roles), published=np.full(size, 100 + delay)),
    )
    draft = SimpleNamespace(day=day, sentences=list(range(size)), may_retell=False)
    return doubts_about(draft, pinned)


def test_every_sentence_is_judged_unless_it_is_a_pinned_first_one():
    faults = {"leans": 0.6}, {"comment": 0.7}
    second = "The second sentence may be comment."
    assert doubts(*faults) == ("The first sentence may lean on earlier text.", second)
    assert doubts(*faults, pinned=True) == (second,)


def test_two_fair_sentences_make_a_doubtful_entry():
    assert doubts({"comment": 0.35}) == ()
    assert doubts({"leans": 0.3}, {"comment": 0.35}) == ("The second sentence may be comment.",)


def test_a_detail_is_sound_only_after_its_event():
    assert doubts({}, {"detail": 0.8}, events=(0, 0)) == ()
    assert doubts({}, {"detail": 0.8}) == ("The second sentence may be a detail of the event.",)


@pytest.mark.parametrize(
    ("roles", "delay", "reason"),
    [
        (0, 0, "does not name this day"),
        (Role.WEEKDAY | Role.NAMES_ANOTHER_DAY, 0, "the other day that it names"),
        (Role.WEEKDAY, 6, "nobody reported it at the time"),
    ],
)
@pytest.mark.parametrize("chance", [0.2, 0.8])
def test_even_a_small_risk_to_the_day_is_explained(roles, delay, reason, chance):
    [doubt] = doubts({"otherday": chance}, roles=roles, delay=delay)
    assert reason in doubt
