"""Draw the sample story's illustrations: `python scripts/draw_sample.py`."""

import math
from collections.abc import Callable
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw

FOLDER = Path(__file__).parent.parent / "corpus" / "egypt" / "images"
WIDTH, HEIGHT = 960, 600
OVERSAMPLE = 3  # Pillow does not smooth edges, so draw large and scale down.
INK, NIGHT, SLATE, TEAL = "#1c2230", "#182747", "#47597a", "#24706e"
RED, CLAY, GOLD, SAND, CREAM = "#c8372d", "#c9714a", "#e9b04c", "#ebd3a7", "#faf3e3"


class Canvas:
    """Flat shapes on a coloured ground, with random numbers that repeat on every run."""

    def __init__(self, ground: str) -> None:
        self.image = Image.new("RGB", (WIDTH * OVERSAMPLE, HEIGHT * OVERSAMPLE), ground)
        self.draw = ImageDraw.Draw(self.image)
        self.between = Random(2011).uniform

    def box(self, colour: str, *corners: float, radius: float = 0) -> None:
        self.draw.rounded_rectangle(_scaled(corners), radius * OVERSAMPLE, colour)

    def oval(self, colour: str, x: float, y: float, across: float, down: float = 0) -> None:
        down = down or across
        self.draw.ellipse(_scaled((x - across, y - down, x + across, y + down)), colour)

    def shape(self, colour: str, *points: float) -> None:
        self.draw.polygon(_scaled(points), colour)

    def line(self, colour: str, width: int, *points: float) -> None:
        self.draw.line(_scaled(points), colour, width * OVERSAMPLE, joint="curve")

    def save(self, path: Path) -> None:
        small = self.image.resize((WIDTH, HEIGHT), Image.Resampling.BOX)
        small.quantize(64, Image.Quantize.MAXCOVERAGE).save(path, optimize=True)


def _scaled(values: tuple[float, ...]) -> list[float]:
    return [value * OVERSAMPLE for value in values]


def person(c: Canvas, colour: str, x: float, y: float, size: float) -> None:
    c.oval(colour, x, y, size)
    c.box(colour, x - 1.5 * size, y + 1.1 * size, x + 1.5 * size, y + 6 * size, radius=size)


def crowd(c: Canvas, colour: str, y: float, size: float) -> None:
    for x in range(0, WIDTH + 40, int(size * 3.3)):
        person(c, colour, x + c.between(-size, size) / 2, y + c.between(-size, size) / 2, size)


def skyline(c: Canvas, colour: str, windows: str, base: int) -> None:
    for x in range(-20, WIDTH, 76):
        top = int(base - c.between(50, 150))
        c.box(colour, x, top, x + 70, base)
        for y in range(top + 14, base - 16, 22):
            for left in (x + 12, x + 31, x + 50):
                if c.between(0, 1) < 0.55:
                    c.box(windows, left, y, left + 8, y + 11)


def flag(c: Canvas, x: float, y: float, size: float) -> None:
    c.line(INK, 4, x, y - 8, x, HEIGHT)
    wave = [(x + size * i / 20, y + math.sin(i / 3.2) * size / 16) for i in range(21)]
    for band, colour in enumerate((RED, CREAM, INK)):
        top = [(u, v + band * size / 5) for u, v in wave]
        bottom = [(u, v + size / 5) for u, v in reversed(top)]
        c.shape(colour, *(value for point in top + bottom for value in point))
    c.oval(GOLD, x + size / 2, y + size * 0.3, size / 18)


def square() -> Canvas:
    c = Canvas(SAND)
    c.oval(GOLD, 700, 150, 95)
    skyline(c, CLAY, SAND, 270)
    c.box(CREAM, 0, 270, WIDTH, HEIGHT)
    c.oval(TEAL, 480, 425, 120, 42)
    for y in range(276, HEIGHT, 15):
        size = 2.5 + (y - 270) / 60
        for _ in range(int(210 / size)):
            x = c.between(0, WIDTH)
            if math.hypot((x - 480) / 150, (y - 412) / 70) > 1:
                person(c, (INK, SLATE, RED, NIGHT, CLAY)[int(c.between(0, 5))], x, y, size)
    return c


