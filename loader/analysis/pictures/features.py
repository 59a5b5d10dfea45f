"""Extract a picture file's SIFT keypoints and thumbnail."""

import cv2
import numpy as np
from numpy.typing import NDArray

from tlgraph.graph.model.features import DESCRIPTOR_LENGTH, THUMBNAIL_SHAPE, Features
from tlgraph.loader.analysis.pictures.decoding import decode_picture, scaled_size

KEYPOINTS = 500
WORKING_SIDE = 320
"""OpenCV doubles this before it looks for keypoints. 512 matched no better and took far longer."""
MIN_CONTRAST = 0.02
"""Half of OpenCV's default, so that photos of night and smoke have keypoints too."""


def extract_features(data: bytes) -> Features:
    """The features of a JPEG, PNG or WebP file. Anything else raises InputError."""
    cv2.setNumThreads(1)  # Pictures are already spread over the cores.
    pixels = _resized(np.asarray(decode_picture(data, WORKING_SIDE)))
    height, width = pixels.shape[:2]
    thumbnail = cv2.resize(pixels, THUMBNAIL_SHAPE[:2], interpolation=cv2.INTER_AREA)
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    return Features((width, height), np.asarray(thumbnail, np.uint8), *_sift(grey))


def _resized(pixels: NDArray[np.uint8]) -> cv2.typing.MatLike:
    """Small pictures are enlarged, so that they have the keypoints of their larger copies."""
    height, width = pixels.shape[:2]
    method = cv2.INTER_AREA if max(width, height) > WORKING_SIDE else cv2.INTER_CUBIC
    return cv2.resize(pixels, scaled_size(width, height, WORKING_SIDE), interpolation=method)


def _sift(grey: cv2.typing.MatLike) -> tuple[NDArray[np.float32], NDArray[np.uint8]]:
    sift = cv2.SIFT.create(KEYPOINTS, contrastThreshold=MIN_CONTRAST)
    found, descriptors = sift.detectAndCompute(grey, None)
    if not found:
        return np.empty((0, 3), np.float32), np.empty((0, DESCRIPTOR_LENGTH), np.uint8)
    # OpenCV keeps every tie for last place, and a regular pattern can have thousands.
    keypoints = np.array([(*point.pt, point.angle) for point in found[:KEYPOINTS]], np.float32)
    return keypoints, descriptors[:KEYPOINTS].astype(np.uint8)
