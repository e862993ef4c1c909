"""Muon (Keller Jordan and others, 2024): momentum, made nearly orthogonal by a Newton-Schulz iteration."""

from collections import defaultdict

import torch
from torch import Tensor

MOMENTUM = 0.93
COEFFICIENTS = 3.4445, -4.7750, 2.0315


def orthogonalized(matrices: Tensor) -> Tensor:
    """For a stack of matrices with at least as many rows as columns. It iterates on the small square alone."""
    a, b, c = COEFFICIENTS
    matrices = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)
    square, identity = matrices.mT @ matrices, torch.eye(matrices.shape[2])
    product = identity
    for _ in range(5):
        factor = torch.baddbmm(a * identity + b * square, square, square, alpha=c)
        product, square = product @ factor, factor @ square @ factor
    return matrices @ product


class Muon:
    def __init__(self, parameters: list[Tensor]) -> None:
        self.groups: dict[torch.Size, list[Tensor]] = defaultdict(list)
        for parameter in parameters:
            self.groups[parameter.shape].append(parameter)
        self.momenta = [torch.zeros(len(group), *shape) for shape, group in self.groups.items()]

    @torch.no_grad()
    def step(self, rate: float, decay: float) -> None:
        for group, momentum in zip(self.groups.values(), self.momenta, strict=True):
            gradients = torch.stack([parameter.grad for parameter in group if parameter.grad is not None])
            momentum.lerp_(gradients, 1 - MOMENTUM)
            updates = orthogonalized(gradients.lerp_(momentum, MOMENTUM).flatten(1, -2))
            for parameter, update in zip(group, updates, strict=True):
                parameter.mul_(1 - rate * decay).sub_(update.view_as(parameter), alpha=rate)
