"""Draws positions from the games, has the reference network label them, and stores them as shards.

It can be stopped at any time, and goes on after the last whole shard.
"""

import argparse
import subprocess
import time
from pathlib import Path
from typing import IO

import numpy as np
import torch
from torch import Tensor

import device
import shards
from reference import Judgement, Reference
from shards import Records

SAMPLER = ["node", "--import", "tsx", str(Path(__file__).parent / "positions" / "sample.ts")]
BATCH_POINTS = 6_000
BATCHES_IN_A_SHARD = 300


def judge(reference: Reference, positions: Records, points: Records) -> Judgement:
    komi, _, wave = torch.tensor(positions["globals"]).T
    planes = torch.as_tensor(points["reference"].copy())
    return reference(torch.tensor(shards.sizes_of(positions)), planes, komi, wave)


def fit_hints(features: Tensor) -> tuple[Tensor, Tensor]:
    """The principal components of each head's features, half whitened, as a mean and a projection."""
    projections = []
    for head in features.chunk(2, 1):
        variances, directions = torch.linalg.eigh(head.T.cov())
        count = shards.HINTS // 2
        variances, directions = variances[-count:], directions[:, -count:]
        projections.append(directions * variances**-0.25 / variances.sqrt().mean().sqrt())
    return features.mean(0), torch.block_diag(*projections)  # type: ignore[no-untyped-call]


def label(
    reference: Reference, hints: tuple[Tensor, Tensor], positions: Records, points: Records
) -> tuple[Records, Records]:
    judgement = judge(reference, positions, points)
    areas = shards.sizes_of(positions) ** 2
    legal = shards.legal_moves(points)
    logits, pass_logit = judgement.logits.double().numpy(force=True), judgement.pass_logit.double().numpy(force=True)
    total = np.log(np.add.reduceat(np.exp(logits) * legal, areas.cumsum() - areas) + np.exp(pass_logit))
    surprise = ((total.repeat(areas) - logits) / shards.SURPRISE_STEP).round().clip(0, shards.ILLEGAL - 1)

    labelled_positions = np.empty(len(positions), shards.LABELLED_POSITION)
    labelled_positions["globals"] = positions["globals"]
    labelled_positions["pass_surprise"] = total - pass_logit
    labelled_positions["win"], labelled_positions["score"] = (
        judgement.win.numpy(force=True),
        judgement.score.numpy(force=True),
    )
    labelled_points = np.empty(len(points), shards.LABELLED_POINT)
    labelled_points["planes"], labelled_points["segments"] = points["planes"], points["segments"]
    labelled_points["surprise"] = np.where(legal, surprise, shards.ILLEGAL)
    labelled_points["ownership"] = (judgement.ownership * 127).round().numpy(force=True)
    projected = (judgement.head_features - hints[0]) @ (hints[1] / shards.HINT_STEP)
    labelled_points["hints"] = projected.round_().clamp_(-127, 127).to(torch.int8).numpy(force=True)
    return labelled_positions, labelled_points


def write_shard(reference: Reference, stream: IO[bytes], name: Path) -> None:
    hints_file = name.parent.parent / "hints.pt"
    if not hints_file.exists():
        torch.save(fit_hints(judge(reference, *shards.read_positions(stream, 100_000)).head_features), hints_file)
    hints = torch.load(hints_file, map_location=torch.get_default_device())
    batches = [label(reference, hints, *shards.read_positions(stream, BATCH_POINTS)) for _ in range(BATCHES_IN_A_SHARD)]
    # The positions come last, so that their file stands for a whole shard.
    np.save(f"{name}.points.npy", np.concatenate([points for _, points in batches]))
    np.save(f"{name}.positions.npy", np.concatenate([positions for positions, _ in batches]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="the folder of this run; played games are read from its played/")
    parser.add_argument("--games", type=Path, required=True, help="the folder of game collections")
    parser.add_argument("--reference", type=Path, required=True, help="KataGo's b10c128 network")
    parser.add_argument("--split", choices=["training", "validation"], default="training")
    parser.add_argument("--shards", type=int, required=True, help="how many there shall be; each has 1.8M points")
    parser.add_argument("--first", type=int, default=0, help="the first one's number, to label in several processes")
    options = parser.parse_args()
    device.use_best()
    reference = Reference(options.reference)
    folder = options.run / options.split
    folder.mkdir(parents=True, exist_ok=True)
    numbers = range(options.first, options.first + options.shards)
    missing = [number for number in numbers if not (folder / f"{number:04}.positions.npy").exists()]
    if not missing:
        return
    command = [*SAMPLER, options.games, options.run / "played", str(missing[0]), options.split]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as sampler:
        assert sampler.stdout
        try:
            for number in missing:
                started = time.monotonic()
                write_shard(reference, sampler.stdout, folder / f"{number:04}")
                print(f"shard {number} in {time.monotonic() - started:.1f} s", flush=True)
        finally:
            sampler.terminate()


if __name__ == "__main__":
    main()
