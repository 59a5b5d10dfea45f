"""Decoding, visual words and repeats, on pictures drawn here."""

import io
import pickle
import random
import struct
import zlib
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageDraw
from threadpoolctl import threadpool_limits

from tlgraph.graph.model.errors import InputError
from tlgraph.graph.store.packing import pack_features, unpack_features
from tlgraph.loader.analysis.pictures.features import KEYPOINTS, extract_features
from tlgraph.loader.analysis.pictures.repeats import BLOCK_ROWS, same_photo_groups
from tlgraph.loader.analysis.pictures.vocabulary import fit_vocabulary, visual_words


def scene(seed):
    """Busy enough to stand in for a photo."""
    pick = random.Random(seed).randrange
    image = Image.new("RGB", (900, 600), "grey")
    draw = ImageDraw.Draw(image)
    for _ in range(400):
        x, y = pick(900), pick(600)
        corners = [(x + pick(-60, 60), y + pick(-60, 60)) for _ in range(3)]
        draw.polygon(corners, (pick(256), pick(256), pick(256)))
    return image


def drawing(shape="ellipse", colour="navy", box=(220, 120, 380, 280)):
    image = Image.new("RGB", (600, 400), "ivory")
    getattr(ImageDraw.Draw(image), shape)(box, colour)
    return image


