"""How far the network's outputs are from the labels."""

import torch
from torch import Tensor
from torch.nn import functional

from batches import Batch, Inputs
from model import Outputs

SOFT_TEMPERATURE = 3


def log_policy(inputs: Inputs, logits: Tensor) -> Tensor:
    """A softmax over each board's legal moves and its pass."""
    count = len(inputs.globals)
    boards = torch.cat([inputs.boards, torch.arange(count)])
    logits = torch.where(functional.pad(inputs.legal, (0, count), value=True), logits.clamp(-60, 60), -80)
    return logits - torch.zeros(count).index_add(0, boards, logits.exp()).log().index_select(0, boards)


def policy_divergence(inputs: Inputs, logits: Tensor, target_logits: Tensor) -> Tensor:
    target = log_policy(inputs, target_logits)
    return (target.exp() * (target - log_policy(inputs, logits))).sum() / len(inputs.globals)


def binary_divergence(logits: Tensor, target: Tensor) -> Tensor:
    entropy = torch.special.entr(target) + torch.special.entr(1 - target)
    divergence: Tensor = functional.binary_cross_entropy_with_logits(logits, target) - entropy.mean()
    return divergence


def losses(outputs: Outputs, batch: Batch) -> dict[str, Tensor]:
    inputs = batch.inputs
    # Points matter most in a close game.
    score_unit = inputs.globals[:, 1] / 4 + batch.score.abs() / 8
    return {
        "policy": policy_divergence(inputs, outputs.logits, -batch.surprise),
        "soft": policy_divergence(inputs, outputs.soft_logits, -batch.surprise / SOFT_TEMPERATURE),
        "ownership": binary_divergence(2 * outputs.ownership_logits, (batch.ownership + 1) / 2),
        "win": binary_divergence(outputs.win_logit, batch.win),
        "score": functional.huber_loss(outputs.score / score_unit, batch.score / score_unit, delta=0.5),
        "hints": functional.mse_loss(outputs.hints, batch.hints),
    }


def errors(outputs: Outputs, batch: Batch) -> dict[str, Tensor]:
    """Figures for people: mean differences from the labels."""
    return {
        "win error": (outputs.win_logit.sigmoid() - batch.win).abs().mean(),
        "score error": (outputs.score - batch.score).abs().mean(),
    }
