"""Finds the channels inside the blocks that never rise above zero, and starts them afresh.

Such a channel costs its time in every evaluation and says nothing, and no gradient reaches it to change that.
"""

from collections.abc import Iterator

import torch
from torch import Tensor

import plain
from batches import Inputs
from layers import LANES
from model import Block, Network, orbits_of, weights

LEAST_ACTIVITY = 0.002
REVIVED_ACTIVITY = 0.3
# For chains and for groups: the channels that receive a maximum, and those that it is taken of.
SHARING = [(slice(first, first + LANES), slice(first + LANES, first + 2 * LANES)) for first in (0, 2 * LANES)]


def inner_values(network: Network, inputs: Inputs) -> Iterator[tuple[Block, Tensor]]:
    """Each block with what its second convolution reads, before that is rectified."""
    layout, x = inputs.layout, network.stem_output(inputs)
    for block in network.blocks:
        assert isinstance(block, Block)
        first = plain.convolve(layout.sizes, x, block.first, block.bias_for(layout, x))
        yield block, plain.share(first, layout.segments, LANES)
        x = block(layout, x)


def for_each_orbit(by_channel: Tensor) -> Tensor:
    return orbits_of("bias", by_channel.shape, len(by_channel)).averaged(by_channel)


def dead_among(values: Tensor) -> Tensor:
    """A channel whose maximum another one receives lives as long as that one does."""
    alive = for_each_orbit((values > 0).float().mean(0)) >= LEAST_ACTIVITY
    for receivers, givers in SHARING:
        alive[givers] |= alive[receivers]
    return ~alive


@torch.no_grad()
def dead_channels(network: Network, inputs: Inputs) -> list[int]:
    """How many each block has."""
    return [int(dead_among(values).sum()) for _, values in inner_values(network, inputs)]


@torch.no_grad()
def revive(network: Network, inputs: Inputs) -> None:
    """Nothing reads a revived channel yet, so the network computes what it did."""
    dead = [dead_among(values) for _, values in inner_values(network, inputs)]
    for block, channels in zip(network.blocks, dead, strict=True):
        assert isinstance(block, Block)
        fresh = orbits_of("first", block.first.shape, len(channels)).copied(weights(*block.first.shape))
        block.first[..., channels] = fresh[..., channels]
        block.second[:, :, channels] = 0
        if block.from_summary is not None:
            block.from_summary[:, channels] = 0
    for (block, values), channels in zip(inner_values(network, inputs), dead, strict=True):
        excess = for_each_orbit(values.quantile(1 - REVIVED_ACTIVITY, dim=0)) * channels
        # What a sharing channel loses, its receiver loses too.
        for receivers, givers in SHARING:
            excess[receivers] -= excess[givers]
        block.bias.sub_(excess)
