"""Positions as positions/encode.ts writes them, and labelled positions as they are stored.

A shard is two NumPy files: NAME.positions.npy, and NAME.points.npy with every position's points, row by row.
Everything is seen from the side to play.
"""

from typing import IO

import numpy as np
from numpy.typing import NDArray

Records = NDArray[np.void]

HINTS = 24
HINT_STEP = 1 / 24
SURPRISE_STEP = 1 / 12
ILLEGAL = 255

POSITION = np.dtype([("globals", "<f4", 3)])
POINT = np.dtype([("planes", "u1", 6), ("unused", "u1", 2), ("segments", "<u2", 2), ("reference", "<i4")])

# A surprise is the negative logarithm of a move's probability.
LABELLED_POSITION = np.dtype([("globals", "<f4", 3), ("pass_surprise", "<f4"), ("win", "<f4"), ("score", "<f4")])
LABELLED_POINT = np.dtype(
    [("planes", "u1", 6), ("segments", "<u2", 2), ("surprise", "u1"), ("ownership", "i1"), ("hints", "i1", HINTS)]
)

STONE_PLANES, SUICIDE_PLANE, KO_PLANE = (0, 16), 7, 33
SELF_ATARI_PLANES = 8, 24


def sizes_of(positions: Records) -> NDArray[np.int32]:
    return np.asarray(positions["globals"][:, 1], dtype=np.int32)


def plane_of(points: Records, plane: int) -> NDArray[np.bool_]:
    return np.asarray(points["planes"][:, plane // 8] & (1 << plane % 8) != 0)


def legal_moves(points: Records) -> NDArray[np.bool_]:
    return np.asarray(~np.any([plane_of(points, plane) for plane in (*STONE_PLANES, SUICIDE_PLANE, KO_PLANE)], 0))


def standoffs(points: Records) -> NDArray[np.bool_]:
    """The points where either side would put itself into atari, as in a seki or a close capturing race."""
    return np.asarray(np.all([plane_of(points, plane) for plane in SELF_ATARI_PLANES], 0))


def read_positions(stream: IO[bytes], point_count: int) -> tuple[Records, Records]:
    """Whole positions from the stream, until there are so many points or it ends."""
    positions, points = [], []
    while point_count > 0 and (position := stream.read(POSITION.itemsize)):
        area = int(np.frombuffer(position, "<f4")[1]) ** 2
        positions.append(position)
        points.append(stream.read(area * POINT.itemsize))
        point_count -= area
    return np.frombuffer(b"".join(positions), POSITION), np.frombuffer(b"".join(points), POINT)
