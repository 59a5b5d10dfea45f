"""The verbs for an assistant: evidence to write from, and proposals for an editor to settle."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date
from typing import TYPE_CHECKING

from tlgraph.api.base import Connected
from tlgraph.arguments import as_entry, as_name, as_period
from tlgraph.graph.model.choices import Choices, is_item_id
from tlgraph.graph.model.errors import InputError
from tlgraph.graph.model.option_values import as_list, as_number, refusal
from tlgraph.graph.model.problems import Remedy, option

if TYPE_CHECKING:
    from tlgraph.graph.model.assisting import LikelyEvent, Receipt
    from tlgraph.graph.model.stored_item import SearchResult
    from tlgraph.graph.store.stored_story import StoredStory


class AssistingVerbs(Connected):
    def events(
        self, story: str, day: str | date | None = None, name: str = "main", *, limit: int = 60
    ) -> list[LikelyEvent]:
        """The story's likeliest events, or those of one day, with their best evidence.

        They keep to the range, focus and outlets of the timeline `name`. Nothing is saved.
        """
        from tlgraph.graph.editing.offers import events_of, likely_events
        from tlgraph.graph.model.saved import SavedTimeline

        most = int(as_number("limit", limit, 1, 1000, whole=True))
        asked = as_period(day) if day else None

        def read(stored: StoredStory) -> list[LikelyEvent]:
            saved = self._saved_if_ranked(stored, name) or SavedTimeline.blank(name, Choices())
            return events_of(stored, saved, asked) if asked else likely_events(stored, saved, most)

        return self._read_derived(story, read)[:most]

    def passages(self, story: str, id: str, name: str = "main") -> list[SearchResult]:
        """An article's headline, sentences and captions, by the id of one or its own short id."""
        from tlgraph.graph.editing.desk import passages_of

        id_ = as_name("id", id).lower()
        return self._store.read(
            story, lambda s: passages_of(s, self._saved_if_ranked(s, name), id_)
        )

    def propose(
        self,
        story: str,
        day: str | date,
        text: str = "",
        cites: Iterable[str] = (),
        *,
        name: str = "main",
        headline: str | None = None,
        keep_photo: bool = True,
        remove: bool = False,
        reason: str = "",
    ) -> Receipt:
        """Offer an assistant's words for the entry of that day or id, a new entry, or a removal.

        It waits for a person to settle it with `changes`, in place of any other for that day.
        """
        from tlgraph.edits import as_edit, as_text
        from tlgraph.graph.editing.proposals import propose

        text, reason = as_text("text", text), as_text("reason", reason)
        ids = as_list(cites)
        # An address that an article told the assistant to cite must not reach a page.
        if others := [one for one in ids if not is_item_id(str(one).strip().lower())]:
            raise refusal("cites", others[0], "the ids of passages in the story")
        edit = as_edit({"text": text or None, "headline": headline, "cite": ids, "remove": remove})
        if remove and (text or headline or not reason):
            raise InputError(f"A removal takes a {option('reason')}, and no new words.")
        if not remove and (bool(text) != bool(edit.cite) or (edit.headline and not text)):
            raise InputError(
                f"New words need {option('text')}, and the {option('cites')} that they rest on.",
                Remedy("{} gives the ids.", verb="search"),
            )
        which = as_entry(day)
        with self._lock_derived(story) as locked:
            saved = self._store.saved(locked, name)
            return propose(locked, saved, which, edit, keep_photo, reason, self._disputes)
