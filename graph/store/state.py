"""Convert between a story's state and the properties of its Story node."""

import json
from dataclasses import asdict, fields

from tlgraph.graph.model import keys
from tlgraph.graph.model.errors import NotFoundError
from tlgraph.graph.model.story_state import Deletion, Rulings, StoryState
from tlgraph.graph.store.connection import Row
from tlgraph.graph.store.stored_story import StoredStory
from tlgraph.graph.store.values import plain_value


def state_of(story: StoredStory) -> StoryState:
    state = read_state(story)
    if state is None:
        raise NotFoundError(f"The story '{story.name}' was deleted while this command waited.")
    return state


def read_state(story: StoredStory) -> StoryState | None:
    rows = story.read("read/properties", key=keys.key(story.name, "story"))
    if not rows:
        return None
    stored = plain_value(rows[0]["properties"])
    deleted = map(str.split, stored["deleted"])
    stored["deleted"] = [Deletion._make((*hashes, int(day))) for *hashes, day in deleted]
    stored["rulings"] = Rulings(**json.loads(stored.get("rulings", "{}")))
    return StoryState(**{f.name: stored[f.name] for f in fields(StoryState) if f.name in stored})


def state_properties(state: StoryState) -> Row:
    return asdict(state) | {
        "deleted": [" ".join(map(str, one)) for one in state.deleted],
        "rulings": json.dumps(vars(state.rulings), sort_keys=True),
    }
