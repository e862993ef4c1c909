"""Holds the kernels, forwards and backwards, to PyTorch's own operations. Run by `python -m unittest`."""

import unittest

import torch
from torch import Tensor

import native
import plain
from layers import Layout, Pool, Residual, Stem, run

SIZES = [19, 2, 9, 13]
AREAS = [size * size for size in SIZES]
CHANNELS = 48


class LayerTest(unittest.TestCase):
    def setUp(self) -> None:
        torch.manual_seed(1)
        segments = torch.randint(sum(AREAS) // 3, (2, sum(AREAS)), dtype=torch.int32)
        self.layout = Layout(torch.tensor(SIZES, dtype=torch.int32), segments)
        self.x = torch.randn(sum(AREAS), CHANNELS, requires_grad=True)
        self.first, self.second = ((torch.randn(3, 3, CHANNELS, CHANNELS) / 20).requires_grad_() for _ in range(2))
        self.bias, self.shift = (torch.randn(len(SIZES), CHANNELS, requires_grad=True) for _ in range(2))

    def assert_same(self, layer: type[Stem | Residual | Pool], arguments: list[Tensor], inputs: list[Tensor]) -> None:
        ours, expected = run(layer, self.layout, *arguments), layer.plain(self.layout, *arguments)
        direction = torch.randn_like(expected)
        both = ([each, *torch.autograd.grad(each, inputs, direction.clone())] for each in (ours, expected))
        torch.testing.assert_close(next(both), next(both), rtol=1e-3, atol=1e-3)

    def test_stem(self) -> None:
        self.assert_same(Stem, [self.x, self.first, self.bias], [self.first, self.bias])

    def test_residual(self) -> None:
        inputs = [self.x, self.first, self.bias, self.second, self.shift]
        self.assert_same(Residual, inputs, inputs)

    def test_pool(self) -> None:
        self.assert_same(Pool, [self.x], [self.x])

    def test_bits(self) -> None:
        words = torch.randint(2**22, (sum(AREAS),), dtype=torch.int32)
        arguments = self.layout.sizes, words, torch.randn(5, 5, 22, 32), torch.randn(len(SIZES), 32)
        torch.testing.assert_close(native.convolve_bits(*arguments), plain.convolve_bits(*arguments), rtol=0, atol=1e-3)
