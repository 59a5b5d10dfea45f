"""Read what an editor chose to add to a timeline's page: its people, and a figure's chart."""

from dataclasses import replace

from tlgraph.graph.model.options import RankOptions
from tlgraph.graph.model.timeline import Timeline
from tlgraph.graph.store.figures import read_quantities
from tlgraph.graph.store.people import read_named_in
from tlgraph.graph.store.stored_story import StoredStory


def with_additions(story: StoredStory, timeline: Timeline) -> Timeline:
    people = read_named_in(story, timeline) if timeline.additions else ()
    options, quantity = RankOptions.from_json(timeline.options), None
    for whole in read_quantities(story, timeline.charted) if timeline.charted else ():
        points = tuple(one for one in whole.points if options.counts(one.source, one.published))
        quantity = replace(whole, points=points) if points else None
    return replace(timeline, people=people, quantity=quantity)
