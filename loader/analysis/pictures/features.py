"""Decode a picture file, and extract its SIFT keypoints and thumbnail."""

import io
import struct
import warnings
from contextlib import suppress

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from tlgraph.graph.model.errors import InputError
from tlgraph.graph.model.features import DESCRIPTOR_LENGTH, THUMBNAIL_SHAPE, Features

MAX_PIXELS = 80_000_000
KEYPOINTS = 500
WORKING_SIDE = 320
"""OpenCV doubles this before it looks for keypoints. 512 matched no better and took far longer."""
MIN_CONTRAST = 0.02
"""Half of OpenCV's default, so that photos of night and smoke have keypoints too."""

_DAMAGE = (OSError, ValueError, SyntaxError, TypeError, AttributeError, struct.error)
_TOO_LARGE = f"more than {MAX_PIXELS // 1_000_000} million pixels; scale it down"


def extract_features(data: bytes) -> Features:
    """The features of a JPEG, PNG or WebP file. Anything else raises InputError."""
    cv2.setNumThreads(1)  # Pictures are already spread over the cores.
    pixels = _resized(_decode(data))
    height, width = pixels.shape[:2]
    thumbnail = cv2.resize(pixels, THUMBNAIL_SHAPE[:2], interpolation=cv2.INTER_AREA)
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    return Features((width, height), np.asarray(thumbnail, np.uint8), *_sift(grey))


def _decode(data: bytes) -> NDArray[np.uint8]:
    try:
        # Pillow warns of damaged EXIF and of sizes over its own limit, which is above ours.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=("JPEG", "PNG", "WEBP"))
            if image.width * image.height > MAX_PIXELS:
                raise InputError(_TOO_LARGE)
            image.draft(None, _working_size(*image.size))
            image.load()
            with suppress(*_DAMAGE):  # Damaged EXIF is no reason to lose the picture.
                ImageOps.exif_transpose(image, in_place=True)
            return np.asarray(_as_rgb(image))
    except Image.DecompressionBombError as error:
        raise InputError(_TOO_LARGE) from error
    except UnidentifiedImageError as error:
        raise InputError("not a readable JPEG, PNG or WebP picture; convert it to one") from error
    except _DAMAGE as error:
        raise InputError("a damaged picture; replace the file") from error


def _as_rgb(image: Image.Image) -> Image.Image:
    if image.mode == "I;16":  # Pillow would clip these to 255 instead of scaling them.
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if not image.has_transparency_data:
        return image.convert("RGB")
    page, layer = Image.new("RGB", image.size, "white"), image.convert("RGBA")
    page.paste(layer, mask=layer)
    return page


def _working_size(width: int, height: int) -> tuple[int, int]:
    scale = WORKING_SIDE / max(width, height)
    return max(round(width * scale), 1), max(round(height * scale), 1)


def _resized(pixels: NDArray[np.uint8]) -> cv2.typing.MatLike:
    """Small pictures are enlarged, so that they have the keypoints of their larger copies."""
    height, width = pixels.shape[:2]
    method = cv2.INTER_AREA if max(width, height) > WORKING_SIDE else cv2.INTER_CUBIC
    return cv2.resize(pixels, _working_size(width, height), interpolation=method)


def _sift(grey: cv2.typing.MatLike) -> tuple[NDArray[np.float32], NDArray[np.uint8]]:
    sift = cv2.SIFT.create(KEYPOINTS, contrastThreshold=MIN_CONTRAST)
    found, descriptors = sift.detectAndCompute(grey, None)
    if not found:
        return np.empty((0, 3), np.float32), np.empty((0, DESCRIPTOR_LENGTH), np.uint8)
    # OpenCV keeps every tie for last place, and a regular pattern can have thousands.
    keypoints = np.array([(*point.pt, point.angle) for point in found[:KEYPOINTS]], np.float32)
    return keypoints, descriptors[:KEYPOINTS].astype(np.uint8)
