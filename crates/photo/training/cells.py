"""Made-up cells, as a camera or a screenshot shows them. `src/view.rs` cuts real ones to match."""

import math
from collections import deque
from dataclasses import dataclass
from random import Random

import cv2
import numpy as np
from sources import DIGITS, Plane, Sources

# The side of the model's input, and of the canvas that is shrunk to it.
SIDE, CANVAS = 32, 64
# A view of a whole cell is this many cells wide. In a close-up, the digit has this share of it.
VIEW, CLOSE_UP = 1.1, 0.64

Point = tuple[float, float]


@dataclass
class Truth:
    """What the model is to say of a view. Lengths are shares of the view, from its centre."""

    digit: int = 0
    is_written: bool = False
    is_upright: bool = True
    has_rule: bool = False
    x: float = 0.0
    y: float = 0.0
    height: float = 0.0


class Painter:
    """Draws cells at random. While drawing, lengths are in cells, from the cell's centre."""

    def __init__(self, sources: Sources, seed: int) -> None:
        self.sources = sources
        self.random = Random(seed)
        self.between = self.random.uniform
        white = np.random.default_rng(seed).standard_normal((512, 512), np.float32)
        grains = [cv2.GaussianBlur(white, (0, 0), sigma) for sigma in (0.4, 0.7, 1.2, 2.5, 6)]
        self.grains = [grain / grain.std() for grain in grains]
        self.xs, self.ys = np.meshgrid(*2 * [np.arange(CANVAS, dtype=np.float32)])
        self.scale, self.origin = 1.0, (0.0, 0.0)
        # Handwriting that the model has lately got wrong. Most of the rest teaches it nothing new.
        self.missed = {digit: deque[Plane](maxlen=400) for digit in DIGITS}

    def cell(self) -> tuple[Plane, Truth, Plane | None]:
        """A view that is ready for the model, the truth about it, and its glyph if from MNIST."""
        truth, kind = Truth(), self.random.random()
        truth.digit = 0 if kind < 0.13 else self.random.randint(1, 9)
        truth.is_written = kind > 0.38
        spread = 0.07 if truth.is_written else 0.04
        at = (self.random.gauss(0, spread), self.random.gauss(0.01, spread))
        least, usual = (0.26, 0.36) if truth.is_written else (0.32, 0.48)
        height = self.random.triangular(least, 0.86, usual)
        is_close = truth.digit > 0 and self.chance(0.6 if truth.is_written else 0.35)
        self.aim(at, height, is_close)

        # The most blur that leaves a digit of this height legible.
        most_blur = min(0.07, height * (0.06 if truth.is_written else 0.15))
        blur = self.between(0.15, 1) * most_blur if self.chance(0.7) else 0.005
        paper = self.lines()
        if not is_close and self.chance(0.12):
            truth.has_rule = True
            paper *= 1 - self.rule()
        if not is_close and self.chance(0.06 if truth.digit else 0.35):
            paper *= 1 - self.pencil_marks(has_digit=truth.digit > 0)
        if self.chance(0.25):
            paper *= 1 - self.ghost()
        # A fold or a shallow focus can blur the lines more than the digit.
        if self.chance(0.3):
            paper = self.blurred(paper, self.between(0.01, 0.05))
        glyph = self.mnist(truth.digit) if truth.is_written and self.chance(0.91) else None
        if truth.digit:
            if truth.is_written:
                ink = self.handwriting(truth.digit, at, height, glyph)
            else:
                ink = self.type(truth.digit, at, height)
            paper *= 1 - self.random.triangular(0.3, 1, 0.9) * ink
            x, y = self.pixel(at)
            truth.x, truth.y = (x + 0.5) / CANVAS - 0.5, (y + 0.5) / CANVAS - 0.5
            truth.height = height * self.scale / CANVAS
        view = self.photographed(self.blurred(paper, blur))
        if truth.digit and not is_close and self.chance(0.12):
            truth.is_upright = False
            view = np.rot90(view, self.random.randint(1, 3))
        return (view.mean() - view) / (view.std() + 2), truth, glyph if is_close else None

    def mnist(self, digit: int) -> Plane:
        """Someone's digit: often one that was missed before."""
        missed = self.missed[digit]
        is_repeat = self.chance(0.4 * len(missed) / 400)
        return self.random.choice(missed if is_repeat else self.sources.written[digit])

    def chance(self, probability: float) -> bool:
        """True with that probability."""
        return self.random.random() < probability

    def aim(self, at: Point, height: float, is_close: bool) -> None:
        """Chooses the part of the page that the canvas shows."""
        if is_close:
            self.scale = CANVAS * CLOSE_UP / height * self.between(0.87, 1.13)
            slip = 0.05 * height
            self.origin = (self.random.gauss(at[0], slip), self.random.gauss(at[1], slip))
        else:
            self.scale, self.origin = CANVAS / VIEW * self.between(0.96, 1.04), (0.0, 0.0)

    def pixel(self, at: Point) -> Point:
        """Where a point is on the canvas."""
        middle = (CANVAS - 1) / 2
        x, y = at[0] - self.origin[0], at[1] - self.origin[1]
        return middle + x * self.scale, middle + y * self.scale

    def fixed(self, at: Point) -> tuple[int, int]:
        """A point for OpenCV, in sixteenths of a pixel."""
        x, y = self.pixel(at)
        return round(16 * x), round(16 * y)

    def stroke(self, ink: Plane, a: Point, b: Point, width: float, darkness: float) -> None:
        """Draws a straight line. One that is thinner than a pixel is drawn fainter."""
        pixels = width * self.scale
        shade = darkness * min(1, pixels)
        cv2.line(ink, self.fixed(a), self.fixed(b), shade, max(1, round(pixels)), shift=4)

    def disc(self, ink: Plane, at: Point, radius: float, darkness: float, rim: int = -1) -> None:
        """Draws a disc, or a ring with a rim of so many pixels."""
        cv2.circle(ink, self.fixed(at), round(16 * radius * self.scale), darkness, rim, shift=4)

    def lines(self) -> Plane:
        """The paper's brightness, with the cell's borders and any tint."""
        ink = np.zeros((CANVAS, CANVAS), np.float32)
        if self.chance(0.15):
            tint, is_inside = self.between(0.05, 0.45), self.chance(0.6)
            ink += 0 if is_inside else tint
            corners = self.fixed((-0.5, -0.5)), self.fixed((0.5, 0.5))
            cv2.rectangle(ink, *corners, tint if is_inside else 0, -1, shift=4)
        thin = (self.between(0.008, 0.04), self.between(0.25, 1))
        thick = (self.between(0.03, 0.12), self.between(max(0.6, thin[1]), 1))
        if self.chance(0.04):
            thin, thick = (thin[0], -thin[1]), (thick[0], -thick[1])
        slip = self.random.choice((0.008, 0.015, 0.035))
        for side in range(4):
            if self.chance(0.04):
                continue
            place = self.random.gauss(0.5 if side % 2 else -0.5, slip)
            tilt = self.random.gauss(0, slip)
            a, b = (place - tilt, -1.0), (place + tilt, 1.0)
            if side >= 2:
                a, b = (a[1], a[0]), (b[1], b[0])
            self.stroke(ink, a, b, *(thick if self.chance(0.33) else thin))
        return 1 - ink

    def rule(self) -> Plane:
        """A piece of a cage, a line, a bulb, a circle or a dot."""
        ink = np.zeros((CANVAS, CANVAS), np.float32)
        kind, darkness = self.random.random(), self.between(0.5, 1)
        ways = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
        if kind < 0.4:
            self.cage(ink, darkness)
        elif kind < 0.8:
            is_thin = self.chance(0.4)
            width = self.between(0.02, 0.05) if is_thin else self.between(0.1, 0.32)
            darkness = self.between(0.35, 0.8) if is_thin else self.between(0.15, 0.45)
            for way in self.random.sample(ways, self.random.randint(1, 2)):
                self.stroke(ink, (0, 0), way, width, darkness)
            if self.chance(0.25):
                self.disc(ink, (0, 0), self.between(0.33, 0.43), darkness, 2 if is_thin else -1)
        else:
            edges = [(-0.5, 0.0), (0.5, 0.0), (0.0, -0.5), (0.0, 0.5)]
            for at in self.random.sample(edges, self.random.randint(1, 2)):
                radius = self.between(0.09, 0.16)
                self.disc(ink, at, radius, darkness, self.random.choice((-1, 2)))
        return ink

    def cage(self, ink: Plane, darkness: float) -> None:
        """Draws dashes inside two or three borders, and perhaps a total in the corner."""
        inset, dash = self.between(0.36, 0.44), self.between(0.05, 0.11)
        width, start = self.between(0.012, 0.03), self.between(-0.5, -0.4)
        for side in self.random.sample(range(4), self.random.randint(2, 3)):
            place = inset if side % 2 else -inset
            for along in np.arange(start, 0.42, 1.9 * dash).tolist():
                a, b = (place, along), (place, along + dash)
                if side >= 2:
                    a, b = (a[1], a[0]), (b[1], b[0])
                self.stroke(ink, a, b, width, darkness)
        if self.chance(0.4):
            height = self.between(0.15, 0.24)
            for place in range(self.random.randint(1, 2)):
                at = (-0.36 + 0.7 * height * place, -0.32)
                np.maximum(ink, darkness * self.type(self.random.randint(1, 9), at, height), ink)

    def pencil_marks(self, has_digit: bool) -> Plane:
        """Small digits: each in its own ninth of the cell, or in a row."""
        ink = np.zeros((CANVAS, CANVAS), np.float32)
        draw = self.handwriting if self.chance(0.5) else self.type
        height, pitch = self.between(0.13, 0.24), self.between(0.26, 0.32)
        digits = sorted(self.random.sample(range(1, 10), self.random.choice((1, 1, 2, 2, 3, 4, 7))))
        if has_digit or self.chance(0.5):
            digits = digits[:4]
            y = -0.32 if has_digit else self.random.choice((-0.3, -0.3, 0, 0, 0.3))
            left = -0.34 if y else -0.38 * height * (len(digits) - 1)
            places = [(left + 0.76 * height * i, y) for i in range(len(digits))]
        else:
            places = [(((d - 1) % 3 - 1) * pitch, ((d - 1) // 3 - 1) * pitch) for d in digits]
        for digit, at in zip(digits, places, strict=True):
            np.maximum(ink, draw(digit, at, height), ink)
        return ink * self.between(0.3, 0.9)

    def ghost(self) -> Plane:
        """Print that shows through from the back, a speck, a crease, or a neighbour's tail."""
        ink, kind = np.zeros((CANVAS, CANVAS), np.float32), self.random.random()
        at = (self.between(-0.4, 0.4), self.between(-0.4, 0.4))
        if kind < 0.5:
            mirrored = self.type(self.random.randint(1, 9), at, self.between(0.3, 1.1))[:, ::-1]
            return self.blurred(mirrored * self.between(0.02, 0.11), 0.02)
        if kind < 0.65:
            self.disc(ink, at, self.between(0.01, 0.06), self.between(0.1, 0.8))
        elif kind < 0.75:
            self.disc(ink, at, self.between(0.2, 0.7), self.between(0.05, 0.3))
            return self.blurred(ink, 0.05)
        elif kind < 0.88:
            x, y = self.between(-2, 2), self.between(-2, 2)
            ends = (at[0] - x, at[1] - y), (at[0] + x, at[1] + y)
            self.stroke(ink, *ends, self.between(0.02, 0.1), self.between(-0.12, 0.12))
        else:
            above = (at[0], self.random.choice((-1, 1)) * self.between(0.68, 0.85))
            return self.handwriting(self.random.randint(1, 9), above, 0.7) * self.between(0.3, 0.9)
        return ink

    def type(self, digit: int, at: Point, height: float) -> Plane:
        """A printed digit, with ink that may have spread."""
        glyph = self.random.choice(self.sources.printed[digit])
        turn, slant = self.random.gauss(0, 0.02), self.random.gauss(0, 0.02)
        ink = self.placed(glyph, at, height, self.between(0.85, 1.15), turn, slant)
        if self.chance(0.3):
            return np.minimum(1, self.blurred(ink, 0.025 * height) * self.between(1.2, 2))
        return ink

    def handwriting(
        self, digit: int, at: Point, height: float, glyph: Plane | None = None
    ) -> Plane:
        """A written digit, bent a little, in a fine or a broad pen. By default it is a font's."""
        is_script = glyph is None
        if glyph is None:
            glyph = self.random.choice(self.sources.scripts[digit])
        turn, slant = self.random.gauss(0, 0.08), self.random.gauss(0, 0.1)
        ink = self.placed(glyph, at, height, self.between(0.8, 1.22), turn, slant)
        if is_script or self.chance(0.4):
            bend = height * self.scale * (0.03 if is_script else 0.018)
            xs, ys = (axis + bend * self.grain(4, CANVAS) for axis in (self.xs, self.ys))
            ink = cv2.remap(ink, xs, ys, cv2.INTER_LINEAR)
        pen = self.random.random()
        if pen < 0.22 and not is_script:
            # Only the middle of a blurred stroke stays dark.
            soft = self.blurred(ink, 0.035 * height)
            return np.minimum(1, 1.2 * (soft / max(soft.max(), 0.01)) ** self.between(1.5, 3.5))
        return np.minimum(1, ink * self.between(1.5, 4)) if pen > 0.8 else ink

    def placed(
        self, glyph: Plane, at: Point, height: float, stretch: float, turn: float, slant: float
    ) -> Plane:
        """A glyph on the canvas."""
        rows, columns = glyph.shape
        zoom = height * self.scale / max(rows, 0.85 * columns)
        if zoom < 0.6:
            glyph = cv2.GaussianBlur(glyph, (0, 0), 0.4 / zoom, borderType=cv2.BORDER_CONSTANT)
        cos, sin = zoom * math.cos(turn), zoom * math.sin(turn)
        a, b, c, d = stretch * cos, slant * cos - sin, stretch * sin, slant * sin + cos
        (x, y), u, v = self.pixel(at), (columns - 1) / 2, (rows - 1) / 2
        matrix = np.array([[a, b, x - a * u - b * v], [c, d, y - c * u - d * v]])
        return cv2.warpAffine(glyph, matrix, (CANVAS, CANVAS))

    def blurred(self, plane: Plane, sigma: float) -> Plane:
        """Blurred by about so much, and not evenly in both directions, as by a shaking hand."""
        x, y = (max(0.3, sigma * self.scale * self.between(0.75, 1.15)) for _ in range(2))
        size = (2 * math.ceil(2.3 * x) + 1, 2 * math.ceil(2.3 * y) + 1)
        return cv2.GaussianBlur(plane, size, x, sigmaY=y)

    def grain(self, coarseness: int, side: int) -> Plane:
        """A square of noise."""
        x, y = self.random.randrange(512 - side), self.random.randrange(512 - side)
        return self.grains[coarseness][y : y + side, x : x + side]

    def photographed(self, paper: Plane) -> Plane:
        """Grey levels, after uneven light, haze, sharpening, noise and compression."""
        view = cv2.resize(paper, (SIDE, SIDE), interpolation=cv2.INTER_AREA)
        if self.chance(0.15):
            return view * self.between(120, 255)
        contrast, light = self.between(0.4, 1), self.between(60, 240)
        view = (1 - contrast + contrast * view) * light
        x, y = self.xs[:SIDE, :SIDE] - SIDE / 2, self.ys[:SIDE, :SIDE] - SIDE / 2
        slope = self.random.gauss(0, 0.05) * x + self.random.gauss(0, 0.05) * y
        if self.chance(0.1):
            edge = np.tanh(slope * self.between(1, 6) + self.between(-1, 1))
            view *= 1 + self.between(0.05, 0.25) * edge
        else:
            view *= 1 + slope / 40
        noise = light * contrast * self.between(0.003, 0.03)
        view += noise * self.grain(self.random.randrange(4), SIDE)
        if self.chance(0.35):
            soft = cv2.GaussianBlur(view, (7, 7), self.between(0.7, 1.8))
            view += self.between(0.3, 1.5) * (view - soft)
        if self.chance(0.25):
            quality = [cv2.IMWRITE_JPEG_QUALITY, self.random.randint(45, 90)]
            _, file = cv2.imencode(".jpg", view.clip(0, 255).astype(np.uint8), quality)
            return cv2.imdecode(file, cv2.IMREAD_GRAYSCALE).astype(np.float32)
        return view
