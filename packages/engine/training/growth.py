"""Makes a network wider or deeper, so that its training is not lost."""

import torch
from torch import Tensor

from model import Network, Shape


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


def widened(narrow: Network, channels: int) -> Network:
    """It computes what it did."""
    wide = Network(Shape(narrow.shape.blocks, channels))
    for (name, before), after in zip(narrow.named_parameters(), wide.parameters(), strict=True):
        if before.shape == after.shape:
            after.copy_(before)
        else:
            reads_summary = name.endswith("from_summary") or name == "hidden.weights"
            embed(before, after, narrow.shape.channels, channels, reads_summary)
    return wide


def deepened(shallow: Network, blocks: int) -> Network:
    """Pairs of blocks are repeated, and share what they add, so it computes nearly what it did.

    A new block that added nothing would keep it exact, but training then silences that block for good.
    """
    deep = Network(Shape(blocks, shallow.shape.channels))
    # Going by pairs keeps the pooling in every other block.
    old_pairs, pairs = shallow.shape.blocks // 2, blocks // 2
    sources = [(number | 1) * old_pairs // (2 * pairs) * 2 + number % 2 for number in range(blocks)]
    known = dict(shallow.named_parameters())
    for name, parameter in deep.named_parameters():
        match name.split("."):
            case ["blocks", number, part]:
                source = sources[int(number)]
                parameter.copy_(known.get(f"blocks.{source}.{part}", torch.zeros(())))
                parameter.div_(sources.count(source) if part in ("second", "shift") else 1)
            case _:
                parameter.copy_(known[name])
    return deep


@torch.no_grad()
def grown(small: Network, shape: Shape) -> Network:
    added = shape.blocks - small.shape.blocks
    if shape.channels < small.shape.channels or added < 0 or added % 2:
        raise ValueError("a network can only grow, and only by pairs of blocks")
    return deepened(widened(small, shape.channels), shape.blocks)
