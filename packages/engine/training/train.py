"""Trains the network on a run's shards for so many minutes, and writes NAME.bin, the average of its latest weights.

It saves NAME.pt every minute, and goes on from there when it is started again. Every five minutes it takes up the
shards that have been labelled meanwhile.
"""

import argparse
import copy
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

import device
import weights_file
from batches import Batch, Collection
from growth import grown
from losses import losses
from model import Network, Shape
from muon import Muon
from validate import report
from vitality import dead_channels, revive

LOSS_WEIGHTS = {"policy": 1, "soft": 2, "ownership": 30, "win": 3, "score": 0.9}
WARM_UP_STEPS = 200
AVERAGED_STEPS = 300
WEIGHT_DECAY = 0.02
ADAM_SHARE = 0.08
SAMPLED_POSITIONS = 300


class Trainer:
    def __init__(self, network: Network, threads: int) -> None:
        self.network, self.average, self.steps = network, copy.deepcopy(network), 0
        inner: list[Tensor] = [each for each in network.parameters() if each.dim() > 1 and min(each.shape[-2:]) >= 32]
        rest = [each for each in network.parameters() if not any(each is other for other in inner)]
        self.muons = [Muon(each) for each in inner]
        self.adam = torch.optim.Adam(rest, betas=(0.9, 0.99), fused=True)
        self.pool = ThreadPoolExecutor(threads, initializer=device.use_best)

    def gradients(self, batches: Iterator[Batch], hint_weight: float) -> tuple[Tensor, ...]:
        weights, batch = LOSS_WEIGHTS | {"hints": hint_weight}, next(batches)
        parts = [weights[name] * loss for name, loss in losses(self.network(batch.inputs), batch).items()]
        return torch.autograd.grad(torch.stack(parts).sum(), list(self.network.parameters()))

    def step(self, sources: list[Iterator[Batch]], rate: float, hint_weight: float) -> None:
        """Learns from one batch of each source, each in a thread of its own."""
        gradients = self.pool.map(lambda batches: self.gradients(batches, hint_weight), sources)
        for (parameter, orbits), *parts in zip(self.network.with_orbits(), *gradients, strict=True):
            parameter.grad = orbits.averaged(torch.stack(parts).mean(0))
        nn.utils.clip_grad_norm_(self.network.parameters(), 4, error_if_nonfinite=True)
        self.steps += 1
        rate *= min(1, self.steps / WARM_UP_STEPS)
        list(self.pool.map(lambda muon: muon.step(rate, WEIGHT_DECAY), self.muons))
        self.adam.param_groups[0]["lr"] = rate * ADAM_SHARE
        self.adam.step()
        share = 1 / min(AVERAGED_STEPS, 1 + self.steps / 20)
        for average, latest in zip(self.average.parameters(), self.network.parameters(), strict=True):
            average.detach().lerp_(latest.detach(), share)

    def save(self, path: Path) -> None:
        # Rounding lets the members of an orbit drift apart.
        for parameter, orbits in self.network.with_orbits() + self.average.with_orbits():
            parameter.detach().copy_(orbits.averaged(parameter.detach()))
        states = [each.state_dict() for each in (self.network, self.average, self.adam)]
        torch.save([*states, self.steps], path.with_suffix(".part"))
        path.with_suffix(".part").replace(path)
        weights_file.write(self.average, path.with_suffix(".bin"))

    def load(self, path: Path) -> None:
        network, average, adam, self.steps = torch.load(path, map_location=torch.get_default_device())
        self.network.load_state_dict(network)
        self.average.load_state_dict(average)
        self.adam.load_state_dict(adam)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="the folder that label.py filled")
    parser.add_argument("--name", default="network")
    parser.add_argument("--start", type=Path, help="a weights file to start from, instead of from chance")
    parser.add_argument("--shape", type=int, nargs=2, help="blocks and channels; the start's network is grown to them")
    parser.add_argument("--threads", type=int, default=1, help="each takes a batch in every step")
    parser.add_argument("--minutes", type=float, required=True)
    parser.add_argument("--batch", type=int, default=32, help="positions in a batch")
    parser.add_argument("--rate", type=float, nargs=2, default=[0.01, 0], help="the first and last learning rate")
    parser.add_argument("--hints", type=float, nargs=2, default=[2, 0], help="the first and last weight of the hints")
    options = parser.parse_args()
    if not options.start and not options.shape:
        parser.error("give --start or --shape")
    return options


def first_network(start: Path | None, shape: list[int]) -> Network:
    if not start:
        return Network(Shape(*shape))
    return grown(weights_file.read(start), Shape(*shape)) if shape else weights_file.read(start)


def main() -> None:
    options = parse_options()
    device.use_best()
    torch.manual_seed(1)
    validation = Collection(options.run / "validation")
    sample = validation.batch(np.arange(len(validation.positions))[:SAMPLED_POSITIONS]).inputs
    trainer = Trainer(first_network(options.start, options.shape), options.threads)
    checkpoint = options.run / f"{options.name}.pt"
    if checkpoint.exists():
        trainer.load(checkpoint)
    revive(trainer.network, sample)

    def draw_from_all_shards() -> list[Iterator[Batch]]:
        training = Collection(options.run / "training")
        return [training.shuffled(options.batch, trainer.steps + thread) for thread in range(options.threads)]

    sources = draw_from_all_shards()
    started, saves = time.monotonic(), 0
    while (minutes := (time.monotonic() - started) / 60) < options.minutes:
        done = minutes / options.minutes
        rate, hint_weight = (first + (last - first) * done for first, last in (options.rate, options.hints))
        trainer.step(sources, rate, hint_weight)
        if minutes >= saves + 1:
            saves += 1
            trainer.save(checkpoint)
            print(f"minute {saves}, step {trainer.steps}, rate {rate:.5f}, hints {hint_weight:.2f}", flush=True)
            if saves % 5 == 0:
                print(report(trainer.average, validation, 300_000), flush=True)
                print(f"dead channels in each block: {dead_channels(trainer.network, sample)}", flush=True)
                sources = draw_from_all_shards()
    trainer.save(checkpoint)
    print(f"step {trainer.steps}\n{report(trainer.average, validation, 300_000)}")


if __name__ == "__main__":
    main()
