"""The network's layers, with their gradients worked out by the kernels, or on a GPU by PyTorch."""

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

import native
import plain

LANES = 8


@dataclass
class Layout:
    """Where a batch's points belong."""

    sizes: Tensor
    # For each point, the number of its chain (first row) and of its sphere (second row).
    segments: Tensor


class Stem(torch.autograd.Function):
    @staticmethod
    def plain(layout: Layout, planes: Tensor, weights: Tensor, bias: Tensor) -> Tensor:
        return plain.convolve(layout.sizes, planes, weights, bias)

    @staticmethod
    def forward(ctx: Any, layout: Layout, planes: Tensor, weights: Tensor, bias: Tensor) -> Tensor:
        ctx.sizes = layout.sizes
        ctx.save_for_backward(planes, weights)
        return native.convolve(layout.sizes, planes, weights, bias)

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        planes, weights = ctx.saved_tensors
        return None, None, *native.convolve_back(ctx.sizes, planes, weights, gradients[0], None)


class Residual(torch.autograd.Function):
    """Two convolutions around a skip. Between them, eight channels hear from all of their chain and eight from all of
    their sphere, so that a large group knows of its eyes however far away they are. Biases are given for each board.
    """

    @staticmethod
    def plain(layout: Layout, x: Tensor, first: Tensor, bias: Tensor, second: Tensor, shift: Tensor) -> Tensor:
        inner = plain.share(plain.convolve(layout.sizes, x, first, bias), layout.segments, LANES)
        return plain.convolve(layout.sizes, inner, second, shift, x)

    @staticmethod
    def forward(
        ctx: Any, layout: Layout, x: Tensor, first: Tensor, bias: Tensor, second: Tensor, shift: Tensor
    ) -> Tensor:
        inner = native.convolve(layout.sizes, x, first, bias)
        ctx.layout, ctx.winners = layout, torch.empty(2, len(x), LANES, dtype=torch.int32)
        ctx.scratch = torch.empty(len(x), LANES)
        for kind, segments in enumerate(layout.segments):
            native.call("share", *inner.shape, 2 * LANES * kind, segments, inner, ctx.scratch, ctx.winners[kind])
        ctx.save_for_backward(x, inner, first, second)
        return native.convolve(layout.sizes, inner, second, shift, x)

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        x, inner, first, second = ctx.saved_tensors
        # Nothing else reads the output's gradient, so it can become the input's in place.
        dx, d_inner = gradients[0].contiguous(), torch.zeros_like(inner)
        d_second, d_shift = native.convolve_back(ctx.layout.sizes, inner, second, dx, d_inner)
        for kind, segments in enumerate(ctx.layout.segments):
            native.call("share_back", *inner.shape, 2 * LANES * kind, segments, d_inner, ctx.scratch, ctx.winners[kind])
        d_first, d_bias = native.convolve_back(ctx.layout.sizes, x, first, d_inner, dx)
        return None, dx, d_first, d_bias, d_second, d_shift


class Pool(torch.autograd.Function):
    @staticmethod
    def plain(layout: Layout, x: Tensor) -> Tensor:
        return plain.pool(layout.sizes, x)

    @staticmethod
    def forward(ctx: Any, layout: Layout, x: Tensor) -> Tensor:
        ctx.sizes, pooled = layout.sizes, native.pool(layout.sizes, x)
        ctx.save_for_backward(x, pooled)
        return pooled

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        x, pooled = ctx.saved_tensors
        dx = torch.empty_like(x)
        native.call("pool_back", ctx.sizes, len(ctx.sizes), x.shape[1], x, pooled, gradients[0], dx)
        return None, dx


def run(layer: type[Stem | Residual | Pool], layout: Layout, *arguments: Tensor) -> Tensor:
    result: Tensor = (layer.apply if layout.sizes.is_cpu else layer.plain)(layout, *arguments)
    return result
