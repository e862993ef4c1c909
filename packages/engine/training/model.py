"""The network. src/network/ computes the same, and its tests hold it to this."""

import functools
import re
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn

import shards
from batches import Inputs
from layers import Layout, Pool, Residual, Stem, run
from symmetry import CHANNELS, TAPS, Axis, Orbits, fixed, joined

PLANES = 48
HIDDEN = 64
GLOBALS = 4


class Shape(NamedTuple):
    blocks: int
    channels: int


@dataclass
class Outputs:
    # The points' moves, then each board's pass.
    logits: Tensor
    ownership_logits: Tensor
    win_logit: Tensor
    score: Tensor
    # Trained on, but not shipped: a flatter policy, and the reference network's view of each point.
    soft_logits: Tensor
    hints: Tensor


def weights(*shape: int, gain: float = 1) -> nn.Parameter:
    """The last dimension is the output."""
    values = torch.randn(shape)
    return nn.Parameter(values * gain * (shape[-1] / values.numel()) ** 0.5)


@functools.cache
def orbits_of(name: str, shape: torch.Size, channel_count: int) -> Orbits:
    """For a parameter, by its name without the number of its block."""
    channels = CHANNELS[:, :channel_count]
    axes: dict[str, tuple[Axis, ...]] = {
        "stem": (TAPS, fixed(PLANES), channels),
        "from_globals.weights": (fixed(GLOBALS), channels),
        "from_globals.bias": (channels,),
        "first": (TAPS, channels, channels),
        "second": (TAPS, channels, channels),
        "bias": (channels,),
        "shift": (channels,),
        "from_summary": (joined(channels, channels), channels),
        "point_head.weights": (channels, fixed(shape[-1])),
        "hidden.weights": (joined(channels, channels, fixed(GLOBALS + 2)), fixed(HIDDEN)),
    }
    return Orbits(*axes.get(name, (fixed(shape.numel()),)))


class Dense(nn.Module):
    def __init__(self, inputs: int, outputs: int, gain: float = 1) -> None:
        super().__init__()
        self.weights, self.bias = weights(inputs, outputs, gain=gain), nn.Parameter(torch.zeros(outputs))

    def forward(self, x: Tensor) -> Tensor:
        return torch.addmm(self.bias, x, self.weights)


def summary(layout: Layout, x: Tensor) -> Tensor:
    """Each board's means and maxima; the maxima are scaled down to about the size of the means."""
    return run(Pool, layout, x) * torch.tensor([1, 0.25]).repeat_interleave(x.shape[1])


def settings_of(inputs: Inputs) -> Tensor:
    komi, size, wave = inputs.globals.T
    return torch.stack([(komi / size / 2).tanh() * 2, (size - 13) / 6, 9 / size.clamp(min=5) - 1, wave], 1)


class Block(nn.Module):
    def __init__(self, channels: int, pools: bool) -> None:
        super().__init__()
        self.first, self.second = weights(3, 3, channels, channels), weights(3, 3, channels, channels, gain=0.3)
        self.bias, self.shift = nn.Parameter(torch.zeros(channels)), nn.Parameter(torch.zeros(channels))
        self.from_summary = weights(2 * channels, channels, gain=0.3) if pools else None

    def bias_for(self, layout: Layout, x: Tensor) -> Tensor:
        """The first convolution's, for each board."""
        bias = self.bias.expand(len(layout.sizes), -1)
        return bias if self.from_summary is None else bias + summary(layout, x) @ self.from_summary

    def forward(self, layout: Layout, x: Tensor) -> Tensor:
        bias = self.bias_for(layout, x)
        return run(Residual, layout, x, self.first, bias, self.second, self.shift.expand_as(bias))


class Network(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = blocks, channels = shape
        self.stem, self.from_globals = weights(3, 3, PLANES, channels, gain=2), Dense(GLOBALS, channels, 0.2)
        self.blocks = nn.ModuleList(Block(channels, pools=number > 0 and number % 2 == 0) for number in range(blocks))
        # Policy and ownership, then the soft policy and the hints.
        self.point_head = Dense(channels, 3 + shards.HINTS, 0.3)
        self.hidden = Dense(2 * channels + GLOBALS + 2, HIDDEN)
        # Pass, the score's factor and offset, the win's factor and offset, then the soft pass.
        self.board_head = Dense(HIDDEN, 6, 0.1)
        for parameter, orbits in self.with_orbits():
            parameter.detach().copy_(orbits.copied(parameter.detach()))

    def with_orbits(self) -> list[tuple[Tensor, Orbits]]:
        return [
            (parameter, orbits_of(re.sub(r"blocks\.\d+\.", "", name), parameter.shape, self.shape.channels))
            for name, parameter in self.named_parameters()
        ]

    def stem_output(self, inputs: Inputs) -> Tensor:
        return run(Stem, inputs.layout, inputs.planes, self.stem, self.from_globals(settings_of(inputs)))

    def forward(self, inputs: Inputs) -> Outputs:
        layout, (komi, size, _) = inputs.layout, inputs.globals.T
        x = self.stem_output(inputs)
        for block in self.blocks:
            x = block(layout, x)
        points, hints = self.point_head(x.relu()).split([3, shards.HINTS], 1)
        policy, ownership, soft_policy = points.unbind(1)

        # Under area scoring the lead is nearly the sum of the ownership, so the head has only to correct that.
        owned = ownership.tanh()
        sums = torch.zeros(len(size), 2).index_add(0, inputs.boards, torch.stack([owned, 1 - owned * owned], 1))
        count, unsettled = sums[:, 0] + komi, sums[:, 1]
        doubt = (unsettled + 1).sqrt()
        tallies = torch.stack([(count / doubt / 2).tanh() * 2, doubt / size * 2], 1)
        hidden = self.hidden(torch.cat([summary(layout, x), settings_of(inputs), tallies], 1)).relu()
        passing, score_factor, score_offset, win_factor, win_offset, soft_pass = self.board_head(hidden).unbind(1)
        score = count * (1 + score_factor / 4) + score_offset * doubt / 2
        return Outputs(
            logits=torch.cat([policy * 2, passing * 2]),
            ownership_logits=ownership,
            win_logit=(score / doubt * (win_factor / 2).exp() / 3).asinh() * 4 + win_offset,
            score=score,
            soft_logits=torch.cat([soft_policy, soft_pass]),
            hints=hints,
        )
