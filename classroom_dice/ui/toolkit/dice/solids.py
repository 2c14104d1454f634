"""The six solids, each in the pose it lands in, filling a unit square. z points at the class.

A die is a sharp core with a ball rolled over it, which rounds every edge and corner alike.
"""

import math
from functools import cache
from itertools import product

from pygame import Vector3

from classroom_dice.light_tuples import NamedTuple
from classroom_dice.ui.toolkit.dice.flat import Point, swell

_GOLDEN = (1 + math.sqrt(5)) / 2


class Cut(NamedTuple):
    """How one kind of die is shaped and lettered, in shares of its size."""

    rounding: float  # the ball's radius
    spread: float  # how far a facet reaches over the rounded edge, of 1
    numeral: float  # the height of a digit
    numeral_y: float
    mark: Point
    smile: tuple[float, float]  # how far down it sits, and its width
    lean: float = 0  # degrees it leans back at rest: this gives the d6 its lip and the d8 its diamond
    taper: float = 0  # draws out the top, which makes the d10 a kite
    cushion: float = 0  # the spread of the front facet at rest, on dice whose facets have soft corners


CUTS = {
    4: Cut(0.075, 0.70, 0.42, 0.16, (0, -0.2), (0.17, 0.42), lean=20, cushion=0.80),
    6: Cut(0.170, 0.62, 0.58, -0.02, (0, -0.355), (0, 0.6), lean=3.8, cushion=0.97),
    8: Cut(0.040, 0.80, 0.43, -0.06, (0, 0.32), (-0.04, 0.44), lean=26),
    10: Cut(0.040, 0.62, 0.41, 0.07, (0, -0.27), (0.08, 0.42), lean=22, taper=0.3),
    12: Cut(0.050, 0.60, 0.45, 0.02, (0, -0.35), (0, 0.44)),
    20: Cut(0.050, 0.60, 0.44, 0.02, (0, -0.335), (0, 0.46)),
}
EDGE = 0.007  # the width of the line round a die


class Facet(NamedTuple):
    """One flat side of a die."""

    centre: Vector3  # on the core
    middle: Vector3  # on the surface
    normal: Vector3
    across: Vector3
    down: Vector3
    corners: list[Point]  # of the core, measured across and down from the centre
    outline: list[Point]
    room: float  # the radius of the largest circle that fits around the centre


class Solid(NamedTuple):
    """The shape of a die, in three dimensions."""

    cut: Cut
    vertices: list[Vector3]
    facets: list[Facet]  # the one it lands showing comes first
    pivot_y: float  # the vertices are measured from the point it spins round, which rests at this height
    radius: float


@cache
def solid(sides: int) -> Solid:
    cut = CUTS[sides]
    vertices, normals = _polyhedron(sides)
    faces = [_farthest(vertices, normal) for normal in normals]
    top = max((vertices[index] for index in faces[0]), key=Vector3.length_squared)
    # A cube stands on an edge of its front face; the others point a corner up.
    upright = _facing_front(vertices, normals[0], normals[2] if sides == 6 else top)
    leaning = [vertex.rotate_x(cut.lean) for vertex in upright]
    # Dividing like this is a change of perspective, so the faces stay flat.
    core = _filling([vertex / (1 + cut.taper * vertex.y) for vertex in leaning], 1 - 2 * cut.rounding)
    pivot_y = -(min(vertex.y for vertex in core) + max(vertex.y for vertex in core)) / 2
    facets = [_facet([core[index] for index in face], cut) for face in faces]
    return Solid(cut, core, facets, pivot_y, max(map(Vector3.length, core)) + cut.rounding)


def _polyhedron(sides: int) -> tuple[list[Vector3], list[Vector3]]:
    """The vertices and the face normals, which are the vertices of the dual."""
    if sides == 10:
        return _trapezohedron()
    cube = [Vector3(corner) for corner in product((1, -1), repeat=3)]
    if sides == 4:
        tetrahedron = [corner for corner in cube if corner.x * corner.y * corner.z > 0]
        return tetrahedron, [-corner for corner in tetrahedron]
    if sides in (6, 8):
        octahedron = _cycled([(0, 0, 1), (0, 0, -1)])
        return (cube, octahedron) if sides == 6 else (octahedron, cube)
    signs = list(product((1, -1), repeat=2))
    icosahedron = _cycled([(0, a, b * _GOLDEN) for a, b in signs])
    dodecahedron = cube + _cycled([(0, a * _GOLDEN, b / _GOLDEN) for a, b in signs])
    return (dodecahedron, icosahedron) if sides == 12 else (icosahedron, dodecahedron)


