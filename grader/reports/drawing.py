"""Where the lines go in the figure of a direction w, its image Σw and the variance ellipse.

Points are complex numbers, in the units of the SVG, whose y axis points down.
"""

import cmath
import math
from dataclasses import dataclass

from grader.keys.messages import Figure

_DIRECTION_LENGTH = 64
_LONGEST_IMAGE = 1.6  # times w, so that the two tips stay apart when the arrows are parallel
_ELLIPSE_RADIUS = 92
_LABEL_GAP = 17
_ROUND_NUMBERS = (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8)
_NOISE = 1e-12


@dataclass(frozen=True, slots=True)
class Arrow:
    length: float
    degrees: float
    label_x: float
    label_y: float


@dataclass(frozen=True, slots=True)
class Ellipse:
    major: float
    minor: float
    degrees: float


@dataclass(frozen=True, slots=True)
class Drawing:
    name: str
    direction: Arrow
    image: Arrow | None  # none for the zero vector
    scale: float  # of the image, against the direction
    ellipse: Ellipse | None


def drawn(figure: Figure, *, with_ellipse: bool) -> Drawing | None:
    size = max(map(abs, figure.matrix)) or 1
    if not 1e-100 < size < 1e100:
        return None
    a, b, c, d = (entry / size for entry in figure.matrix)
    x, y = (entry / math.hypot(*figure.direction) for entry in figure.direction)
    w, image = complex(x, -y), complex(a * x + b * y, -(c * x + d * y))
    ellipse = _ellipse(a, b, d) if with_ellipse and abs(b - c) < _NOISE else None
    away_from_image = w * (-1j if (image / w).imag > _NOISE else 1j)
    direction = _arrow(w, label_side=away_from_image)
    if abs(image) < _NOISE:
        return Drawing(figure.name, direction, None, 1, ellipse)
    scale = _round_number_below(_LONGEST_IMAGE / (abs(image) * size))
    image_arrow = _arrow(image * size * scale, label_side=image / abs(image))
    return Drawing(figure.name, direction, image_arrow, scale, ellipse)


def _arrow(vector: complex, label_side: complex) -> Arrow:
    tip = vector * _DIRECTION_LENGTH
    label = tip + label_side * _LABEL_GAP
    return Arrow(*_rounded(abs(tip), math.degrees(cmath.phase(tip)), label.real, label.imag))


def _ellipse(a: float, b: float, d: float) -> Ellipse | None:
    """Of `[a b; b d]`, if it is a covariance. The semi-axes go as the standard deviations."""
    middle, spread = (a + d) / 2, math.hypot((a - d) / 2, b)
    largest, least = middle + spread, middle - spread
    if least < -_NOISE or largest <= 0:
        return None
    minor = _ELLIPSE_RADIUS * math.sqrt(max(least, 0) / largest)
    degrees = -math.degrees(math.atan2(2 * b, a - d)) / 2
    return Ellipse(*_rounded(_ELLIPSE_RADIUS, max(minor, 0.5), degrees))  # SVG hides a flat one


def _round_number_below(limit: float) -> float:
    power = 10.0 ** math.floor(math.log10(limit))
    return power * max((k for k in _ROUND_NUMBERS if k * power <= limit), default=1)


def _rounded(*values: float) -> list[float]:
    return [round(value, 1) for value in values]