def bridge() -> Canvas:
    c = Canvas("#e58a4e")
    c.oval(SAND, 250, 200, 110)
    for puff in range(9):
        c.oval("#8c4f45", 760 - puff**2 * 2.5, 290 - puff * 36, 26 + puff * 8)
    crowd(c, INK, 305, 7)
    c.box(INK, 0, 335, WIDTH, 500)
    for x in range(0, WIDTH + 1, 240):
        c.oval("#e58a4e", x, 490, 100, 115)
        c.line(INK, 5, x + 120, 335, x + 120, 225)
        c.oval(CREAM, x + 120, 220, 11)
    c.box(TEAL, 0, 480, WIDTH, HEIGHT)
    for _ in range(40):
        left, y = c.between(-40, WIDTH), c.between(492, HEIGHT)
        c.box("#5fa39a", left, y, left + c.between(30, 90), y + 4, radius=2)
    return c


def barricade() -> Canvas:
    c = Canvas("#d9a566")
    c.oval(SAND, 300, 290, 215)
    c.box("#8c4f45", 0, 500, WIDTH, HEIGHT)
    c.oval(INK, 250, 320, 112, 56)
    c.oval(INK, 240, 275, 58, 62)
    c.line(INK, 36, 330, 325, 385, 315, 412, 270, 416, 205)
    c.box(INK, 396, 186, 478, 222, radius=17)
    c.shape(INK, 400, 200, 398, 172, 418, 190)
    c.line(INK, 7, 144, 305, 120, 335, 116, 375)
    for hip, knee, foot in ((175, 150, 110), (200, 205, 180), (300, 315, 300), (325, 375, 385)):
        c.line(INK, 17, hip, 335, knee, 420, foot, 503)
    for x in range(650, WIDTH, 62):
        person(c, INK, x, c.between(285, 315), 19)
    for index, x in enumerate(range(580, WIDTH, 98)):
        top = c.between(335, 375)
        c.box((SLATE, TEAL, RED)[index % 3], x, top, x + 94, 512)
        for rib in range(x + 11, x + 94, 18):
            c.line(NIGHT, 2, rib, top, rib, 512)
    return c


def fireworks() -> Canvas:
    c = Canvas(NIGHT)
    bursts = ((470, 170, 140, GOLD), (190, 150, 95, RED), (770, 190, 110, CREAM))
    for x, y, reach, colour in bursts:
        for ray in range(28):
            u, v = reach * math.cos(ray * math.tau / 28), reach * math.sin(ray * math.tau / 28)
            end = 0.85 if ray % 2 else 0.65
            c.line(colour, 3, x + u / 4, y + v / 4, x + u * end, y + v * end)
            c.oval(colour, x + u * (end + 0.14), y + v * (end + 0.14), 4)
    skyline(c, SLATE, GOLD, 510)
    c.box(SLATE, 0, 500, WIDTH, HEIGHT)
    crowd(c, INK, 525, 15)
    return c


def parliament() -> Canvas:
    c = Canvas("#9cc5c9")
    c.oval(GOLD, 480, 225, 135, 125)
    c.line(INK, 4, 480, 102, 480, 45)
    c.shape(RED, 482, 45, 530, 58, 482, 72)
    c.box(SAND, 320, 215, 640, 270)
    c.box(SAND, 110, 300, 850, 500)
    for x in (135, 195, 735, 795):
        c.box(SLATE, x, 345, x + 30, 440, radius=15)
    c.box(SLATE, 270, 300, 690, 480)
    c.shape(CREAM, 245, 315, 245, 295, 480, 228, 715, 295, 715, 315)
    for x in range(262, 700, 58):
        c.box(CREAM, x, 310, x + 30, 480)
    c.box(CREAM, 230, 475, 730, 500)
    c.box(TEAL, 0, 500, WIDTH, HEIGHT)
    crowd(c, NIGHT, 520, 10)
    return c


