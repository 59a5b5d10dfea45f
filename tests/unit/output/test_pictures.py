"""The copies of pictures that the formats publish."""

import struct
import subprocess
import sys
from dataclasses import replace

import pytest
from PIL import Image as Pillow
from timeline_builders import edited, entry, image, timeline

from tlgraph.graph.model.errors import InputError
from tlgraph.loader.analysis.pictures.features import extract_features
from tlgraph.output.formats import render, write

# An orientation, and a make that is a fraction instead of text. Pillow cannot write it back.
MISTYPED_EXIF = b"Exif\0\0II*\0" + struct.pack(
    "<IH HHII HHII I II", 8, 2, 0x010F, 5, 1, 38, 0x0112, 3, 1, 6, 0, 1, 2
)


def exported(folder, picture, name, **options):
    """The published copy of a picture that the loader accepts."""
    shown = timeline(entry(images=(image(folder, name=name),)))
    picture.save(folder / name, **options)
    extract_features((folder / name).read_bytes())
    assert "data:image/jpeg" in render(shown, "html")
    write(shown, folder / "out.md")
    with Pillow.open(next((folder / "out-images").iterdir())) as copy:
        copy.load()
        return copy


def test_pictures_are_made_upright_and_smaller_and_lose_their_metadata(tmp_path):
    exif = Pillow.Exif()
    exif[0x0112] = 6  # Orientation: turn a quarter clockwise.
    copy = exported(tmp_path, Pillow.new("RGB", (3000, 1500)), "a.jpg", exif=exif, comment="Home")
    assert copy.size == (1000, 2000)
    assert not copy.getexif()
    assert "comment" not in copy.info


def test_transparent_pictures_get_a_white_ground(tmp_path):
    copy = exported(tmp_path, Pillow.new("RGBA", (40, 40)), "clear.png")
    assert copy.getpixel((20, 20)) == (255, 255, 255)


def test_a_16_bit_picture_keeps_its_tones(tmp_path):
    copy = exported(tmp_path, Pillow.new("I;16", (40, 40), 100 * 257), "deep.png")
    assert copy.getpixel((20, 20)) == (100, 100, 100)


@pytest.mark.parametrize(
    ("name", "exif"), [("a.webp", b"not an EXIF block"), ("a.jpg", MISTYPED_EXIF)], ids=["a", "b"]
)
def test_damaged_exif_does_not_cost_the_picture(tmp_path, name, exif):
    assert exported(tmp_path, Pillow.new("RGB", (40, 40)), name, exif=exif).size == (40, 40)


@pytest.mark.parametrize("name", ["out.md", "out.timelinejs.json"])
def test_a_dropped_picture_leaves_the_folder_and_other_files_stay(tmp_path, name):
    both = edited(tmp_path)
    write(both, tmp_path / name)
    (folder,) = tmp_path.glob("*-images")
    (folder / "logo.jpg").touch()
    write(replace(both, entries=both.entries[:1]), tmp_path / name)
    kept = f"{both.entries[0].images[0].digest[:16]}.jpg"
    assert {path.name for path in folder.iterdir()} == {kept, "logo.jpg"}
    (folder / "logo.jpg").unlink()
    write(timeline(entry()), tmp_path / name)
    assert not folder.exists()


def test_a_failed_write_leaves_the_old_files_pictures(tmp_path):
    write(edited(tmp_path), tmp_path / "out.md")
    gone = replace(image(tmp_path), path=str(tmp_path / "gone.png"))
    with pytest.raises(InputError):
        write(timeline(entry(images=(gone,))), tmp_path / "out.md")
    assert len(list((tmp_path / "out-images").iterdir())) == 2


def test_the_shared_decoder_brings_no_heavy_library_to_the_page():
    code = "import sys, tlgraph.output.page; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"cv2", "scipy", "sklearn"} & set(loaded)