def encoded(image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def features(image, format="JPEG", **options):
    return extract_features(encoded(image, format, **options))


def groups(pictures):
    vocabulary = fit_vocabulary(pictures)
    return same_photo_groups(pictures, [visual_words(p, vocabulary) for p in pictures]).tolist()


def assert_same_look(a, b):
    assert a.size == b.size
    assert np.abs(a.thumbnail.astype(int) - b.thumbnail).mean() < 4


@pytest.fixture(scope="module")
def scenes():
    return [features(scene(seed)) for seed in range(4)]


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_pictures_are_turned_upright(scenes, format):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    assert_same_look(features(scene(0).rotate(90, expand=True), format, exif=exif), scenes[0])


def test_damaged_exif_does_not_cost_the_picture(scenes):
    assert_same_look(features(scene(0), "WEBP", exif=b"not an EXIF block"), scenes[0])


def test_cmyk_palette_and_16_bit_pictures_keep_their_tones(scenes):
    assert_same_look(features(scene(0).convert("CMYK")), scenes[0])
    assert_same_look(features(drawing().quantize(), "PNG"), features(drawing()))
    grey = scene(0).convert("L")
    deep = Image.fromarray(np.asarray(grey).astype(np.uint16) * 257)
    assert_same_look(features(deep, "PNG"), features(grey))


@pytest.mark.parametrize(
    ("mode", "options"), [("RGBA", {}), ("LA", {}), ("P", {"transparency": 0})]
)
def test_transparent_parts_are_white(mode, options):
    assert (features(Image.new(mode, (40, 40)), "PNG", **options).thumbnail == 255).all()


@pytest.mark.parametrize("size", [(1, 1), (5000, 1), (2, 700), (300, 200)])
def test_a_blank_picture_of_any_shape_has_no_keypoints(size):
    blank = features(Image.new("RGB", size, "teal"))
    assert blank.descriptors.shape == (0, 128)
    assert unpack_features(pack_features(blank)).descriptors.shape == (0, 128)


def test_a_regular_pattern_keeps_to_the_keypoint_limit():
    board = np.kron(np.indices((40, 40)).sum(axis=0) % 2 * 255, np.ones((8, 8))).astype(np.uint8)
    assert len(features(Image.fromarray(board), "PNG").descriptors) == KEYPOINTS


def test_features_are_repeatable_and_survive_storage(scenes):
    original = scenes[0]
    assert (original.descriptors.shape, original.descriptors.dtype) == ((500, 128), np.uint8)
    stored = unpack_features(pack_features(original))
    for copy in features(scene(0)), stored, pickle.loads(pickle.dumps(stored)):
        for name, value in vars(original).items():
            assert np.array_equal(getattr(copy, name), value)


@pytest.mark.parametrize("data", [b"", b"<html>Not found</html>", encoded(drawing(), "GIF")])
def test_other_files_are_refused(data):
    with pytest.raises(InputError, match="JPEG, PNG or WebP"):
        extract_features(data)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_half_a_file_is_refused(format):
    data = encoded(drawing(), format)
    with pytest.raises(InputError, match="damaged"):
        extract_features(data[: len(data) // 2])


@pytest.mark.parametrize("side", [9000, 12_000, 60_000])
def test_a_huge_picture_is_refused_from_its_header(side):
    data = encoded(drawing())
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    with pytest.raises(InputError, match="80 million pixels"):
        extract_features(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


@given(st.sampled_from(["JPEG", "PNG", "WEBP"]), st.integers(0, 700), st.binary(max_size=4))
def test_damage_raises_nothing_but_input_errors(format, position, noise):
    data = encoded(drawing().resize((90, 20)), format)
    position %= len(data)
    with suppress(InputError):
        extract_features(data[:position] + noise + data[position + len(noise) :])


def test_the_vocabulary_is_the_same_on_any_number_of_threads(scenes):
    with threadpool_limits(1):
        alone = fit_vocabulary(scenes, 50)
    assert (alone.shape, alone.dtype) == ((50, 128), np.float32)
    with threadpool_limits(4):
        assert np.array_equal(fit_vocabulary(scenes, 50), alone)


def test_each_keypoint_gets_its_nearest_word(scenes):
    vocabulary = fit_vocabulary(scenes, 50)
    distances = ((scenes[0].descriptors[:, None] - vocabulary) ** 2).sum(axis=2)
    assert np.array_equal(visual_words(scenes[0], vocabulary), distances.argmin(axis=1))


def test_few_descriptors_give_few_words_and_none_give_none(scenes):
    assert len(fit_vocabulary([scenes[0]] * 9)) == 125
    for pictures in [], [features(Image.new("RGB", (9, 9)))]:
        assert fit_vocabulary(pictures).shape == (0, 128)
        assert len(visual_words(scenes[0], fit_vocabulary(pictures))) == 0
        assert groups(pictures) == [0] * len(pictures)


@pytest.mark.parametrize(
    ("box", "size", "format", "quality"),
    [
        (None, (240, 160), "JPEG", 75),
        (None, (900, 600), "JPEG", 20),
        (None, (1500, 1000), "WEBP", 50),
        ((135, 90, 765, 510), (630, 420), "JPEG", 75),
        ((0, 60, 780, 600), (390, 270), "JPEG", 60),
    ],
)
def test_an_altered_copy_joins_its_original(scenes, box, size, format, quality):
    copy = features(scene(2).resize(size, box=box), format, quality=quality)
    assert groups([*scenes, copy]) == [0, 1, 2, 3, 2]
    assert groups([copy, scenes[2]]) == [0, 0]


def test_a_crop_is_found_despite_a_repeating_pattern(scenes):
    fenced = scene(5)
    draw = ImageDraw.Draw(fenced)
    draw.rectangle((0, 100, 900, 280), "white")
    for x in range(0, 900, 30):
        for y in range(100, 280, 30):
            draw.ellipse((x, y, x + 18, y + 18), "black")
    crop = fenced.crop((70, 40, 860, 570))
    assert groups([*scenes, features(fenced), features(crop)]) == [0, 1, 2, 3, 4, 4]


def test_opposite_crops_share_a_group():
    boxes = [(0, 0, 765, 510), (135, 90, 900, 600), (0, 0, 900, 600)]
    assert groups([features(scene(0).crop(box)) for box in boxes]) == [0, 0, 0]


def test_another_shot_of_a_scene_and_a_detail_are_different_photos(scenes):
    later = scene(0)
    later.paste(later.crop((400, 200, 500, 400)), (430, 200))
    detail = scene(0).crop((200, 150, 650, 450))
    assert groups([scenes[0], features(later), features(detail)]) == [0, 1, 2]


def test_drawings_match_their_resized_copies_and_not_each_other():
    drawings = [
        drawing(),
        drawing("rectangle"),
        drawing(colour="maroon"),
        drawing(box=(260, 160, 340, 240)),
        drawing(colour="gainsboro"),
        drawing("rectangle", "gainsboro"),
        drawing(colour="ivory"),
    ]
    copies = [features(image.resize((210, 140))) for image in drawings]
    assert groups([features(image, "PNG") for image in drawings] + copies) == [*range(7)] * 2


def test_a_logo_that_recurs_at_two_sizes_is_one_group(scenes):
    large, small = features(drawing()), features(drawing().resize((150, 100)))
    pictures = [scenes[0], *[large] * BLOCK_ROWS, *[small] * 9]
    assert groups(pictures) == [0] + [1] * (BLOCK_ROWS + 9)
