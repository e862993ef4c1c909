"""Prints how well a weights file agrees with the reference network on games that were never trained on."""

import argparse
from pathlib import Path

import torch

import device
import weights_file
from batches import Collection
from losses import errors, losses
from model import Network

UNSHIPPED = ("soft", "hints")


@torch.no_grad()
def report(network: Network, validation: Collection, limit: int) -> str:
    """A line for each of the usual sizes, from at most `limit` points of each."""
    lines = []
    for size in (9, 13, 19):
        totals: dict[str, float] = {}
        count = 0
        for batch in validation.of_size(size, limit // size**2):
            outputs = network(batch.inputs)
            count += len(batch.win)
            for name, value in (losses(outputs, batch) | errors(outputs, batch)).items():
                totals[name] = totals.get(name, 0) + value.item() * len(batch.win)
        figures = ", ".join(f"{name} {total / count:.4f}" for name, total in totals.items() if name not in UNSHIPPED)
        lines.append(f"{size}x{size}, {count} positions: {figures}")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="the folder that label.py filled")
    parser.add_argument("--weights", type=Path, default=weights_file.SHIPPED)
    options = parser.parse_args()
    device.use_best()
    print(report(weights_file.read(options.weights), Collection(options.run / "validation"), 10**9))


if __name__ == "__main__":
    main()
