"""The kernels' operations in PyTorch's own terms. A GPU runs these, and the tests hold the kernels to them.

Boards lie one after another, a row for each point, and may differ in size.
"""

import torch
from torch import Tensor
from torch.nn import functional


def boards_of(sizes: Tensor) -> Tensor:
    """For each point, the number of its board."""
    return torch.repeat_interleave(sizes.long() ** 2)


def convolve(sizes: Tensor, x: Tensor, weights: Tensor, bias: Tensor, skip: Tensor | None = None) -> Tensor:
    """conv(relu(x)) + bias + skip, with one bias for all boards or one for each."""
    boards, kernel = boards_of(sizes), weights.permute(3, 2, 0, 1)
    y = bias.expand(len(sizes), len(kernel))[boards]
    for size in sorted(set(sizes.tolist())):
        rows = (sizes[boards] == size).nonzero()[:, 0]
        grids = x[rows].relu().view(-1, size, size, x.shape[1]).permute(0, 3, 1, 2)
        y = y.index_add(0, rows, functional.conv2d(grids, kernel, padding="same").permute(0, 2, 3, 1).flatten(0, 2))
    return y if skip is None else y + skip


def convolve_bits(sizes: Tensor, words: Tensor, weights: Tensor, bias: Tensor) -> Tensor:
    """The same for planes that are bits, one word a point."""
    return convolve(sizes, (words[:, None] >> torch.arange(weights.shape[2]) & 1).float(), weights, bias)


def reduce(x: Tensor, groups: Tensor, count: int, how: str) -> Tensor:
    return x.new_zeros(count, x.shape[1]).scatter_reduce(0, groups[:, None].expand_as(x), x, how, include_self=False)


def pool(sizes: Tensor, x: Tensor) -> Tensor:
    """Each board's means of relu(x), then its maxima."""
    return torch.cat([reduce(x.relu(), boards_of(sizes), len(sizes), how) for how in ("mean", "amax")], 1)


def share(x: Tensor, segments: Tensor, lanes: int) -> Tensor:
    """For each kind of segment, adds to `lanes` channels the maximum of the next ones over the point's segment."""
    parts = list(torch.split(x, lanes, 1))
    for kind, groups in enumerate(segments.long()):
        parts[2 * kind] = parts[2 * kind] + reduce(parts[2 * kind + 1], groups, len(x), "amax")[groups]
    return torch.cat(parts, 1)
