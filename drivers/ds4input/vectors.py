"""Arithmetic on vectors of three numbers."""

from collections.abc import Sequence

from ds4input.sample import Vector


def add(a: Vector, b: Vector) -> Vector:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]


def subtract(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def scale(a: Vector, factor: float) -> Vector:
    return a[0] * factor, a[1] * factor, a[2] * factor


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def mean(vectors: Sequence[Vector]) -> Vector:
    xs, ys, zs = zip(*vectors, strict=True)
    count = len(vectors)
    return sum(xs) / count, sum(ys) / count, sum(zs) / count


def solve(rows: tuple[Vector, Vector, Vector], results: Vector) -> Vector | None:
    """Return the vector whose dot products with the rows are the results, or None if there is no single one."""
    a, b, c = rows
    determinant = dot(a, cross(b, c))
    if determinant == 0:
        return None
    total = add(add(scale(cross(b, c), results[0]), scale(cross(c, a), results[1])), scale(cross(a, b), results[2]))
    return scale(total, 1 / determinant)
