"""Which photo each day gets, on corpora drawn here."""

import shutil
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image, ImageDraw
from ranking_helpers import FLOOD, FLOOD_DAYS, entry_on, flood, load, photo, saved

from tlgraph.graph.model.choices import Choices
from tlgraph.graph.model.options import RankOptions
from tlgraph.graph.selection.pictures import choose_pictures

RIVER, BRIDGE, HOSPITAL, MAYOR, PARLIAMENT = FLOOD_DAYS


def shown(graph, story, **options):
    timeline = graph.rank(story, RankOptions(**options))
    return {
        entry.date.isoformat(): sorted(Path(image.path).name for image in entry.images)
        for entry in timeline.entries
        if entry.images
    }


def logo():
    image = Image.new("RGB", (400, 300), "white")
    ImageDraw.Draw(image).text((30, 110), "Valley News", "navy", font_size=60)
    return image


@pytest.fixture(scope="module")
def illustrated(graph, tmp_path_factory):
    """Its corpus and the local copies of its pictures are gone before it is ranked."""
    folder = tmp_path_factory.mktemp("illustrated")
    river, masthead = photo(1), saved(folder, "logo.png", logo(), "Valley News")
    pictures = {
        RIVER: [
            saved(folder, "river.png", river, "Flood water fills the streets of the old town."),
            saved(folder, "river-small.jpg", river.resize((330, 220))),
        ],
        BRIDGE: [
            saved(folder, "river-rough.jpg", river, quality=35),
            saved(folder, "bridge.jpg", photo(2), "The stone bridge lies in the swollen river."),
        ],
        MAYOR: [saved(folder, "river-crop.webp", river.crop((20, 12, 462, 306)))],
    }
    records = flood({day: [masthead, *pictures.get(day, [])] for day in FLOOD_DAYS})
    tent = saved(folder, "tent.jpg", photo(3), "Army doctors work in the field hospital.")
    vote = saved(folder, "vote.jpg", photo(4), "Lawmakers vote in parliament on March 24, 2021.")
    records += [{"date": HOSPITAL, "images": [tent]}, {"date": "2021-03-30", "images": [vote]}]
    load(graph, folder, "illustrated", records)
    shutil.rmtree(folder)
    yield "illustrated"
    graph.delete("illustrated")


def test_days_get_their_articles_photos_wire_photos_and_those_that_name_them(graph, illustrated):
    found = shown(graph, illustrated)
    assert (found[BRIDGE], found[HOSPITAL]) == (["bridge.jpg"], ["tent.jpg"])
    assert found[PARLIAMENT] == ["vote.jpg"]


def test_a_shared_photo_goes_to_the_day_on_which_it_first_appeared(graph, illustrated):
    assert shown(graph, illustrated)[RIVER][0].startswith("river")


@pytest.mark.parametrize("options", [{}, {"method": "paper"}, {"summarizer": "centroid"}])
def test_copies_appear_once_and_the_logo_never(graph, illustrated, options):
    names = [n for each in shown(graph, illustrated, images=9, **options).values() for n in each]
    assert sorted(name[:4] for name in names) == ["brid", "rive", "tent", "vote"]


def test_pictures_come_back_from_the_database_with_caption_and_credit(graph, illustrated):
    (image,) = entry_on(graph.rank(illustrated), BRIDGE).images
    Path(image.path).unlink()
    assert entry_on(graph.show(illustrated), BRIDGE).images == (image,)
    with Image.open(image.path) as copy:
        assert np.abs(np.asarray(copy, int) - np.asarray(photo(2))).mean() < 20
    assert (image.caption[:16], image.credit) == ("The stone bridge", "Drawn for a test")


def test_a_days_pictures_are_linked_by_their_likeness(graph, illustrated):
    rows = graph.query(
        "MATCH (:Image {story: 'illustrated'})-[e:SIMILAR_TO]->(:Image) RETURN e.weight AS weight"
    )
    assert rows and all(0 < row["weight"] <= 1 for row in rows)


def test_no_pictures_when_none_are_wanted(graph, illustrated):
    assert shown(graph, illustrated, images=0) == {}
    assert graph.show(illustrated).picture_fit is None
    assert 0 <= graph.rank(illustrated).picture_fit <= 1


def test_a_dropped_photo_stays_out_in_every_copy(graph, illustrated):
    def river(**options):
        timeline = graph.rank(illustrated, RankOptions(images=9), name="edited", **options)
        return [i for e in timeline.entries for i in e.images if "river" in Path(i.path).name]

    (first,) = river()
    assert river(drop=[first.id]) == []


