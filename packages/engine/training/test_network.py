"""What the network's symmetry, its growth, its revival and its file promise. Run by `python -m unittest`."""

import copy
import tempfile
import unittest
from pathlib import Path

import numpy as np
import torch

import shards
import weights_file
from batches import batch_of
from growth import grown
from model import Network, Shape
from muon import FIRST_WHITENING
from shards import Records
from train import Trainer
from vitality import dead_channels, revive

SIZE = 7


def drawn_position(komi: float = 7) -> tuple[Records, Records]:
    """Chance planes and labels, in which each point is a chain and a sphere of its own."""
    random = np.random.default_rng(1)
    position, points = np.zeros(1, shards.LABELLED_POSITION), np.zeros(SIZE * SIZE, shards.LABELLED_POINT)
    position["globals"] = komi, SIZE, 0
    for field in ("planes", "surprise", "ownership"):
        points[field] = random.integers(100, size=points[field].shape)
    points["segments"] = np.arange(len(points))[:, None]
    return position, points


class NetworkTest(unittest.TestCase):
    def setUp(self) -> None:
        torch.manual_seed(1)
        self.position, self.points = drawn_position()
        self.batch = batch_of(self.position, self.points)

    def assert_judges_alike(self, one: Network, other: Network, tolerance: float) -> None:
        outputs = [vars(network(self.batch.inputs)) for network in (one, other)]
        torch.testing.assert_close(*outputs, rtol=0, atol=tolerance)

    def test_training_keeps_the_symmetry(self) -> None:
        trainer = Trainer(Network(Shape(4, 64)), threads=2)
        first_stem = trainer.network.stem.detach().clone()
        for _ in range(FIRST_WHITENING + 3):
            trainer.step([iter([self.batch]), iter([self.batch])], rate=0.1, hint_weight=1)
        self.assertGreater((trainer.network.stem - first_stem).abs().max().item(), 1e-3)
        expected = trainer.network(self.batch.inputs).ownership_logits
        grid = np.arange(SIZE * SIZE).reshape(SIZE, SIZE)
        for order in grid.T.flatten(), grid[::-1].flatten():
            points = self.points[order]
            points["segments"] = self.points["segments"]
            seen = trainer.network(batch_of(self.position, points).inputs).ownership_logits
            torch.testing.assert_close(seen, expected[order], rtol=0, atol=1e-3)

    def test_a_wider_network_judges_as_before(self) -> None:
        small = Network(Shape(4, 48))
        self.assert_judges_alike(small, grown(small, Shape(4, 64)), 1e-2)

    def test_a_deeper_network_takes_a_small_step_in_two_halves(self) -> None:
        small = Network(Shape(4, 48))
        for name, parameter in small.named_parameters():
            parameter.detach().mul_(0.03 if name.endswith("second") else 1)
        deep = grown(small, Shape(8, 48))
        logits = [network(self.batch.inputs).ownership_logits for network in (small, deep)]
        torch.testing.assert_close(*logits, rtol=0, atol=1e-3)
        self.assertTrue(all(each.any() for name, each in deep.named_parameters() if name.endswith("second")))

    def test_dead_channels_are_revived_and_change_no_judgement(self) -> None:
        network = Network(Shape(4, 64))
        network.get_parameter("blocks.2.bias").detach().fill_(-100)
        self.assertEqual(dead_channels(network, self.batch.inputs)[2], 64)
        revived = copy.deepcopy(network)
        revive(revived, self.batch.inputs)
        self.assertEqual(dead_channels(revived, self.batch.inputs), [0, 0, 0, 0])
        self.assert_judges_alike(network, revived, 1e-3)

    def test_the_file_keeps_the_network(self) -> None:
        network = Network(Shape(4, 64))
        with tempfile.TemporaryDirectory() as folder:
            weights_file.write(network, Path(folder) / "weights.bin")
            self.assert_judges_alike(network, weights_file.read(Path(folder) / "weights.bin"), 0.2)

    def test_a_large_lead_is_counted_from_the_ownership(self) -> None:
        for komi, lead in (7, 0), (200, 200 + self.batch.ownership.sum().item()):
            self.assertAlmostEqual(batch_of(*drawn_position(komi)).score.item(), lead, 3)
