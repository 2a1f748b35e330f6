"""As much of torch 1.6 as the HLSM adapter may use. A tensor is a shape, a device and a value per channel."""

import json
import math
import os
from contextlib import contextmanager
from types import SimpleNamespace

__version__ = "1.6.0"
status = SimpleNamespace(gradients=True, seed=None)

_GPU = json.loads(os.environ.get("STANDIN_GPU", '["Tesla V100", 7]'))
cuda = SimpleNamespace(
    is_available=lambda: _GPU is not None,
    get_device_name=lambda index: _GPU[0],
    get_device_capability=lambda index: (_GPU[1], 0),
    get_arch_list=lambda: ["sm_37", "sm_60", "sm_75"],
)


def device(name):
    return name


def manual_seed(seed):
    status.seed = seed


@contextmanager
def no_grad():
    before, status.gradients = status.gradients, False
    try:
        yield
    finally:
        status.gradients = before


class Tensor:
    def __init__(self, shape, channels=(), device="cuda"):
        self.shape, self.channels, self.device = tuple(shape), list(channels), device

    def flatten(self, start_dim):
        return Tensor((*self.shape[:start_dim], math.prod(self.shape[start_dim:])), self.channels)

    def max(self, dim):
        assert dim >= 2, "pooling must keep the batch and the classes"
        return SimpleNamespace(values=Tensor(self.shape[:dim] + self.shape[dim + 1 :], self.channels))

    def float(self):
        return self

    def tolist(self):
        assert self.shape == (1, 124), f"expected one value a class, not {self.shape}"
        return [self.channels]