def test_a_placeholder_that_borrows_each_headline_never_appears(graph, story, tmp_path):
    titles = {day: FLOOD[day][0] + " on Monday" for day in FLOOD_DAYS[:4]}
    pictures = {day: [saved(tmp_path, "blank.png", logo(), titles[day])] for day in titles}
    records = [r | {"title": titles.get(r["date"], r["title"])} for r in flood(pictures)]
    load(graph, tmp_path, story, records)
    assert shown(graph, story, images=9) == {}


def test_a_logo_never_appears_whatever_its_size_or_caption(graph, story, tmp_path):
    pictures = {
        day: [saved(tmp_path, f"{n}.png", logo().resize((400 + 40 * n, 300 + 30 * n)), caption)]
        for n, day in enumerate(FLOOD_DAYS)
        for caption in [FLOOD[day][1]]  # each names its own day
    }
    load(graph, tmp_path, story, flood(pictures))
    assert shown(graph, story, images=9) == {}


def test_a_real_photo_that_a_few_articles_share_appears_once(graph, story, tmp_path):
    river = saved(tmp_path, "river.jpg", photo(1), "Flood water fills the streets of the old town.")
    tent = saved(tmp_path, "tent.jpg", photo(2))
    pictures = {RIVER: [river], BRIDGE: [river], HOSPITAL: [river, tent], MAYOR: [tent]}
    load(graph, tmp_path, story, flood(pictures))
    names = [name for each in shown(graph, story, images=9).values() for name in each]
    assert sorted(names) == ["river.jpg", "tent.jpg"]


def test_an_unusable_picture_costs_a_warning_and_not_the_article(graph, story, tmp_path):
    (tmp_path / "corrupt.jpg").write_bytes(b"\xff\xd8\xff not a picture")
    pictures = {
        RIVER: [{"path": "missing.jpg"}, saved(tmp_path, "river.jpg", photo(1))],
        BRIDGE: [{"path": "corrupt.jpg"}],
        HOSPITAL: [saved(tmp_path, "huge.png", Image.new("1", (10_000, 9000)))],
    }
    report = load(graph, tmp_path, story, flood(pictures))
    assert (report.added, report.totals["images"], len(report.warnings)) == (5, 1, 3)
    for named in ("missing.jpg", "corrupt.jpg", "huge.png", "80 million pixels"):
        assert named in " ".join(report.warnings)
    assert shown(graph, story) == {RIVER: ["river.jpg"]}


def chosen(*days):
    """Each day is its photos, best first, as (photo, days after this one that it was filed)."""

    class Photos(SimpleNamespace):
        def __len__(self):
            return len(self.photos)

    built, scores = [], []
    for day, offered in enumerate(days):
        photos, delays = np.array(offered).T
        digests = photos.astype(str)
        pictures = Photos(photos=photos, digests=digests, published=day + delays, roles=0 * photos)
        built.append(SimpleNamespace(day=day, pictures=pictures, picture_quota=1))
        scores.append(SimpleNamespace(pictures=1 / np.arange(1, len(photos) + 1)))
    rows = choose_pictures(built[::-1], scores[::-1], Choices(), ())[::-1]  # the last is biggest
    return [day.pictures.photos[each].tolist() for day, each in zip(built, rows, strict=True)]


def test_no_day_takes_the_only_photo_of_another_while_it_has_one_to_spare():
    assert chosen([(2, 1), (1, 0)], [(2, 0)]) == [[1], [2]]
    assert chosen([(1, 0), (3, 0)], [(2, 0), (1, 0)], [(1, 0), (2, 0)]) == [[3], [2], [1]]


def test_a_photo_that_two_days_need_goes_to_the_earlier():
    assert chosen([(1, 0)], [(1, 0)]) == [[1], []]


def test_a_day_without_photos_of_its_own_takes_only_what_is_left():
    assert chosen([(1, 1)], [(1, 0), (2, 0)]) == [[], [1]]


def test_a_dropped_photo_stays_out_without_its_day(graph, story, tmp_path):
    small = saved(tmp_path, "small.jpg", photo(1).resize((330, 220)))
    pictures = {RIVER: [saved(tmp_path, "river.png", photo(1))], BRIDGE: [small]}
    load(graph, tmp_path, story, flood(pictures))
    (image,) = entry_on(graph.rank(story), RIVER).images
    assert not entry_on(graph.rank(story, drop=[image.id, RIVER]), BRIDGE).images
