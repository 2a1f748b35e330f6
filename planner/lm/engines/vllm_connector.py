"""Moves the key and value blocks of a prompt's fixed part between vLLM and Redis.

vLLM makes one connector for its scheduler and one for its worker. The scheduler's reads and verifies an
entry before it promises the tokens, so a bad Redis can only ever cause an ordinary prefill.
The read runs in the background: its request waits, and the others go on.
"""

import os
from dataclasses import dataclass, field
from typing import Any

import torch
import vllm
from vllm.distributed.kv_transfer.kv_connector.v1.base import (
    KVConnectorBase_V1,
    KVConnectorMetadata,
    KVConnectorWorkerMetadata,
)
from vllm.platforms import current_platform

from planner.lm.cache.base import events, prefix_key
from planner.lm.cache.redis_cache import Read, RedisCache

URL_VARIABLE = "SUBGOAL_CONNECTOR_REDIS"  # vLLM logs its configuration, and the URL may hold a password
FIXED = "subgoal_fixed"  # in kv_transfer_params: how many leading tokens are worth sharing


@dataclass
class _Transfers(KVConnectorMetadata):  # type: ignore[misc]
    loads: list[tuple[list[int], torch.Tensor]] = field(default_factory=list)  # blocks, (layers, blocks, ...)
    saves: list[tuple[list[int], str]] = field(default_factory=list)  # blocks, key


@dataclass
class _Written(KVConnectorWorkerMetadata):  # type: ignore[misc]
    """The worker may be another process than the scheduler, so its running total travels with each step."""

    total: int

    def aggregate(self, other: "_Written") -> "_Written":
        return _Written(self.total + other.total)


@dataclass
class _Prefix:
    request: Any
    key: str
    blocks: int
    kv: torch.Tensor | None  # None if Redis lacks it
    first: int = 0  # blocks before this are in vLLM's own cache


class RedisConnector(KVConnectorBase_V1):  # type: ignore[misc]
    def __init__(self, vllm_config: Any, role: Any, kv_cache_config: Any) -> None:
        super().__init__(vllm_config, role, kv_cache_config)
        options = vllm_config.kv_transfer_config.kv_connector_extra_config
        self._block_size: int = vllm_config.cache_config.block_size
        # How a block is laid out depends on the attention kernel, and so on the hardware.
        hardware = current_platform.get_device_name() if current_platform.is_cuda() else _instruction_sets()
        layout = (
            self._block_size,
            vllm_config.cache_config.cache_dtype,
            vllm_config.attention_config.backend,
        )
        self._identity = f"vllm/{vllm.__version__} {options['identity']} {layout} {hardware}"
        self._cache = RedisCache(os.environ[URL_VARIABLE], options["ttl_s"])
        self._prefixes: dict[str, _Prefix] = {}
        self._reads: dict[str, tuple[str, Read | None]] = {}  # request -> key, and its read under way
        self._written = 0
        self._layers: list[torch.Tensor] = []
        self._bad_blocks: set[int] = set()

    # The scheduler's side

    def get_num_new_matched_tokens(self, request: Any, num_computed_tokens: int) -> tuple[int | None, bool]:
        """None has vLLM ask again at its next step."""
        blocks = (request.kv_transfer_params or {}).get(FIXED, 0) // self._block_size
        if blocks * self._block_size <= num_computed_tokens:
            self._forget(request)
            return 0, False
        if request.request_id not in self._prefixes:  # vLLM asks again while a request waits for blocks
            if request.request_id not in self._reads:
                key = prefix_key(self._identity, tuple(request.prompt_token_ids[: blocks * self._block_size]))
                self._reads[request.request_id] = key, self._cache.begin(key)
            key, read = self._reads[request.request_id]
            if read and not read.over:
                return None, False
            del self._reads[request.request_id]
            self._prefixes[request.request_id] = _Prefix(request, key, blocks, self._cache.finish(read))
        prefix = self._prefixes[request.request_id]
        prefix.first = num_computed_tokens // self._block_size
        return (0 if prefix.kv is None else blocks * self._block_size - num_computed_tokens), False

    def update_state_after_alloc(self, request: Any, blocks: Any, num_external_tokens: int) -> None:
        """`build_connector_meta` looks the blocks up, which also works for a prefill in chunks."""

    def build_connector_meta(self, scheduler_output: Any) -> _Transfers:
        transfers = _Transfers()
        for request_id in self._prefixes.keys() & scheduler_output.num_scheduled_tokens.keys():
            prefix = self._prefixes[request_id]
            computed = prefix.request.num_computed_tokens + scheduler_output.num_scheduled_tokens[request_id]
            blocks = self._kv_cache_manager.get_block_ids(request_id)[0][: prefix.blocks]
            if prefix.kv is not None:
                transfers.loads.append((blocks[prefix.first :], prefix.kv[:, prefix.first :]))
                prefix.request.kv_transfer_params[FIXED] = 0  # if the load fails, it is not offered again
            elif computed >= prefix.blocks * self._block_size:
                transfers.saves.append((blocks, prefix.key))
            else:
                continue
            del self._prefixes[request_id]
        return transfers

    def request_finished(self, request: Any, block_ids: list[int]) -> tuple[bool, dict[str, Any]]:
        """Sends this process's running totals back with the output, for /metrics."""
        self._forget(request)
        return False, {event: count for (_, event), count in events().items()} | {
            "bytes_written": self._written
        }

    def update_connector_output(self, connector_output: Any) -> None:
        if written := connector_output.kv_connector_worker_meta:
            self._written = written.total

    def _forget(self, request: Any) -> None:
        self._prefixes.pop(request.request_id, None)
        self._reads.pop(request.request_id, None)

    # The worker's side

    def register_kv_caches(self, kv_caches: dict[str, torch.Tensor]) -> None:
        self._layers = [kv_caches[name] for name in sorted(kv_caches)]
        if any(len(layer) != self._kv_cache_config.num_blocks for layer in self._layers):
            raise ValueError(
                "this attention backend does not keep whole blocks in rows; run it without Redis"
            )

    def start_load_kv(self, forward_context: Any, **kwargs: Any) -> None:
        for blocks, kv in self._get_connector_metadata().loads:
            if kv.shape != (len(self._layers), len(blocks), *self._layers[0].shape[1:]):
                self._bad_blocks.update(blocks)
                continue
            for layer, values in zip(self._layers, kv, strict=True):
                layer[blocks] = values.to(layer.device)

    def wait_for_save(self) -> None:
        for blocks, key in self._get_connector_metadata().saves:
            self._cache.put(key, torch.stack([layer[blocks] for layer in self._layers]).cpu())

    def build_connector_worker_meta(self) -> _Written:
        return _Written(events()["redis", "bytes_written"])

    def get_block_ids_with_load_errors(self) -> set[int]:
        blocks, self._bad_blocks = self._bad_blocks, set()
        return blocks

    def wait_for_layer_load(self, layer_name: str) -> None:
        """Loads are whole before the pass."""

    def save_kv_layer(
        self, layer_name: str, kv_layer: torch.Tensor, attn_metadata: Any, **kwargs: Any
    ) -> None:
        """Saves are whole after the pass."""

    def shutdown(self) -> None:
        self._cache.close()


def _instruction_sets() -> str:
    return " ".join(sorted(name for name, has in torch.cpu.get_capabilities().items() if has is True))
