"""What the speed targets are measured against: Neo4j alone, and OpenCV alone."""

import random
import time
from collections.abc import Sequence
from pathlib import Path

import cv2
import neo4j

from tlgraph.loader.analysis.pictures.features import extract_features
from tlgraph.loader.analysis.pictures.vocabulary import fit_vocabulary

EDGES = 850_000
_BATCH = 20_000
_NEARBY = 400


def neo4j_alone(driver: neo4j.Driver, sentences: Sequence[str]) -> float:
    """Seconds to write the sentences, then edges between nearby ones, matched by an indexed key."""
    pick, last = random.Random(0), len(sentences) - 1
    nodes = list(enumerate(sentences))
    starts = sorted(pick.randrange(last) for _ in range(EDGES))
    edges = [(a, min(a + pick.randint(1, _NEARBY), last), pick.random()) for a in starts]
    driver.execute_query("CREATE CONSTRAINT floor FOR (s:Floor) REQUIRE s.key IS UNIQUE")
    began = time.perf_counter()
    for rows, cypher in (
        (nodes, "CREATE (:Floor {key: row[0], text: row[1], story: 'floor'})"),
        (
            edges,
            "MATCH (a:Floor {key: row[0]}), (b:Floor {key: row[1]}) "
            "CREATE (a)-[:FLOOR {weight: row[2]}]->(b)",
        ),
    ):
        for start in range(0, len(rows), _BATCH):
            driver.execute_query(f"UNWIND $rows AS row {cypher}", rows=rows[start : start + _BATCH])
    return time.perf_counter() - began


def opencv_alone(files: Sequence[Path], side: int | None) -> float:
    """Seconds for one core to decode and extract SIFT, at full size or on a copy `side` wide."""
    cv2.setNumThreads(1)
    sift, began = cv2.SIFT.create(500), time.perf_counter()
    for file in files:
        grey = cv2.imread(str(file), cv2.IMREAD_GRAYSCALE)
        if side:
            scale = side / max(grey.shape)
            grey = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        sift.detectAndCompute(grey, None)
    return time.perf_counter() - began


def vocabulary_fit(files: Sequence[Path]) -> float:
    """It fits on a sample of fixed size, which a tenth of the photos already fill."""
    features = [extract_features(file.read_bytes()) for file in files[::10]]
    began = time.perf_counter()
    fit_vocabulary(features)
    return time.perf_counter() - began
