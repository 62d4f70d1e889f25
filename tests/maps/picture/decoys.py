"""Pictures with no hex grid, many of which repeat as one does."""

import cmath
import math
import random

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tests.maps.picture.drawing import clouds


def _lines(pen, size, step, angles, width):
    for degrees, gap in angles:
        run = cmath.rect(1, math.radians(degrees))
        for n in range(-int(2 * size / step / gap), int(2 * size / step / gap)):
            ends = [n * step * gap * run * 1j + run * reach for reach in (-2 * size, 2 * size)]
            pen.line([(end.real, end.imag) for end in ends], "black", width)


def _staggered(size, step, rise=0.866):
    reach = range(-1, int(size / step / rise) + 2)
    return [((column + row % 2 / 2) * step, row * step * rise) for row in reach for column in reach]


def decoy(kind, seed=0):
    chance = random.Random(seed)
    size, step, width = 2 * chance.randint(500, 1000), 2 * chance.uniform(16, 70), chance.randint(2, 5)
    shades = np.stack([clouds((size, size * 3 // 4), 5, [seed, n]) for n in range(3)], axis=-1)
    image = Image.fromarray((200 + 20 * shades).clip(0, 255).astype(np.uint8))
    pen = ImageDraw.Draw(image)
    if kind in _RULED:
        _lines(pen, size, step, _RULED[kind], width)
    elif kind == "bricks":
        for x, y in _staggered(size, step, rise := chance.uniform(0.65, 1)):
            pen.rectangle((x, y, x + step, y + step * rise), None, "black", width)
    elif kind == "dots":
        radius = step * chance.uniform(0.05, 0.35)
        for point in _staggered(size, step):
            pen.circle(point, radius, "navy")
    elif kind == "scales":
        for x, y in _staggered(size, step, 0.7):
            pen.arc((x, y, x + step, y + step), 0, 180, "black", width)
    elif kind == "wallpaper":
        motif = [(chance.uniform(0, step * 0.8), chance.uniform(0, step * 0.8)) for _ in range(7)]
        for x, y in _staggered(size, step):
            pen.line([(x + dx, y + dy) for dx, dy in motif], "darkgreen", width)
    elif kind == "text":
        font = ImageFont.load_default(step / 2)
        for y in np.arange(0, size, step * 0.7):
            pen.text((20, y), "".join(chance.choices("etaoin shrdlu AVWXY", k=size // 8)), "black", font)
    elif kind == "clouds":
        shades = sum(clouds(image.size, across, seed) / across**0.3 for across in (4, 16, 64, 256))
        image = Image.fromarray((np.asarray(image) * (0.6 + 0.25 * shades[..., None])).clip(0, 255).astype(np.uint8))
    else:
        raise ValueError(kind)
    return image.reduce(2).transpose(Image.Transpose.TRANSPOSE) if seed % 2 else image.reduce(2)


_RULED = {
    "squares": [(0, 1), (90, 1)],
    "crossed squares": [(0, 1), (90, 1), (45, 0.7071), (135, 0.7071)],
    "diamonds": [(30, 1), (150, 1)],
    "triangles": [(0, 1), (60, 1), (120, 1)],
}
DECOYS = [*_RULED, "bricks", "dots", "scales", "wallpaper", "text", "clouds"]