def _cycled(points: list[tuple[float, float, float]]) -> list[Vector3]:
    return [Vector3(point[shift:] + point[:shift]) for point in points for shift in range(3)]


def _trapezohedron() -> tuple[list[Vector3], list[Vector3]]:
    apex = 1.1
    zigzag = apex * math.tan(math.pi / 10) ** 2  # the one height at which the kites are flat
    belt = [Vector3(1, 0, zigzag * (-1) ** step).rotate_z(36 * step) for step in range(10)]
    normals = [Vector3(apex + zigzag, 0, -((-1) ** step)).rotate_z(36 * step) for step in range(10)]
    return [Vector3(0, 0, apex), Vector3(0, 0, -apex), *belt], normals


def _farthest(vertices: list[Vector3], direction: Vector3) -> list[int]:
    heights = [vertex.dot(direction) for vertex in vertices]
    top = max(heights)
    return [index for index, height in enumerate(heights) if height > top - 1e-6]


def _axes(normal: Vector3, up: Vector3) -> tuple[Vector3, Vector3, Vector3]:
    """Across, down and out, for a face with this normal."""
    out = normal.normalize()
    down = (up.project(out) - up).normalize()
    return down.cross(out), down, out


def _facing_front(vertices: list[Vector3], normal: Vector3, up: Vector3) -> list[Vector3]:
    axes = _axes(normal, up)
    return [Vector3([vertex.dot(axis) for axis in axes]) for vertex in vertices]


def _filling(vertices: list[Vector3], side: float) -> list[Vector3]:
    """Stretched a little, so that every kind of die takes up the same square."""
    wide, tall = (side / (max(v[axis] for v in vertices) - min(v[axis] for v in vertices)) for axis in (0, 1))
    return [Vector3(v.x * wide, v.y * tall, v.z * (wide + tall) / 2) for v in vertices]


def _facet(vertices: list[Vector3], cut: Cut) -> Facet:
    centre = sum(vertices, Vector3()) / len(vertices)
    spokes = [vertex - centre for vertex in vertices]
    normal = (spokes[1] - spokes[0]).cross(spokes[2] - spokes[0])
    across, down, out = _axes(normal * normal.dot(centre), _upwards(spokes, cut))
    corners = [(spoke.dot(across), spoke.dot(down)) for spoke in spokes]
    corners.sort(key=lambda corner: math.atan2(corner[1], corner[0]))
    margin, lift = overlay(cut, cut.spread)
    room = min(_clearance(corners[index - 1], corner) for index, corner in enumerate(corners)) + margin
    outline = swell(corners, margin, step=0.45) if cut.cushion else [_pushed(c, margin) for c in corners]
    return Facet(centre, centre + out * lift, out, across, down, corners, outline, room)


def overlay(cut: Cut, spread: float) -> tuple[float, float]:
    """How much wider a facet is than the core's face, and how far above it, to lie on the ball."""
    radius = cut.rounding - EDGE
    return radius * spread, radius * math.sqrt(1 - spread**2)


def _upwards(spokes: list[Vector3], cut: Cut) -> Vector3:
    """Print stands square on a cube's face, and points at the farthest corner of any other."""
    if cut is CUTS[6]:
        return spokes[0] + spokes[1]
    return max(spokes, key=Vector3.length_squared)


def _pushed(corner: Point, distance: float) -> Point:
    scale = 1 + distance / math.hypot(*corner)
    return corner[0] * scale, corner[1] * scale


def _clearance(a: Point, b: Point) -> float:
    """The distance from the origin to the line through two points."""
    return abs(a[0] * b[1] - a[1] * b[0]) / math.dist(a, b)
