"""A small HTTP server on a loopback socket. It plays scripted replies first, then a naive planner."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

FIELDS = {
    "/plan": {"instruction", "k", "method", "state", "completed", "failed", "prefer"},
    "/rerank": {"instruction", "plans", "state", "completed", "failed", "prefer"},
}


def subgoals(text):
    return [dict(zip(("action", "object"), part.split())) for part in text.split(",")]


def error(status, code, **headers):
    return status, {"error": {"code": code, "message": f"because of {code}"}}, headers


class Service:
    def __init__(self):
        self.requests = []  # (route, body, headers)
        self.script = {}  # route -> replies to give first: (status, body, headers), "hang" or "drop"
        self.plans = {}  # instruction -> plans as text, best first
        self.continuations = {}  # the same, for a /plan with a state
        self.info = {
            "version": "1",
            "model": "scripted",
            "engine": "none",
            "domain": {"name": "household", "actions": ["Pickup", "Put"], "objects": ["Mug"]},
            "limits": {"max_plan_length": 32},
        }
        self._stopping = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self._stopping.set()
        self._server.shutdown()
        self._server.server_close()

    def know(self, episodes):
        self.plans.update({e.instruction: [",".join(map(str, e.plan))] for e in episodes})

    def bodies(self, route):
        return [body for path, body, _ in self.requests if path == route]

    def _answer(self, route, body):
        if self.script.get(route):
            return self.script[route].pop(0)
        if route in ("/info", "/readyz"):
            return 200, self.info, {}
        if route not in FIELDS:
            return error(404, "not_found")
        if (
            set(body) - FIELDS[route]
            or len(body.get("completed", [])) > self.info["limits"]["max_plan_length"]
        ):
            return error(422, "invalid_request")
        if route == "/rerank":
            return 200, _choose(body["plans"], body, "exhausted"), {}
        texts = (self.continuations if "state" in body else self.plans).get(body["instruction"], [])
        plans = [
            {"subgoals": subgoals(text), "text": text, "score": -rank, "log_prob": None, "text_score": -0.5}
            for rank, text in enumerate(texts)
        ]
        return 200, _choose(plans, body, "infeasible" if "state" in body else "not_understood"), {}

    def _handler(self):
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "null")
                service.requests.append((self.path, body, dict(self.headers)))
                answer = service._answer(self.path, body)
                if answer == "hang":
                    service._stopping.wait()
                if isinstance(answer, str):
                    return
                status, reply, headers = answer
                data = reply if isinstance(reply, bytes) else json.dumps(reply).encode()
                self.send_response(status)
                for name, value in {"Content-Length": len(data), **headers}.items():
                    self.send_header(name.replace("_", "-"), str(value))
                self.end_headers()
                self.wfile.write(data)

            do_POST = do_GET

            def log_message(self, *_):
                pass

        return Handler


def _choose(plans, body, when_none):
    """Drops plans that stray from the history or repeat a failure, and prefers objects that were seen."""
    completed, seen = body.get("completed", []), body.get("state", {}).get("objects", {})
    failed = [{"action": f["action"], "object": f["object"]} for f in body.get("failed", [])]
    done = len(completed)
    alive = [p for p in plans if p["subgoals"][:done] == completed]
    alive = [p for p in alive if not any(s in failed for s in p["subgoals"][done:])]
    alive.sort(key=lambda p: sum(s["object"] not in seen for s in p["subgoals"]) if seen else 0)
    rest = alive[0]["subgoals"][done:] if alive else []
    status = "continue" if rest else "done" if alive else when_none
    missing = [f["object"] for f in failed] if status == "infeasible" else []
    return {"plans": alive, "next": rest[0] if rest else None, "status": status, "missing": missing, "new": 1}
