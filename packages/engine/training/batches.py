"""Batches of labelled positions of mixed sizes."""

import functools
import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

import shards
from layers import Layout
from shards import Records


@dataclass
class Inputs:
    layout: Layout
    planes: Tensor
    globals: Tensor
    legal: Tensor
    # For each point, the number of its board.
    boards: Tensor


@dataclass
class Batch:
    inputs: Inputs
    # The points' moves, then each board's pass.
    surprise: Tensor
    ownership: Tensor
    hints: Tensor
    win: Tensor
    score: Tensor


def inputs_of(positions: Records, points: Records) -> Inputs:
    sizes = shards.sizes_of(positions)
    areas = sizes * sizes
    segments = points["segments"].T + (areas.cumsum() - areas).repeat(areas)
    planes = np.unpackbits(np.ascontiguousarray(points["planes"]), bitorder="little").reshape(len(points), -1)
    return Inputs(
        layout=Layout(torch.tensor(sizes), torch.tensor(segments, dtype=torch.int32).contiguous()),
        planes=torch.as_tensor(planes).float(),
        globals=torch.tensor(positions["globals"]),
        legal=torch.as_tensor(shards.legal_moves(points)),
        boards=torch.as_tensor(np.arange(len(sizes)).repeat(areas)),
    )


def corrected_lead(lead: Tensor, inputs: Inputs, ownership: Tensor) -> Tensor:
    """The reference network's lead levels off near 160 points, while its ownership goes on counting."""
    count = inputs.globals[:, 0].index_add(0, inputs.boards, ownership)
    return lead.lerp(count, ((count.abs() - 80) / 80).clamp(0, 1))


def batch_of(positions: Records, points: Records) -> Batch:
    def floats(records: Records, field: str) -> Tensor:
        return torch.as_tensor(records[field].astype(np.float32))

    surprise = [floats(points, "surprise") * shards.SURPRISE_STEP, floats(positions, "pass_surprise")]
    inputs, ownership = inputs_of(positions, points), floats(points, "ownership") / 127
    return Batch(
        inputs=inputs,
        surprise=torch.cat(surprise),
        ownership=ownership,
        hints=floats(points, "hints").mul_(shards.HINT_STEP),
        win=floats(positions, "win"),
        score=corrected_lead(floats(positions, "score"), inputs, ownership),
    )


class Collection:
    """All shards of a folder, mapped into memory."""

    def __init__(self, folder: Path) -> None:
        files = sorted(folder.glob("*.positions.npy"))
        if not files:
            raise FileNotFoundError(f"no shards in {folder}; run label.py first")
        positions = [np.load(file) for file in files]
        mapped = (np.load(str(file).replace(".positions.", ".points."), mmap_mode="r") for file in files)
        # NumPy copies plain bytes many times as fast as records with fields.
        self.points = [np.asarray(each).view(np.uint8).reshape(len(each), -1) for each in mapped]
        self.positions: Records = np.concatenate(positions)
        self.sizes = shards.sizes_of(self.positions)
        self.shards = np.arange(len(files)).repeat([len(each) for each in positions])
        areas = [shards.sizes_of(each) ** 2 for each in positions]
        self.starts = np.concatenate([each.cumsum() - each for each in areas])

    def batch(self, chosen: NDArray[np.int64]) -> Batch:
        points = [self.points[self.shards[each]][self.starts[each] :][: self.sizes[each] ** 2] for each in chosen]
        return batch_of(self.positions[chosen], np.concatenate(points).view(shards.LABELLED_POINT)[:, 0])

    @functools.cached_property
    def epoch(self) -> NDArray[np.int64]:
        """Positions with a standoff are rare and hard, so they come up twice as often, and four times with two."""
        standoffs = [
            np.add.reduceat(
                shards.standoffs(points.view(shards.LABELLED_POINT)[:, 0]), self.starts[self.shards == shard]
            )
            for shard, points in enumerate(self.points)
        ]
        return np.arange(len(self.positions)).repeat(2 ** np.concatenate(standoffs).clip(max=2))

    def shuffled(self, count: int, seed: int) -> Iterator[Batch]:
        # Not itself a generator, so that the epoch is worked out here, once, and not by each thread that draws.
        orders = map(np.random.default_rng(seed).permutation, itertools.repeat(self.epoch))
        return (
            self.batch(order[first : first + count])
            for order in orders
            for first in range(0, len(order) - count + 1, count)
        )

    def of_size(self, size: int, limit: int) -> Iterator[Batch]:
        chosen = np.flatnonzero(self.sizes == size)[:limit]
        for first in range(0, len(chosen), 50):
            yield self.batch(chosen[first : first + 50])
