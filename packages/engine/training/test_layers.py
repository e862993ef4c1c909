"""Holds the kernels, forwards and backwards, to PyTorch's own operations. Run by `python -m unittest`."""

import unittest

import torch
from torch import Tensor
from torch.nn import functional

from layers import LANES, Layout, Pool, Residual, Stem, run

SIZES = [19, 2, 9, 13]
AREAS = [size * size for size in SIZES]
CHANNELS = 48


def plain_convolution(x: Tensor, weights: Tensor, bias: Tensor) -> Tensor:
    boards = [board.T.reshape(-1, size, size) for board, size in zip(torch.split(x.relu(), AREAS), SIZES, strict=True)]
    kernel = weights.permute(3, 2, 0, 1)
    results = [functional.conv2d(board, kernel, shift, padding=1) for board, shift in zip(boards, bias, strict=True)]
    return torch.cat([result.flatten(1).T for result in results])


class LayerTest(unittest.TestCase):
    def setUp(self) -> None:
        torch.manual_seed(1)
        segments = torch.randint(sum(AREAS) // 3, (2, sum(AREAS)), dtype=torch.int32)
        self.layout = Layout(torch.tensor(SIZES, dtype=torch.int32), segments)
        self.x = torch.randn(sum(AREAS), CHANNELS, requires_grad=True)
        self.first, self.second = ((torch.randn(3, 3, CHANNELS, CHANNELS) / 20).requires_grad_() for _ in range(2))
        self.bias, self.shift = (torch.randn(len(SIZES), CHANNELS, requires_grad=True) for _ in range(2))

    def assert_same(self, ours: Tensor, plain: Tensor, *inputs: Tensor) -> None:
        direction = torch.randn_like(plain)
        actual, expected = ([each, *torch.autograd.grad(each, inputs, direction.clone())] for each in (ours, plain))
        torch.testing.assert_close(actual, expected, rtol=1e-3, atol=1e-3)

    def test_stem(self) -> None:
        ours = run(Stem, self.layout, self.x, self.first, self.bias)
        self.assert_same(ours, plain_convolution(self.x, self.first, self.bias), self.first, self.bias)

    def test_residual(self) -> None:
        inner = plain_convolution(self.x, self.first, self.bias)
        parts = list(torch.split(inner, LANES, 1))
        for kind, segments in enumerate(self.layout.segments.long()):
            index, source = segments[:, None].expand(-1, LANES), parts[2 * kind + 1]
            maxima = torch.zeros_like(source).scatter_reduce(0, index, source, "amax", include_self=False)
            parts[2 * kind] = parts[2 * kind] + maxima[segments]
        plain = self.x + plain_convolution(torch.cat(parts, 1), self.second, self.shift)
        inputs = self.x, self.first, self.bias, self.second, self.shift
        self.assert_same(run(Residual, self.layout, *inputs), plain, *inputs)

    def test_pool(self) -> None:
        boards = torch.split(self.x.relu(), AREAS)
        plain = torch.stack([torch.cat([board.mean(0), board.amax(0)]) for board in boards])
        self.assert_same(run(Pool, self.layout, self.x), plain, self.x)
