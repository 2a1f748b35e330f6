"""Real servers on free loopback ports, for benchmarks and tests."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

import httpx
import psutil
import redis


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def wait_until(condition: Callable[[], object], seconds: float = 30) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"still waiting after {seconds} s")
        time.sleep(0.05)


def accepts(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Redis:
    def __init__(self, *options: str) -> None:
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self._options = options
        self.start()

    def start(self) -> None:
        command = [
            "redis-server",
            "--bind",
            "127.0.0.1",
            "--port",
            str(self.port),
            "--save",
            "",
            *self._options,
        ]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        wait_until(lambda: accepts(self.port))

    def keys(self) -> Any:
        with redis.Redis.from_url(self.url) as client:
            return client.keys()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()


class Server:
    """`subgoal serve`, with keyword arguments as its SUBGOAL_* variables."""

    def __init__(self, checkout: Path | None = None, /, **settings: object) -> None:
        """Another `checkout` runs in its own `.venv`, if it has one."""
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.key = settings.get("api_key")
        headers = {"Authorization": f"Bearer {self.key}"} if self.key else {}
        self.http = httpx.Client(base_url=self.url, headers=headers, timeout=300, trust_env=False)
        given = {"host": "127.0.0.1", "port": self.port, **settings}
        variables = {
            f"SUBGOAL_{name.upper()}": str(value) for name, value in given.items() if value is not None
        }
        self._log = tempfile.NamedTemporaryFile("r")  # noqa: SIM115
        with open(self._log.name, "a") as log:
            own = checkout and checkout.resolve() / ".venv/bin/python"
            command = [str(own) if own and own.exists() else sys.executable, "-m", "app", "serve"]
            self.process = subprocess.Popen(
                command, cwd=checkout, env=os.environ | variables, stdout=log, stderr=log
            )

    def __enter__(self) -> Self:
        try:
            wait_until(self._ready, 900)
        except BaseException:
            self.process.kill()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.http.close()
        self.process.terminate()
        try:
            self.process.wait(60)
        finally:
            self.process.kill()

    def log(self) -> str:
        self._log.seek(0)
        return self._log.read()

    def metrics(self) -> dict[str, float]:
        lines = [line for line in self.http.get("/metrics").text.splitlines() if not line.startswith("#")]
        return {name: float(value) for name, _, value in (line.rpartition(" ") for line in lines)}

    def megabytes(self) -> float:
        return psutil.Process(self.process.pid).memory_info().rss / 1e6

    def _ready(self) -> bool:
        if self.process.poll() is not None:
            raise RuntimeError(f"the server did not start: {self.log()}")
        try:
            return self.http.get("/readyz").is_success
        except httpx.TransportError:  # not yet listening, or on its way out
            return False
