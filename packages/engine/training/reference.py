"""Runs a small network of KataGo's (model format 8) to label positions. Its weights are only ever read."""

import gzip
import io
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

import numpy as np
import torch
from torch import Tensor

import native
import plain

KOMI, POSITIONAL_SUPERKO, PARITY_WAVE = 5, slice(6, 8), 18


@dataclass
class Judgement:
    logits: Tensor
    pass_logit: Tensor
    ownership: Tensor
    win: Tensor
    score: Tensor
    # For each point, what the policy and value heads make of it before their last layer.
    head_features: Tensor


class ModelFile:
    """Lines of text, with arrays of floats between them."""

    def __init__(self, path: Path) -> None:
        self.stream = io.BytesIO(gzip.decompress(path.read_bytes()))

    def words(self, count: int) -> list[str]:
        return [self.stream.readline().decode().strip() for _ in range(count)]

    def floats(self, *shape: int) -> Tensor:
        if self.stream.read(5) != b"@BIN@":
            raise ValueError("not a binary KataGo model of format 8")
        values = np.frombuffer(self.stream.read(4 * int(np.prod(shape))), "<f4")
        self.stream.readline()
        return torch.as_tensor(values.reshape(shape).copy())

    def convolution(self) -> Tensor:
        return self.floats(*map(int, self.words(7)[1:5])).squeeze((0, 1))

    def dense(self, dimensions: int = 2) -> Tensor:
        return self.floats(*map(int, self.words(1 + dimensions)[1:]))

    def norm(self) -> tuple[Tensor, Tensor]:
        """A batch norm as scale and shift. The name of the activation after it is skipped."""
        _, count, epsilon, has_scale, has_shift = self.words(5)
        mean, variance = self.floats(int(count)), self.floats(int(count))
        scale = (self.floats(int(count)) if has_scale == "1" else 1) / (variance + float(epsilon)).sqrt()
        shift = (self.floats(int(count)) if has_shift == "1" else 0) - mean * scale
        self.words(1)
        return scale, shift


def operations(sizes: Tensor) -> ModuleType:
    return native if sizes.is_cpu else plain


def pooled_with_size(sizes: Tensor, x: Tensor) -> Tensor:
    mean, maximum = operations(sizes).pool(sizes, x).chunk(2, 1)
    return torch.cat([mean, mean * (sizes[:, None] - 14) / 10, maximum], 1)


def for_each_point(sizes: Tensor, values: Tensor) -> Tensor:
    return values.repeat_interleave(sizes * sizes, 0)


class Block:
    def __init__(self, file: ModelFile) -> None:
        kind, _ = file.words(2)
        self.scale, self.shift = file.norm()
        first = file.convolution()
        self.from_pool: Tensor | None = None
        if kind == "gpool_block":
            to_pool = file.convolution()
            pool_scale, pool_shift = file.norm()
            from_pool = file.dense()
            scale, shift = file.norm()
            self.first = torch.cat([first * scale, to_pool * pool_scale], 3)
            self.bias, self.from_pool = torch.cat([shift, pool_shift]), from_pool * scale
        else:
            scale, self.bias = file.norm()
            self.first = first * scale
        self.second = file.convolution()

    def __call__(self, sizes: Tensor, x: Tensor) -> Tensor:
        inner = operations(sizes).convolve(sizes, torch.addcmul(self.shift, x, self.scale), self.first, self.bias)
        if self.from_pool is not None:
            kept = self.second.shape[2]
            pooled = pooled_with_size(sizes, inner[:, kept:]) @ self.from_pool
            inner = for_each_point(sizes, pooled).add_(inner[:, :kept])
        y: Tensor = operations(sizes).convolve(sizes, inner, self.second, torch.zeros(x.shape[1]), x)
        return y


class Reference:
    def __init__(self, path: Path) -> None:
        file = ModelFile(path)
        block_count = int(file.words(11)[5])
        self.stem, self.from_globals = file.convolution(), file.dense()
        self.blocks = [Block(file) for _ in range(block_count)]
        self.scale, self.shift = file.norm()
        file.words(1)
        to_policy, to_pool, pool_norm = file.convolution(), file.convolution(), file.norm()
        from_pool, policy_norm = file.dense(), file.norm()
        self.policy, self.passing = file.convolution(), file.dense()
        file.words(1)
        to_value, value_norm = file.convolution(), file.norm()
        self.hidden, self.hidden_bias = file.dense(), file.dense(1)
        file.words(1)
        self.outcome, self.outcome_bias = file.dense(), file.dense(1)
        self.scores, self.scores_bias = file.dense(), file.dense(1)
        self.ownership = file.convolution()
        self.from_pool = from_pool * policy_norm[0]
        self.heads = torch.cat([to_policy * policy_norm[0], to_value * value_norm[0], to_pool * pool_norm[0]], 1)
        self.heads_bias = torch.cat([policy_norm[1], value_norm[1], pool_norm[1]])

    def __call__(self, sizes: Tensor, planes: Tensor, komi: Tensor, wave: Tensor) -> Judgement:
        settings = torch.zeros(len(sizes), len(self.from_globals))
        settings[:, KOMI] = komi.clamp(-sizes * sizes - 1, sizes * sizes + 1) / 20
        settings[:, POSITIONAL_SUPERKO] = torch.tensor([1, 0.5])
        settings[:, PARITY_WAVE] = wave
        x = operations(sizes).convolve_bits(sizes, planes, self.stem, settings @ self.from_globals)
        for block in self.blocks:
            x = block(sizes, x)
        heads = torch.addmm(self.heads_bias, torch.addcmul(self.shift, x, self.scale).relu_(), self.heads)
        policy, value, to_pool = heads.chunk(3, 1)
        pooled = pooled_with_size(sizes, to_pool)
        policy = for_each_point(sizes, pooled @ self.from_pool).add_(policy).relu_()
        value = value.relu()
        mean, width = operations(sizes).pool(sizes, value).chunk(2, 1)[0], (sizes[:, None] - 14) / 10
        hidden = (torch.cat([mean, mean * width, mean * (width**2 - 0.1)], 1) @ self.hidden + self.hidden_bias).relu()
        return Judgement(
            logits=(policy @ self.policy)[:, 0],
            pass_logit=(pooled @ self.passing)[:, 0],
            ownership=(value @ self.ownership)[:, 0].tanh(),
            win=(hidden @ self.outcome + self.outcome_bias)[:, :2].softmax(1)[:, 0],
            score=(hidden @ self.scores + self.scores_bias)[:, 2] * 20,
            head_features=torch.cat([policy, value], 1),
        )
