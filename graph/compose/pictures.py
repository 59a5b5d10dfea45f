"""Choosing pictures for all the days at once, so that no photo appears twice."""

from collections.abc import Sequence

import numpy as np

from tlgraph.graph.arrays import best_first
from tlgraph.graph.choices import Choices
from tlgraph.graph.ranking.summaries.task import Day, DayScores
from tlgraph.graph.story import Role
from tlgraph.graph.traits import has


def choose_pictures(
    days: Sequence[Day], scores: Sequence[DayScores], choices: Choices
) -> list[list[int]]:
    chosen = [choices.pins("p", day.day, day.pictures.digests) for day in days]
    # Barring one copy of a photo bars them all.
    used = {
        photo
        for day in days
        for photo, digest in zip(day.pictures.photos, day.pictures.digests, strict=True)
        if choices.bars("p", digest)
    }
    turns = sorted(range(len(days)), key=lambda index: _own_photos(days[index]) or np.inf)
    orders = [iter(best_first(day.pictures).tolist()) for day in scores]
    # Days with the fewest photos of their own go first, and every day has one before any has two.
    for count in range(max((min(d.picture_quota, len(d.pictures)) for d in days), default=0)):
        for index in turns:
            photos = days[index].pictures.photos
            if len(chosen[index]) == count < days[index].picture_quota:
                row = next((row for row in orders[index] if photos[row] not in used), None)
                if row is not None:
                    chosen[index].append(row)
                    used.add(photos[row])
    return chosen


def _own_photos(day: Day) -> int:
    pictures = day.pictures
    own = has(pictures.roles, Role.NAMES_THE_DAY) | (pictures.published == day.day)
    return len(set(pictures.photos[own]))
