"""Archives and picture paths stay inside the corpus, and within the limits."""

import gzip
import io
import tarfile
import zipfile

import pytest
from inputs_helpers import days, lines, read, write

from tlgraph.graph.model.errors import InputError
from tlgraph.loader.sources import limits


def photo(*paths):
    return lines({"date": "2011-02-11", "title": "Strike", "images": [{"path": p} for p in paths]})


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def tarred(members):
    file = io.BytesIO()
    with tarfile.open(fileobj=file, mode="w:gz") as archive:
        for name, content in members.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content.encode()))
    return file.getvalue()


PACKERS = pytest.mark.parametrize(("name", "pack"), [("a.zip", zipped), ("a.tar.gz", tarred)])


@PACKERS
def test_an_archive_reads_as_its_folder(tmp_path, name, pack):
    members = {"news/a.jsonl": photo("1.jpg"), "news/1.jpg": "x", "news/2011-02-12/b.txt": "Boats."}
    for member, content in members.items():
        write(tmp_path / member, content)
    articles, _ = read(write(tmp_path / name, pack(members)))
    assert articles == read(tmp_path / "news")[0]
    assert days(articles) == ["2011-02-12", "2011-02-11"]
    assert articles[1].origin == f"{tmp_path}/{name}/news/a.jsonl:1"


@PACKERS
def test_members_cannot_leave(tmp_path, name, pack):
    outside = tmp_path / "outside.jsonl"
    members = dict.fromkeys([str(outside), "../a.jsonl", "..\\a.jsonl", "a.jsonl"], photo())
    articles, report = read(write(tmp_path / name, pack(members)))
    assert (len(articles), report.skipped_by_reason) == (1, {"outside the corpus": 3})
    assert not outside.exists()


def test_links_are_not_followed_out(tmp_path):
    outside = write(tmp_path / "outside.jsonl", photo())
    link = write(tmp_path / "news/a.jsonl", photo()).with_name("link.jsonl")
    link.symlink_to(outside)
    with tarfile.open(tmp_path / "a.tar", "w") as archive:
        archive.add(tmp_path / "news", "news")
    for path in (tmp_path / "news", tmp_path / "a.tar"):
        articles, report = read(path)
        assert (len(articles), report.skipped_by_reason) == (1, {"outside the corpus": 1})


def test_a_bad_picture_costs_a_warning(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PICTURE_BYTES", 10)
    outside = write(tmp_path / "outside.jpg", "x")
    write(tmp_path / "news/big.jpg", "x" * 11)
    write(tmp_path / "news/good.jpg", "x")
    (tmp_path / "news/link.jpg").symlink_to(outside)
    bad = [
        str(outside),
        outside.as_uri(),
        "../../outside.jpg",
        "../link.jpg",
        "../big.jpg",
        "no.jpg",
    ]
    write(tmp_path / "news/day/a.jsonl", photo(*bad, "x" * 5000, ".", "../good.jpg"))
    [article], report = read(tmp_path / "news")
    assert [picture.path for picture in article.pictures] == ["../good.jpg"]
    assert len(report.warnings) == len(bad) + 2


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.jsonl.gz", gzip.compress(b" " * 3_000_000)),
        ("a.zip", zipped({"a.txt": " " * 3_000_000})),
        ("a.xlsx", zipped({"a.xml": " " * 3_000_000})),
        ("a.tgz", tarred({"a.txt": " " * 3_000_000})),
    ],
    ids=["gzip", "zip", "xlsx", "tar"],
)
def test_bombs_are_refused(tmp_path, monkeypatch, name, data):
    monkeypatch.setattr(limits, "ARCHIVE_BYTES_AT_ANY_RATIO", limits.MB)
    with pytest.raises(InputError, match="expands to more than 1 MB"):
        read(write(tmp_path / name, data))


def test_nesting_is_limited(tmp_path):
    data = zipped({"a.jsonl": photo()})
    for _ in range(limits.ARCHIVE_DEPTH - 1):
        data = zipped({"a.zip": data})
    assert len(read(write(tmp_path / "a.zip", data))[0]) == 1
    articles, report = read(write(tmp_path / "a.zip", zipped({"a.zip": data})))
    assert not articles
    assert "archives deep" in report.warnings[0]


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "a.csv").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    with pytest.raises(InputError, match="larger than 2,000 MB"):
        read(tmp_path / "a.csv")


@pytest.mark.parametrize("name", ["a.jsonl.gz", "a.zip"])
def test_a_cut_off_download_is_an_error(tmp_path, name):
    data = zipped({"a.jsonl": photo()}) if name == "a.zip" else gzip.compress(photo().encode())
    with pytest.raises(InputError, match="not a readable"):
        read(write(tmp_path / name, data[:-20]))
