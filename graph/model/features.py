"""What tlgraph keeps of a picture's looks: SIFT keypoints (Lowe 1999) and a thumbnail."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

THUMBNAIL_SIDE = 64
THUMBNAIL_SHAPE = (THUMBNAIL_SIDE, THUMBNAIL_SIDE, 3)
DESCRIPTOR_LENGTH = 128


@dataclass(frozen=True, eq=False)
class Features:
    size: tuple[int, int]
    """The width and height of the upright working copy."""
    thumbnail: NDArray[np.uint8]
    """The whole picture squeezed into a square, in RGB."""
    keypoints: NDArray[np.float32]
    """A row for each descriptor: x and y in the working copy, and the angle in degrees."""
    descriptors: NDArray[np.uint8]
