"""The first step of a load: give each article its identity, and put its pictures into Neo4j.

Pictures are checked and written as they are read, so their bytes never pile up in memory.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from tlgraph.graph.batches import batches
from tlgraph.graph.model.articles import Article, Picture
from tlgraph.graph.model.errors import InputError
from tlgraph.graph.model.features import Features
from tlgraph.graph.model.story import GivenArticle, StoredPicture
from tlgraph.graph.store.contents import read_file_digests
from tlgraph.graph.store.staging import NewFile, stage_files
from tlgraph.loader.pipeline.job import LoadJob
from tlgraph.loader.records.identity import identified
from tlgraph.loader.report import LoadReport

_BYTES_A_ROUND = 100_000_000
_BYTES_AN_ARTICLE = 20_000
_PICTURES_A_BATCH = 16


def identify_articles(
    job: LoadJob, articles: Iterable[Article], epoch: int, report: LoadReport
) -> Iterator[GivenArticle]:
    stored = read_file_digests(job.story)
    faults: dict[str, str] = {}
    done = 0
    for round_ in batches(articles, _BYTES_A_ROUND, _weight):
        new = {
            picture.digest: picture
            for article in round_
            for picture in article.pictures
            if picture.digest not in stored
        }
        faults |= store_pictures(job, list(new.values()))
        stored.update(new)
        for article in round_:
            pictures = list(_usable_pictures(article, faults, report))
            if article.title or article.text or pictures:
                faulty = (p.path for p in article.pictures if p.digest in faults)
                light = replace(article, pictures=(), missing=(*article.missing, *faulty))
                yield identified(light, pictures, job.story.name, epoch)
            else:
                report.skip("no usable picture and no text", article.origin)
        done += len(round_)
        job.progress("Reading articles", done, None)


def _weight(article: Article) -> int:
    return _BYTES_AN_ARTICLE + sum(len(picture.data) for picture in article.pictures)


def store_pictures(job: LoadJob, pictures: Sequence[Picture]) -> dict[str, str]:
    """Write the usable pictures with their features. Return what is wrong with the others."""
    faults, done = {}, 0
    groups = list(batches(pictures, _PICTURES_A_BATCH))
    results = job.workers.map(_features, ([p.data for p in group] for group in groups))
    for features, group in zip(results if groups else (), groups, strict=True):
        files = []
        for picture, found in zip(group, features, strict=True):
            if isinstance(found, Features):
                files.append(NewFile(picture.digest, picture.data, found))
            else:
                faults[picture.digest] = found
        job.writer.submit(partial(stage_files, job.story, files))
        done += len(group)
        job.progress("Reading pictures", done, len(pictures))
    return faults


def _features(files: Sequence[bytes]) -> list[Features | str]:
    """Each file's features, or the reason why it has none."""
    from tlgraph.loader.analysis.pictures.features import extract_features

    found: list[Features | str] = []
    for data in files:
        try:
            found.append(extract_features(data))
        except InputError as error:
            found.append(str(error))
    return found


def _usable_pictures(
    article: Article, faults: dict[str, str], report: LoadReport
) -> Iterator[StoredPicture]:
    for picture in article.pictures:
        if fault := faults.get(picture.digest):
            report.warn(f"{article.origin}: left out the picture {picture.path}: {fault}")
        else:
            yield StoredPicture(picture.path, picture.digest, picture.caption, picture.credit)
