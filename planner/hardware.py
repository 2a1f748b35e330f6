"""Defaults that suit the machine, and weights laid out for its matrix kernels."""

import ctypes
import gc
import math
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch

from planner.errors import InvalidInput

DTYPES = {"float32": torch.float32, "bfloat16": torch.bfloat16, "float16": torch.float16}
HALF_STEP = 2.0**-25  # what float16 loses on the smallest bfloat16 numbers, below float32's own rounding
CACHED_KERNELS = 64


def pick_device(name: str) -> torch.device:
    if name == "auto":
        return torch.device("cuda" if torch.cuda.is_available() else "cpu")
    if name.startswith("cuda") and not torch.cuda.is_available():
        raise InvalidInput(f"device {name!r} was asked for, but torch sees no CUDA GPU")
    if name == "mps" and not torch.backends.mps.is_available():
        raise InvalidInput("device 'mps' was asked for, but torch sees no Apple GPU")
    return torch.device(name)


def pick_dtype(name: str, device: torch.device) -> str:
    if name != "auto":
        return name
    if device.type == "cuda":
        return "bfloat16" if torch.cuda.is_bf16_supported(including_emulation=False) else "float16"
    # Emulated bfloat16 is slower than float32.
    return "bfloat16" if torch.cpu._is_avx512_bf16_supported() else "float32"


def narrow() -> torch.autocast:
    """Matrix products in bfloat16, on a CPU where that is faster."""
    return torch.autocast("cpu", torch.bfloat16, torch.cpu._is_avx512_bf16_supported())


def pick_threads(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    """torch counts the host's cores; more threads than a container's quota only get throttled."""
    for names in (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]):
        try:
            quota, period = map(int, " ".join((cgroup / name).read_text() for name in names).split())
        except (OSError, ValueError):
            continue
        if quota > 0:
            return max(1, min(torch.get_num_threads(), math.floor(quota / period)))
    return torch.get_num_threads()


def use_threads(count: int) -> None:
    """Sets the calling thread's share of the cores."""
    torch.get_num_threads()  # a thread's first call would reset its count to the process's latest
    torch.set_num_threads(count)


@contextmanager
def one_thread() -> Iterator[None]:
    """For many small operations. On a busy machine, threads that share them wait ten times longer."""
    usual = torch.get_num_threads()
    use_threads(1)
    try:
        yield
    finally:
        use_threads(usual)


class PackedLinear(torch.nn.Module):
    """A linear layer whose weight is packed once. Unpacked, a few rows take several times as long."""

    def __init__(self, weight: torch.Tensor, bias: torch.Tensor | None) -> None:
        super().__init__()
        self._bias = bias
        # Most checkpoints have 16-bit weights. Kept so, with float32 arithmetic, they move half the bytes.
        self._narrow = (
            weight.dtype == torch.float32
            and "fbgemm" in torch.backends.quantized.supported_engines
            and all(float((rows.half() - rows).abs().max()) <= HALF_STEP for rows in weight.split(1024))
        )
        if self._narrow:
            self._packed = torch.ops.quantized.linear_prepack_fp16(weight, bias)
        else:
            self._packed = torch.ops.mkldnn._reorder_linear_weight(weight, 64)

    def forward(self, x: torch.Tensor) -> Any:
        if self._narrow:
            return torch.ops.quantized.linear_dynamic_fp16.default(x, self._packed)
        return torch.ops.mkldnn._linear_pointwise.default(x, self._packed, self._bias, "none", [], "")


class _Lookup(torch.nn.Module):
    """An embedding that stays in the checkpoint's 16 bits, and widens the rows that are asked for."""

    def __init__(self, weight: torch.Tensor, dtype: torch.dtype) -> None:
        super().__init__()
        self._table, self._dtype = weight.detach().clone(), dtype

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        return self._table[ids].to(self._dtype)


def can_pack(dtype: torch.dtype, device: torch.device) -> bool:
    x86 = torch.backends.cpu.get_cpu_capability().startswith("AVX") and torch.backends.mkldnn.is_available()
    bfloat16 = x86 and dtype == torch.bfloat16 and torch.ops.mkldnn._is_mkldnn_bf16_supported()
    return device.type == "cpu" and x86 and (dtype == torch.float32 or bfloat16)


def prepare(model: torch.nn.Module, dtype: torch.dtype, device: torch.device) -> None:
    """Converts a model in place, one layer at a time, so that no second copy of it is ever in memory."""
    model.eval().requires_grad_(False)
    if can_pack(dtype, device):
        _pack(model, dtype)
    for parameter in model.parameters():  # buffers, such as rotary frequencies, keep their precision
        parameter.data = parameter.data.to(device, dtype, copy=True)  # the copy lets go of the mapped file
    model.to(device)
    release_memory()


def release_memory() -> None:
    gc.collect()
    trim_heap()


def trim_heap() -> None:
    """glibc keeps freed memory unless it is asked to give it back."""
    if libc := _glibc():
        libc.malloc_trim(0)


def bound_allocator() -> None:
    """By default glibc gives each thread a heap that keeps the largest token tree it ever held."""
    if libc := _glibc():
        arenas, map_from, trim_from = -8, -3, -1  # M_ARENA_MAX, M_MMAP_THRESHOLD, M_TRIM_THRESHOLD
        for option, value in ((arenas, 1), (map_from, 16 << 20), (trim_from, 64 << 20)):
            libc.mallopt(option, value)


def bound_kernel_caches() -> None:
    """oneDNN and torch each keep a kernel for every number of rows that a packed layer has seen.

    In bfloat16 their default 1,024 take 500 MB, and one takes under a millisecond to make again.
    Both read their limit at the first such product.
    """
    for limit in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):
        os.environ.setdefault(limit, str(CACHED_KERNELS))


def _glibc() -> ctypes.CDLL | None:
    return libc if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim") else None


def _pack(parent: torch.nn.Module, dtype: torch.dtype) -> None:
    for name, layer in list(parent.named_children()):
        transposed = type(layer).__name__ == "Conv1D"  # GPT-2's; by name, so as not to import transformers
        if transposed or isinstance(layer, torch.nn.Linear):
            linear: Any = layer
            weight = linear.weight.detach().T if transposed else linear.weight.detach()
            bias = None if linear.bias is None else linear.bias.detach().to(dtype, copy=True)
            setattr(parent, name, PackedLinear(weight.to(dtype).contiguous(), bias))
        elif type(layer) is torch.nn.Embedding and layer.weight.itemsize < dtype.itemsize:
            setattr(parent, name, _Lookup(layer.weight, dtype))  # not a subclass: Gemma's scales its rows
        else:
            _pack(layer, dtype)
