"""Find the pictures that are one photo, resized, recompressed or slightly cropped.

Each picture is compared with the few earlier ones that look most like it. Shared visual words
say how the two frames line up, and the thumbnails must then agree wherever they overlap. Another
shot of the same scene lines up too, but something in it has moved.
"""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.cluster.hierarchy import DisjointSet

from tlgraph.graph.model.features import THUMBNAIL_SIDE, Features

CANDIDATES = 3
BLOCK_ROWS = 256
MAX_TURN_DEGREES = 10
MIN_MATCHES = 6
MAX_MATCHES = 250
MIN_OVERLAP = 0.42
"""Of either picture's area. Cutting 15% from every side leaves 49%."""
NOISE = 6
CONTRAST_SHARE = 0.08
"""Copies differ nowhere by more than NOISE levels of 255 plus this share of their contrast."""

Words = NDArray[np.intp]
Transform = NDArray[np.float64]


def same_photo_groups(features: Sequence[Features], words: Sequence[Words]) -> NDArray[np.intp]:
    """For each picture, the lowest index among the pictures that are the same photo."""
    if not features:
        return np.empty(0, np.intp)
    groups = DisjointSet(range(len(features)))
    for i, j in _nearest_earlier(_colour_layouts(features)):
        if not groups.connected(i, j) and _agree(features[i], features[j], np.eye(2, 3)):
            groups.merge(i, j)
    for i, j in _nearest_earlier(_word_profiles(words)):
        if not groups.connected(i, j):
            transform = _line_up(features[i], words[i], features[j], words[j])
            if transform is not None and _agree(features[i], features[j], transform):
                groups.merge(i, j)
    lowest: dict[int, int] = {}
    return np.array([lowest.setdefault(groups[i], i) for i in range(len(features))], np.intp)


def _colour_layouts(features: Sequence[Features]) -> NDArray[np.float32]:
    """Coarse thumbnails, which find the copies of drawings that have no keypoints."""
    layouts = [cv2.resize(f.thumbnail, (8, 8), interpolation=cv2.INTER_AREA) for f in features]
    return np.array(layouts, np.float32).reshape(len(features), -1)


def _word_profiles(words: Sequence[Words]) -> NDArray[np.float32]:
    """Damped word counts, centred and at unit length, so that nearness is correlation."""
    size = 1 + max(picture.max(initial=0) for picture in words)
    counts = np.sqrt(np.array([np.bincount(w, minlength=size) for w in words], np.float32))
    profiles: NDArray[np.float32] = counts - counts.mean(axis=1, keepdims=True)
    profiles /= np.linalg.norm(profiles, axis=1, keepdims=True).clip(1e-6)
    return profiles


def _nearest_earlier(vectors: NDArray[np.float32]) -> Iterator[tuple[int, int]]:
    """Looking only backwards, many copies of one size cannot crowd out the copy of another."""
    half_squares = np.einsum("ij,ij->i", vectors, vectors) / 2
    for start in range(0, len(vectors), BLOCK_ROWS):
        stop = start + BLOCK_ROWS
        distances = half_squares[:stop] - vectors[start:stop] @ vectors[:stop].T
        for i, row in enumerate(distances, start):
            nearest = np.argpartition(row[:i], min(CANDIDATES, i - 1))[:CANDIDATES]
            yield from ((i, int(j)) for j in nearest)


def _line_up(a: Features, a_words: Words, b: Features, b_words: Words) -> Transform | None:
    """The map from a's thumbnail to b's that most keypoints with the same word agree on."""
    same_word = a_words.astype(np.uint16)[:, None] == b_words.astype(np.uint16)
    in_a, in_b = np.divmod(np.flatnonzero(same_word), len(b_words))
    # A fence or a tiled wall repeats a few words, whose matches would drown out the true ones.
    rivals = np.bincount(in_a)[in_a] * np.bincount(in_b)[in_b]
    rarest = np.argsort(rivals, stable=True)[:MAX_MATCHES]
    ours, theirs = a.keypoints[in_a[rarest]], b.keypoints[in_b[rarest]]
    upright = abs((ours[:, 2] - theirs[:, 2] + 180) % 360 - 180) < MAX_TURN_DEGREES
    if upright.sum() < MIN_MATCHES:
        return None
    transform, inliers = cv2.estimateAffinePartial2D(
        ours[upright, :2], theirs[upright, :2], ransacReprojThreshold=2, maxIters=100
    )
    if transform is None or inliers.sum() < MIN_MATCHES:
        return None
    square = np.vstack([transform, [0, 0, 1]])
    return np.asarray(_to_thumbnail(b) @ square @ np.linalg.inv(_to_thumbnail(a)))[:2]


def _to_thumbnail(picture: Features) -> Transform:
    """From the centres of the working copy's pixels to those of the thumbnail's."""
    x, y = (THUMBNAIL_SIDE / side for side in picture.size)
    return np.array([[x, 0, (x - 1) / 2], [0, y, (y - 1) / 2], [0, 0, 1]])


def _agree(a: Features, b: Features, transform: Transform) -> bool:
    """Whether a's thumbnail, laid over b's, covers enough of it and differs from it nowhere."""
    if transform[0, 0] * transform[1, 1] > 1:
        # Lay the crop over the wider picture, whose thumbnail has less detail to enlarge.
        a, b, transform = b, a, np.asarray(cv2.invertAffineTransform(transform), np.float64)
    side = THUMBNAIL_SIDE
    # The pixels of b that a covers, to within a quarter of a pixel.
    left, top = np.ceil(transform @ (0, 0, 1) - 0.25).clip(0, side).astype(int)
    right, bottom = np.floor(transform @ (side - 1, side - 1, 1) + 1.25).clip(0, side).astype(int)
    if max(right - left, 0) * max(bottom - top, 0) < MIN_OVERLAP * side**2:
        return False
    moved = cv2.warpAffine(a.thumbnail, transform, (side, side), borderMode=cv2.BORDER_REPLICATE)
    ours, theirs = (
        cv2.GaussianBlur(pixels[top:bottom, left:right], (5, 5), 0)
        for pixels in (moved, b.thumbnail)
    )
    contrast = max(np.ptp(channel) for channel in cv2.split(theirs))
    return bool(cv2.norm(ours, theirs, cv2.NORM_INF) <= NOISE + CONTRAST_SHARE * contrast)
