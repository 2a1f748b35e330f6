"""How many instructions that should not be acted on a running service flags, by kind."""

import json
from collections import defaultdict
from pathlib import Path

import httpx
import typer

HELD_OUT = Path(__file__).parent / "data/not_understood.jsonl"


def main(url: str = "http://127.0.0.1:8000", instructions: Path = HELD_OUT) -> None:
    flagged = defaultdict(list)
    with httpx.Client(base_url=url, timeout=300) as http:
        for row in map(json.loads, instructions.read_text().splitlines()):
            # The status depends on neither k nor lambda.
            reply = http.post("/plan", json={"instruction": row["instruction"], "k": 1, "lambda": 0})
            for kind in (row["kind"], "all"):
                flagged[kind].append(reply.raise_for_status().json()["status"] == "not_understood")
    for kind, hits in sorted(flagged.items()):
        print(f"{kind:16}{sum(hits):4} of {len(hits):3} {100 * sum(hits) / len(hits):6.1f}%")


if __name__ == "__main__":
    typer.run(main)
