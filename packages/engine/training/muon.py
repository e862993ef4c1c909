"""Muon (Keller Jordan and others, 2024): momentum, made nearly orthogonal by a Newton-Schulz iteration.

That evens out a step over a filter's 64 outputs, but not over its 576 inputs. Those are never negative, so their mean
would take most of each step and push whole channels below zero for good. So the inputs are whitened too, as in Shampoo.
"""

import torch
from torch import Tensor

MOMENTUM = 0.9
COEFFICIENTS = 3.4445, -4.7750, 2.0315
COVARIANCE_DECAY = 0.97
STEPS_A_SAMPLE = 3
FIRST_WHITENING = 25
STEPS_A_WHITENING = 150
LEAST_VARIANCE = 1e-3


def orthogonalized(matrix: Tensor) -> Tensor:
    """For a matrix with at least as many rows as columns. It iterates on the small square alone."""
    a, b, c = COEFFICIENTS
    matrix = matrix / length(matrix)
    square, identity = matrix.T @ matrix, torch.eye(matrix.shape[1])
    product = identity
    for _ in range(5):
        factor = torch.addmm(a * identity + b * square, square, square, alpha=c)
        product, square = product @ factor, factor @ square @ factor
    return matrix @ product


def length(matrix: Tensor) -> Tensor:
    return (matrix.square().sum() + 1e-24).sqrt()


def inverse_fourth_root(covariance: Tensor) -> Tensor:
    variances, directions = torch.linalg.eigh(covariance.double())
    relative = variances.clamp(min=0) / (variances.mean() + 1e-30) + LEAST_VARIANCE
    root: Tensor = directions * relative**-0.25 @ directions.T
    return root.float()


class Muon:
    """For one parameter. What it remembers is rebuilt within a few dozen steps, so it is never saved."""

    def __init__(self, parameter: Tensor) -> None:
        self.parameter, self.steps = parameter, 0
        self.momentum = torch.zeros_like(parameter).flatten(0, -2)
        self.covariance, self.whitening = torch.zeros(2, len(self.momentum), len(self.momentum))

    @torch.no_grad()
    def step(self, rate: float, decay: float) -> None:
        """The first few steps only take the measure of the gradients: the whitening is still zero."""
        assert self.parameter.grad is not None
        gradient = self.parameter.grad.flatten(0, -2)
        self.steps += 1
        is_young = self.steps < STEPS_A_WHITENING
        if is_young or self.steps % STEPS_A_SAMPLE == 0:
            self.covariance.addmm_(gradient, gradient.T, beta=COVARIANCE_DECAY)
        if self.steps % (FIRST_WHITENING if is_young else STEPS_A_WHITENING) == 0:
            self.whitening = inverse_fourth_root(self.covariance)
        self.momentum.lerp_(gradient, 1 - MOMENTUM)
        even = orthogonalized(self.whitening @ gradient.lerp(self.momentum, MOMENTUM))
        update = self.whitening @ even
        update *= length(even) / length(update)
        self.parameter.mul_(1 - rate * decay).sub_(update.view_as(self.parameter), alpha=rate)
