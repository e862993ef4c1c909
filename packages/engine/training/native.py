"""The C++ kernels in kernels/, compiled on first use, as functions of tensors.

On one core they train about three times as fast as PyTorch's own convolutions, and a batch may mix board sizes.
"""

import ctypes
import functools
import subprocess
from pathlib import Path

import torch
from torch import Tensor

KERNELS = Path(__file__).parent / "kernels"
LIBRARY = KERNELS / "generated" / "kernels.so"
FLAGS = ["-std=c++20", "-O3", "-march=native", "-fno-signed-zeros", "-ffinite-math-only", "-ffp-contract=fast"]
M_TRIM_THRESHOLD, M_MMAP_MAX, M_ARENA_MAX = -1, -4, -8


@functools.cache
def library() -> ctypes.CDLL:
    sources = sorted(KERNELS.glob("*.cpp"))
    if not LIBRARY.exists() or any(source.stat().st_mtime > LIBRARY.stat().st_mtime for source in sources):
        LIBRARY.parent.mkdir(exist_ok=True)
        subprocess.run(["c++", *FLAGS, "-shared", "-fPIC", "-o", LIBRARY, *sources], check=True)
    return ctypes.CDLL(str(LIBRARY))


def use_one_core() -> None:
    """One core for the calling thread, and a heap that keeps its pages: fresh ones cost more than the arithmetic."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    libc = ctypes.CDLL(None)
    if hasattr(libc, "mallopt"):
        libc.mallopt(M_MMAP_MAX, 0)
        libc.mallopt(M_ARENA_MAX, 1)
        libc.mallopt(M_TRIM_THRESHOLD, 2**31 - 1)


def call(name: str, *arguments: Tensor | int | None) -> None:
    held = [argument.contiguous() if isinstance(argument, Tensor) else argument for argument in arguments]
    library()[name](*(ctypes.c_void_p(each.data_ptr()) if isinstance(each, Tensor) else each for each in held))


def convolve(sizes: Tensor, x: Tensor, weights: Tensor, bias: Tensor, skip: Tensor | None = None) -> Tensor:
    """conv3x3(relu(x)) + bias + skip, with one bias for all boards or one for each."""
    inputs, outputs = weights.shape[2:]
    y = torch.empty(len(x), outputs)
    call("convolve", sizes, len(sizes), inputs, outputs, x, weights, bias.expand(len(sizes), outputs), skip, y)
    return y


def convolve_bits(sizes: Tensor, words: Tensor, weights: Tensor, bias: Tensor) -> Tensor:
    """A 5x5 convolution of planes that are bits, one word a point, with a bias for each board."""
    y = torch.empty(len(words), weights.shape[3])
    call("convolve_bits", sizes, len(sizes), *weights.shape[2:], words, weights, bias, y)
    return y


def convolve_back(sizes: Tensor, x: Tensor, weights: Tensor, dy: Tensor, dx: Tensor | None) -> tuple[Tensor, Tensor]:
    """Adds to dx, and returns the gradients of the weights and of each board's bias."""
    inputs, outputs = weights.shape[2:]
    d_weights, d_bias = torch.empty(weights.shape), torch.zeros(len(sizes), outputs)
    call("convolve_back", sizes, len(sizes), inputs, outputs, x, weights.transpose(2, 3), dy, dx, d_weights, d_bias)
    return d_weights, d_bias


def pool(sizes: Tensor, x: Tensor) -> Tensor:
    """Each board's means of relu(x), then its maxima."""
    pooled = torch.empty(len(sizes), 2 * x.shape[1])
    call("pool", sizes, len(sizes), x.shape[1], x, pooled)
    return pooled
