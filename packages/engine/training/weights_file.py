"""The shipped weights file: the network's matrices one after another, in the order of `shipped_matrices`.

A matrix is stored as a float32 step for each column, then its rows as whole multiples of those steps: one byte each
for the 3x3 convolutions, two for the rest. All numbers are little-endian. src/network/weights.ts reads the same.
"""

import io
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from model import Block, Network

SHIPPED = Path(__file__).parent.parent / "src" / "network" / "weights.bin"


def shipped_matrices(network: Network) -> list[tuple[Tensor, str]]:
    """Views of the parameters, each with its type in the file. A bias is a matrix of one column."""
    parts: list[Tensor] = [network.stem, network.from_globals.weights, network.from_globals.bias]
    for block in network.blocks:
        assert isinstance(block, Block)
        parts += [block.first, block.bias, block.second, block.shift]
        parts += [] if block.from_summary is None else [block.from_summary]
    parts += [network.point_head.weights[:, :2], network.point_head.bias[:2]]
    parts += [network.hidden.weights, network.hidden.bias]
    parts += [network.board_head.weights[:, :5], network.board_head.bias[:5]]
    return [
        (
            part.detach()[:, None] if part.dim() == 1 else part.detach().flatten(0, -2),
            "i1" if part.dim() == 4 else "<i2",
        )
        for part in parts
    ]


def write(network: Network, path: Path) -> None:
    with path.open("wb") as file:
        for matrix, kind in shipped_matrices(network):
            steps = matrix.abs().amax(0).clamp(min=1e-9) / np.iinfo(kind).max
            file.write(
                steps.numpy(force=True).astype("<f4").tobytes()
                + (matrix / steps).round().numpy(force=True).astype(kind).tobytes()
            )


def read(path: Path) -> Network:
    """The outputs that serve only training are not in the file, and start afresh."""
    network, file = Network(), io.BytesIO(path.read_bytes())
    for matrix, kind in shipped_matrices(network):
        steps = np.frombuffer(file.read(4 * matrix.shape[1]), "<f4")
        multiples = np.frombuffer(file.read(np.dtype(kind).itemsize * matrix.numel()), kind)
        matrix.copy_(torch.as_tensor(multiples.reshape(matrix.shape) * steps))
    if file.read():
        raise ValueError(f"{path} holds a network of another shape")
    return network
