"""The transformers engine, in this process."""

from collections.abc import Sequence

import torch

from planner import hardware, hub
from planner.errors import InvalidInput
from planner.job import Job
from planner.lm.cache import redis_store
from planner.lm.cache.base import PrefixCache, prefix_key
from planner.lm.cache.memory import MemoryCache
from planner.lm.cache.tiered import open_cache
from planner.lm.engines import families
from planner.lm.engines.base import Automaton, EngineConfig, Query, Session
from planner.lm.engines.batcher import Batcher, Call
from planner.lm.engines.tree import Tree
from planner.lm.engines.tree_model import TreeModel
from planner.lm.prompt import Prompt
from planner.lm.tokenizer import Tokenizer

CACHED_TOKENS = 3072  # by default: both prompts of two to four pools, whatever the model's size
INSTRUCT_TOKENS = 8192  # with the prompt that describes the domain too
RECENT_SHARE = 0.125  # of the cache, for the part of a prompt that belongs to one instruction
RECENT_SECONDS = 300


class EmbeddedEngine:
    def __init__(self, config: EngineConfig) -> None:
        if config.tensor_parallel > 1:
            raise InvalidInput("tensor parallelism needs --engine vllm")
        if config.redis:
            redis_store.client(config.redis).close()  # a bad URL is refused before the model loads
        device = hardware.pick_device(config.device)
        folder = hub.locate(config.model, config.revision, families.check)
        self.dtype = hardware.pick_dtype(config.dtype, device)
        self.tokenizer = Tokenizer(hub.load_tokenizer(folder))
        threads = config.threads or hardware.pick_threads()
        self.batcher = Batcher(lambda: TreeModel(folder, hardware.DTYPES[self.dtype], device), threads)
        self.model = self.batcher.model
        self.parameters = self.model.size
        tokens = INSTRUCT_TOKENS if self.tokenizer.instruct else CACHED_TOKENS
        size = tokens * self.model.layout.token_bytes if config.cache_mb is None else config.cache_mb << 20
        self.shared = open_cache(int(size * (1 - RECENT_SHARE)), config.redis, config.redis_ttl_s)
        self.recent = MemoryCache(int(size * RECENT_SHARE), RECENT_SECONDS, tier="recent")
        self.context_length = min(
            self.model.context_length, config.context_length or self.model.context_length
        )
        self.identity = f"transformers/2 {hub.fingerprint(folder)} {self.dtype} {self.model.key_order}"

    @property
    def alive(self) -> bool:
        return self.batcher.alive

    def open(self, prompt: Prompt, job: Job) -> Session:
        return _Session(self, prompt, job)

    def close(self) -> None:
        self.batcher.close()
        self.shared.close()


class _Session:
    def __init__(self, engine: EmbeddedEngine, prompt: Prompt, job: Job) -> None:
        self._batcher = engine.batcher
        self._job = job
        self._answered = False
        self._to_keep: list[tuple[PrefixCache, str, int, int]] = []
        layout = engine.model.layout

        def cached(cache: PrefixCache, start: int, end: int, usable: bool = True) -> torch.Tensor | None:
            if start >= end:
                return None
            key = prefix_key(engine.identity, prompt.tokens[:end])
            if usable and (kv := cache.get(key)) is not None and kv.shape == layout.shape(end - start):
                return kv.to(layout.device, layout.dtype)
            self._to_keep.append((cache, key, start, end))
            return None

        self._tree = tree = Tree(layout, prompt.tokens, cached(engine.shared, 0, prompt.fixed))
        # The prompt's last token is always run, because its output starts every path.
        if (kv := cached(engine.recent, prompt.fixed, tree.root, tree.filled == prompt.fixed)) is not None:
            tree.adopt(kv)

    def log_probs(self, queries: Sequence[Query]) -> list[list[float]]:
        tree = self._tree
        slots = [tree.slot(query.path) for query in queries]
        tree.reserve()
        allowed = [query.allowed for query in queries]
        results = self._batcher.run(Call(tree, slots, allowed, self._job, step=self._answered))
        self._answered = True
        while self._to_keep:
            cache, key, start, end = self._to_keep.pop()
            cache.put(key, tree.own(start, end).clone())
        return results

    def greedy(self, automaton: Automaton, limit: int) -> list[tuple[int, float]]:
        path: list[int] = []
        log_probs: list[float] = []
        state = 0
        while automaton[state] and len(path) < limit:
            queries = [Query(tuple(path), tuple(automaton[state]))]
            # Forced tokens share a pass with the choice that follows them.
            while len(forced := queries[-1].allowed) == 1 and len(path) + len(queries) < limit:
                if not automaton[following := automaton[state][forced[0]]]:
                    break
                state = following
                queries.append(Query(queries[-1].path + forced, tuple(automaton[state])))
            for query, row in zip(queries, self.log_probs(queries), strict=True):
                path.append(query.allowed[row.index(max(row))])
                log_probs.append(max(row))
            state = automaton[state][path[-1]]
        return list(zip(path, log_probs, strict=True))

    def close(self) -> None:
        self._tree.release()
