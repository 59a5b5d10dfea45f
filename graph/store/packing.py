"""Pack arrays, picture features and hashes into single properties, and unpack them."""

import struct

import numpy as np

from tlgraph.graph.arrays import Ints
from tlgraph.graph.model.features import DESCRIPTOR_LENGTH, THUMBNAIL_SHAPE, Features
from tlgraph.graph.model.story import ArticleVersion

_FEATURES_HEADER = struct.Struct("<HHH")


def pack_ints(values: Ints) -> bytes:
    return values.astype("<i4").tobytes()


def unpack_ints(data: bytes) -> Ints:
    return np.frombuffer(data, "<i4").astype(np.int64)


def pack_features(features: Features) -> bytes:
    """Width, height and keypoint count as uint16, then the three arrays. Little-endian."""
    arrays = (features.thumbnail, features.keypoints.astype("<f4"), features.descriptors)
    header = _FEATURES_HEADER.pack(*features.size, len(features.keypoints))
    return header + b"".join(array.tobytes() for array in arrays)


def unpack_features(data: bytes) -> Features:
    width, height, count = _FEATURES_HEADER.unpack_from(data)
    layout = np.dtype(
        [
            ("thumbnail", "u1", THUMBNAIL_SHAPE),
            ("keypoints", "<f4", (count, 3)),
            ("descriptors", "u1", (count, DESCRIPTOR_LENGTH)),
        ]
    )
    (arrays,) = np.frombuffer(data, layout, offset=_FEATURES_HEADER.size)
    return Features((width, height), *arrays)


def pack_version(version: ArticleVersion) -> str:
    """Join the hashes into one property, which Browser lists after an article's title and URL."""
    hashes = (version.identity, version.content, version.fingerprint, version.record)
    return " ".join([*hashes, str(int(version.has_text)), str(version.pictures)])


def unpack_version(key: int, published: int, packed: str) -> ArticleVersion:
    identity, content, fingerprint, record, has_text, pictures = packed.split()
    return ArticleVersion(
        key, identity, content, fingerprint, published, has_text == "1", record, int(pictures)
    )
