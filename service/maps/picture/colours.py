"""Colours as the eye compares them, and the terrain that each suggests."""

import numpy as np

from service.arrays import Flags
from service.maps.picture.pixels import Singles

_RGB_TO_XYZ = np.array([[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]], np.float32)
"""From linear sRGB, as shares of white."""
_USUAL = {
    "sea": ["#7fb2d3", "#00629b", "#14406e", "#3c78d8", "#1e8fa8", "#8cf0fa", "#5a96dc"],
    "water": ["#a9d0e4", "#c8e1f5"],
    "open": ["#e4e0ae", "#ffffff", "#e1f596", "#f0dcb4", "#c8e6a0", "#a0d76b"],
    "fields": ["#ecd98c", "#f5e65a"],
    "scrub": ["#cdca92", "#a5aa5a"],
    "forest": ["#9dc287", "#7ab441", "#5abe6e", "#50963c"],
    "heavy_forest": ["#6c9f6b", "#2d7823", "#1e4b28", "#008000"],
    "swamp": ["#a5b79c", "#5a8c78", "#505a41", "#826496"],
    "hills": ["#d8c08e", "#e6cd5a", "#c8965f", "#78822d"],
    "mountains": ["#b9ada0", "#b27d00", "#8c5a32", "#828282", "#463c37"],
}
"""Colours that maps often give each terrain."""


def lab(rgb: np.ndarray) -> Singles:
    """CIELAB, in which a distance of about 2 can just be seen, from red, green and blue out of 255."""
    shares = rgb.astype(np.float32) / 255
    linear = np.where(shares > 0.04045, ((shares + 0.055) / 1.055) ** 2.4, shares / 12.92)
    xyz = linear @ _RGB_TO_XYZ.T
    x, y, z = np.moveaxis(np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116), -1, 0)
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=-1)


def is_blue_or_green(colours: Singles) -> Flags:
    """In CIELAB. Sea and forest are, and paper seldom is."""
    return np.asarray((colours[..., 1] < -12) | (colours[..., 2] < -12))


def is_white_or_black(colours: Singles) -> Flags:
    """In CIELAB."""
    lightness = colours[..., 0]
    return np.asarray((np.hypot(colours[..., 1], colours[..., 2]) < 6) & ((lightness > 92) | (lightness < 23)))


def guess_terrain(rgb: np.ndarray) -> str:
    def distance(terrain: str) -> float:
        usual = np.array([list(bytes.fromhex(colour[1:])) for colour in _USUAL[terrain]])
        return float(np.linalg.norm(lab(usual) - lab(rgb), axis=-1).min())

    return min(_USUAL, key=distance)
