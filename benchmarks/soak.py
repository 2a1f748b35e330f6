"""Clients mix valid, invalid and abandoned requests on loopback, while Redis is killed and restarted.

Exits with 1 on a 500, a hang, an answer that differs from a quiet server's, or growing memory.
"""

import random
import statistics
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import httpx
import typer

from benchmarks.processes import Redis, Server, wait_until
from benchmarks.workload import PLANS, Case, fresh_instructions, own_examples

HANG_S = 90  # the server's deadline is 60 s
MAX_REQUESTS = 20_000  # for each client
MAX_GROWTH = 1.1
INVALID = [b"{", b"[" * 999, b'{"instruction": ""}', b'{"instruction": "\\ud800", "k": NaN}', b'{"plans": 1}']


def valid_cases() -> list[Case]:
    cases: list[Case] = []
    for i, instruction in enumerate(fresh_instructions(24)):
        extra: list[dict[str, Any]] = [
            {},
            {"state": {"objects": ["Mug", "Desk"]}},
            {"examples": own_examples(i)},
        ]
        cases.append(("/plan", {"instruction": instruction, "k": 5} | extra[i % 3]))
        cases.append(("/plan", {"instruction": instruction, "method": "fast"} | extra[i % 3]))
        cases.append(
            ("/rerank", {"instruction": instruction, "plans": PLANS, "state": {"objects": ["Sofa"]}})
        )
        cases += [("/rescore", {"instruction": instruction, "plans": PLANS})] if i % 4 == 0 else []
    return cases


def same(a: dict[str, Any], b: dict[str, Any]) -> bool:
    pairs = zip(a["plans"], b["plans"], strict=False)
    close = all(x["text"] == y["text"] and abs(x["score"] - y["score"]) < 1e-3 for x, y in pairs)
    return close and len(a["plans"]) == len(b["plans"]) and a.get("status") == b.get("status")


def client(number: int, url: str, cases: list[Case], quiet: list[Any], until: float) -> Counter[str]:
    rng, seen = random.Random(number), Counter[str]()
    headers = {"X-Client-ID": str(number), "Content-Type": "application/json"}
    with httpx.Client(base_url=url, headers=headers, timeout=HANG_S, trust_env=False) as http:
        for _ in range(MAX_REQUESTS):
            if time.monotonic() > until:
                break
            kind, pick = (
                rng.choices(["valid", "invalid", "abandoned"], [6, 2, 2])[0],
                rng.randrange(len(cases)),
            )
            try:
                if kind == "valid":
                    reply = http.post(cases[pick][0], json=cases[pick][1])
                    seen["different"] += reply.is_success and not same(reply.json(), quiet[pick])
                elif kind == "invalid":
                    reply = http.post(cases[pick][0], content=rng.choice(INVALID))
                else:  # each with examples that the server has never seen
                    body = {"instruction": "move the pen", "examples": own_examples(rng.random())}
                    reply = http.post("/plan", json=body, timeout=rng.uniform(0.05, 3))
                seen[f"{kind} {reply.status_code}"] += 1
            except httpx.TimeoutException:
                seen["abandoned" if kind == "abandoned" else "hang"] += 1
            time.sleep(rng.uniform(0, 2))
    return seen


def main(seconds: int = 600, clients: int = 32) -> None:
    cases = valid_cases()
    # No answer is remembered, and the memory tier is too small, so that Redis is in constant use.
    with Redis() as redis, Server(redis=redis.url, dtype="float32", answer_cache=0, cache_mb=64) as server:
        quiet = [server.http.post(route, json=body).raise_for_status().json() for route, body in cases]
        until, memory, kills = time.monotonic() + seconds, [], 0
        with ThreadPoolExecutor(clients) as threads:
            running = [threads.submit(client, i, server.url, cases, quiet, until) for i in range(clients)]
            while time.monotonic() < until:
                time.sleep(5)
                memory.append(server.megabytes())
                if len(memory) % 12 == 6:
                    redis.kill()
                    kills += 1
                elif len(memory) % 12 == 9:
                    redis.start()
        seen = sum((future.result() for future in running), Counter[str]())
        wait_until(lambda: server.metrics()["subgoal_queue_depth"] == 0)
        metrics = server.metrics()
    quarter = len(memory) // 4
    quarters = [statistics.median(memory[i * quarter : (i + 1) * quarter]) for i in range(4)]
    failures = sum(value for name, value in metrics.items() if 'status="500"' in name and "_total" in name)
    print(f"{clients} clients, {seconds} s, Redis killed {kills} times: {dict(sorted(seen.items()))}")
    print(f"500s {failures:.0f}, hangs {seen['hang']}, different answers {seen['different']}")
    print(f"median MB by quarter {[round(mb) for mb in quarters]}, peak {max(memory):.0f}")
    print({name: value for name, value in metrics.items() if "cache_total" in name and "redis" in name})
    raise typer.Exit(
        bool(failures or seen["hang"] or seen["different"] or quarters[3] > MAX_GROWTH * quarters[1])
    )


if __name__ == "__main__":
    typer.run(main)