def stadium() -> Canvas:
    c = Canvas(INK)
    for ring, colour in enumerate((SLATE, NIGHT, SLATE, NIGHT, SLATE, "#8c4f45")):
        c.oval(colour, 480, 370, 455 - ring * 20, 205 - ring * 13)
    pitch = (290, 285, 670, 285, 735, 450, 225, 450, 290, 285)
    c.shape(TEAL, *pitch)
    c.oval(CREAM, 480, 362, 56, 28)
    c.oval(TEAL, 480, 362, 53, 25)
    c.line(CREAM, 3, *pitch)
    c.line(CREAM, 3, 480, 285, 480, 450)
    c.line(CREAM, 3, 275, 323, 335, 323, 312, 405, 243, 405)
    c.line(CREAM, 3, 685, 323, 625, 323, 648, 405, 717, 405)
    for x in (120, 840):
        c.line(SLATE, 8, x, 270, x, 100)
        for lamp in range(8):
            c.oval(SAND, x - 33 + lamp % 4 * 22, 70 + lamp // 4 * 22, 9)
    return c


def scales() -> Canvas:
    c = Canvas("#6e2c33")
    c.oval("#853a3f", 480, 300, 255)
    c.box(GOLD, 470, 110, 490, 500)
    c.box(GOLD, 400, 480, 560, 510, radius=10)
    c.box(GOLD, 360, 505, 600, 530, radius=8)
    c.line(GOLD, 14, 260, 190, 700, 130)
    c.oval(CREAM, 480, 160, 22)
    for x, y in ((260, 190), (700, 130)):
        c.line(CREAM, 3, x - 90, y + 190, x, y, x + 90, y + 190)
        c.shape(GOLD, x - 105, y + 190, x + 105, y + 190, x + 62, y + 228, x - 62, y + 228)
        c.oval(GOLD, x, y, 13)
    return c


def ballot() -> Canvas:
    c = Canvas(TEAL)
    c.oval("#35847f", 480, 300, 260)
    c.shape(SAND, 340, 245, 620, 245, 685, 310, 275, 310)
    c.box(CREAM, 275, 310, 685, 535)
    c.box(INK, 385, 270, 575, 284, radius=7)
    c.shape("#ffffff", 445, 65, 595, 100, 553, 278, 396, 278)
    c.line(RED, 13, 455, 175, 482, 212, 548, 142)
    for band, colour in enumerate((RED, "#ffffff", INK)):
        c.box(colour, 410, 375 + band * 30, 550, 405 + band * 30)
    c.oval(GOLD, 480, 420, 10)
    return c


def constitution() -> Canvas:
    c = Canvas(SLATE)
    c.box(NIGHT, 165, 105, 795, 515, radius=14)
    c.shape(SAND, 190, 85, 420, 85, 480, 110, 480, 500, 420, 485, 190, 485)
    c.shape(CREAM, 770, 85, 540, 85, 480, 110, 480, 500, 540, 485, 770, 485)
    c.box(INK, 590, 130, 735, 148, radius=6)
    for right, rows in ((440, range(135, 450, 28)), (735, range(180, 340, 28))):
        for y in rows:
            c.box(CLAY, right - c.between(140, 210), y, right, y + 7, radius=3)
    c.shape(RED, 605, 420, 665, 420, 680, 560, 635, 530, 590, 560)
    for point in range(16):
        angle = point * math.tau / 16
        c.oval(GOLD, 635 + 44 * math.cos(angle), 410 + 44 * math.sin(angle), 11)
    c.oval(GOLD, 635, 410, 46)
    c.oval(CLAY, 635, 410, 30)
    return c


def flags() -> Canvas:
    c = Canvas("#f0c987")
    for x, y, size in ((60, 210, 150), (760, 170, 170), (580, 290, 120), (270, 70, 280)):
        flag(c, x, y, size)
    for colour, y, size in ((CLAY, 420, 13), ("#8c4f45", 465, 18), (INK, 525, 25)):
        crowd(c, colour, y, size)
    return c


def chair() -> Canvas:
    c = Canvas("#39452f")
    c.box("#2a3324", 0, 470, WIDTH, HEIGHT)
    c.shape("#66724a", 420, 0, 540, 0, 740, 510, 220, 510)
    c.oval("#8f9863", 480, 510, 260, 48)
    c.oval(GOLD, 480, 135, 30)
    c.box(GOLD, 390, 135, 570, 400, radius=42)
    c.box(RED, 408, 153, 552, 385, radius=30)
    for x in (365, 579):
        c.box(GOLD, x, 320, x + 16, 520, radius=6)
        c.oval(GOLD, x + 8, 320, 17)
    c.box("#9d2a24", 381, 368, 579, 410, radius=14)
    c.box(GOLD, 365, 405, 595, 427)
    return c


def candles() -> Canvas:
    c = Canvas("#14161f")
    row = ((160, 390), (320, 300), (480, 230), (640, 330), (800, 370))
    for glow, reach in (("#211f27", 115), ("#372c2c", 72)):
        for x, top in row:
            c.oval(glow, x, top - 45, reach)
    for x, top in row:
        c.box(SAND, x - 32, top, x + 32, HEIGHT + 10, radius=8)
        c.oval(GOLD, x, top - 32, 17, 21)
        c.shape(GOLD, x - 16, top - 39, x, top - 88, x + 16, top - 39)
        c.oval(CREAM, x, top - 27, 7, 12)
        c.line(INK, 3, x, top - 18, x, top + 2)
    return c


SCENES: tuple[Callable[[], Canvas], ...] = (
    *(square, bridge, barricade, fireworks, parliament, stadium),
    *(scales, ballot, constitution, flags, chair, candles),
)

if __name__ == "__main__":
    for scene in SCENES:
        scene().save(FOLDER / f"{scene.__name__}.png")
