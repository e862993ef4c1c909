"""Where labelling and training run."""

import torch

import native


def use_best() -> None:
    """A CUDA GPU if there is one (an empty CUDA_VISIBLE_DEVICES hides it), else one core with the kernels."""
    if torch.cuda.is_available():
        torch.set_default_device("cuda")
    else:
        native.use_one_core()
