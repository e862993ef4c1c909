"""Brings the trainer's outputs in the engine's test fixture up to date with the shipped weights."""

import io
import json
import subprocess
from pathlib import Path

import torch
from torch import Tensor

import shards
import weights_file
from batches import inputs_of
from losses import log_policy

FIXTURE = weights_file.SHIPPED.parent / "testing" / "trainer-outputs.json"
ENCODER = ["node", "--import", "tsx", str(Path(__file__).parent / "positions" / "encode-record.ts")]


def thousandths(values: Tensor) -> list[int]:
    return [round(float(value) * 1000) for value in values]


@torch.no_grad()
def main() -> None:
    network = weights_file.read(weights_file.SHIPPED)
    cases = json.loads(FIXTURE.read_text())
    for case in cases:
        encoded = subprocess.check_output([*ENCODER, case["record"], str(case["komi"])])
        inputs = inputs_of(*shards.read_positions(io.BytesIO(encoded), 1))
        outputs = network(inputs)
        case["winRate"] = round(outputs.win_logit.sigmoid().item(), 3)
        case["score"] = round(outputs.score.item(), 2)
        case["policyThousandths"] = thousandths(log_policy(inputs, outputs.logits).exp())
        case["ownershipThousandths"] = thousandths(outputs.ownership_logits.tanh())
    FIXTURE.write_text(json.dumps(cases))


if __name__ == "__main__":
    main()
