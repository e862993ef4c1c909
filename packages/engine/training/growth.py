"""Makes a network wider or deeper without changing what it computes, so that its training is not lost."""

import re

import torch
from torch import Tensor

from model import Block, Network, Shape


def embed(small: Tensor, large: Tensor, old: int, new: int, reads_summary: bool) -> None:
    """Puts `small` into a corner of `large`. New channels keep their chance weights, but nothing old reads them yet."""
    if small.dim() == 1:
        large[: len(small)] = small
        return
    large *= small.std() / 2 / large.std()
    rows = torch.arange(small.shape[-2])
    if reads_summary:
        rows += (rows // old).clamp(max=2) * (new - old)
    large[..., : small.shape[-1]] = 0
    large[..., rows, : small.shape[-1]] = small


@torch.no_grad()
def grown(small: Network, shape: Shape) -> Network:
    added = shape.blocks - small.shape.blocks
    if shape.channels < small.shape.channels or added < 0 or added % 2:
        raise ValueError("a network can only grow, and only by pairs of blocks")
    large = Network(shape)
    # New pairs are spread between the old ones, which keeps the pooling in every other block.
    old_pairs, pairs = small.shape.blocks // 2, shape.blocks // 2
    places = [2 * -(-(number // 2) * pairs // old_pairs) + number % 2 for number in range(small.shape.blocks)]
    for name, before in small.named_parameters():
        after = large.get_parameter(re.sub(r"\d+", lambda block: str(places[int(block[0])]), name))
        if before.shape == after.shape:
            after.copy_(before)
        else:
            reads_summary = name.endswith("from_summary") or name == "hidden.weights"
            embed(before, after, small.shape.channels, shape.channels, reads_summary)
    for place, block in enumerate(large.blocks):
        assert isinstance(block, Block)
        if place not in places:
            block.second.zero_()
    return large
