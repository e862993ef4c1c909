"""The shipped weights file: a byte each for the blocks and the channels, then the network's parameters in their order.

A parameter is stored as a float32 step, then one value for each of its orbits (symmetry.py) as a whole multiple of that
step, in two bytes. All numbers are little-endian. src/network/weights.ts reads the same.
"""

import io
from pathlib import Path

import numpy as np
import torch

from model import Network, Shape

SHIPPED = Path(__file__).parent.parent / "src" / "network" / "weights.bin"
# Finer steps would gain nothing, and compress less well. Four times coarser ones add up to 7% to the error in the lead.
GREATEST_MULTIPLE = 4095


def write(network: Network, path: Path) -> None:
    with path.open("wb") as file:
        file.write(bytes(network.shape))
        for parameter, orbits in network.with_orbits():
            values = parameter.flatten()[orbits.firsts].numpy(force=True)
            step = np.float32(max(np.abs(values).max(), 1e-9) / GREATEST_MULTIPLE)
            file.write(step.astype("<f4").tobytes() + (values / step).round().astype("<i2").tobytes())


def read(path: Path) -> Network:
    file = io.BytesIO(path.read_bytes())
    network = Network(Shape(*file.read(2)))
    for parameter, orbits in network.with_orbits():
        step = np.frombuffer(file.read(4), "<f4")
        values = torch.as_tensor(np.frombuffer(file.read(2 * len(orbits.firsts)), "<i2") * step)
        parameter.detach().copy_(values[orbits.numbers].view_as(parameter))
    if file.read():
        raise ValueError(f"{path} is longer than its shape allows")
    return network
