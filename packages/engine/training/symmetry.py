"""Which weights are one and the same, so that the network judges a turned or mirrored board exactly alike.

A channel is either the same from every side, or looks in a direction and trades places with its fellows when the board
turns. Weights that a symmetry puts into each other's place form an orbit. src/network/symmetry.ts finds the same ones.
"""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

# For each of the eight symmetries, where each index of an axis goes.
Axis = NDArray[np.int64]
Direction = tuple[int, int]

EDGES: list[Direction] = [(0, -1), (-1, 0), (1, 0), (0, 1)]
CORNERS: list[Direction] = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
KNIGHTS: list[Direction] = [(-1, -2), (1, -2), (-2, -1), (2, -1), (-2, 1), (2, 1), (-1, 2), (1, 2)]


def turned(direction: Direction, symmetry: int) -> Direction:
    x, y = direction[0] * (-1 if symmetry & 1 else 1), direction[1] * (-1 if symmetry & 2 else 1)
    return (y, x) if symmetry & 4 else (x, y)


def looking(directions: list[Direction]) -> Axis:
    return np.array([[directions.index(turned(each, symmetry)) for each in directions] for symmetry in range(8)])


def fixed(count: int) -> Axis:
    return np.tile(np.arange(count), (8, 1))


def joined(*axes: Axis) -> Axis:
    starts = np.cumsum([0] + [axis.shape[1] for axis in axes])
    return np.concatenate([axis + start for axis, start in zip(axes, starts, strict=False)], 1)


TAPS = looking([(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1)])
# A network takes as many of these as it has channels. The 32 that chains and spheres share come first.
CHANNELS = joined(fixed(32), *[looking(EDGES)] * 3, looking(CORNERS), fixed(8), looking(KNIGHTS))


class Orbits:
    """The orbits of an array with these axes, numbered in the order of their first members."""

    def __init__(self, *axes: Axis) -> None:
        places = np.zeros((8, 1), np.int64)
        for axis in axes:
            places = (places[:, :, None] * axis.shape[1] + axis[:, None, :]).reshape(8, -1)
        _, firsts, numbers, sizes = np.unique(places.min(0), return_index=True, return_inverse=True, return_counts=True)
        self.firsts, self.numbers, self.sizes = (torch.as_tensor(each) for each in (firsts, numbers, sizes))

    def copied(self, values: Tensor) -> Tensor:
        """Each orbit takes the value of its first member."""
        return values.flatten()[self.firsts][self.numbers].view_as(values)

    def averaged(self, values: Tensor) -> Tensor:
        sums = torch.zeros(len(self.sizes)).index_add(0, self.numbers, values.flatten())
        return (sums / self.sizes).index_select(0, self.numbers).view_as(values)
