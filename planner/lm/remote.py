"""Proposals from an OpenAI-compatible server. Chat with a JSON schema is all that such servers share."""

import asyncio
import logging
import threading
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

import openai
from pydantic import AliasChoices, BaseModel, Field, ValidationError

from planner.domain.types import MAX_PLAN_LENGTH
from planner.job import Job
from planner.lm.engines.base import FLOOR
from planner.lm.seam import CANNOT, PLAN, THING, Answer, Brief, Message, Unanswered, least, written

T = TypeVar("T")
RETRIES = 2  # after 408, 409, 429, 5xx or a lost connection, within the time-out
MAX_TOKENS = 1024
MAX_ENUM = 250  # OpenAI bounds the total length of a longer one
PROBE_SECONDS = 10.0
DEADLINE_SHARE = 0.8  # of a request's deadline; the rest is for answering without the model
# Each is left out once a server has refused it by name. The last two turn thinking off.
OPTIONS: dict[str, Any] = {
    "temperature": 0,
    "logprobs": True,
    "max_tokens": MAX_TOKENS,
    "reasoning_effort": "none",
    "chat_template_kwargs": {"enable_thinking": False},
}
HINTS = {
    401: "check SUBGOAL_LLM_API_KEY",
    404: "check --base-url and --model",
    429: "it is over its rate limit",
}
PROBE = Brief((), (Message("user", f"Answer with this JSON: {written([CANNOT])}"),), (CANNOT,))
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ServerConfig:
    base_url: str
    model: str
    api_key: str | None = field(default=None, repr=False)
    timeout_s: float = 20.0  # of one proposal, with its retries
    deadline_s: float = 60.0  # of the request that waits for it


@dataclass
class Abilities:
    """As the server last showed them. None until it has answered."""

    json_schema: bool | None = None
    log_probs: bool | None = None
    problem: str | None = None  # why the last call failed, if it did


class _Token(BaseModel):
    token: str
    logprob: float | None = Field(le=1e-3)  # llama.cpp writes minus infinity as null


class _Tokens(BaseModel):
    content: list[_Token] | None = None


class _Said(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Said
    logprobs: _Tokens | None = None


class _Reply(BaseModel):
    """The client's own types are not validated."""

    choices: list[_Choice] = Field(min_length=1)


class _Phrases(BaseModel):
    phrases: list[str] = Field(validation_alias=AliasChoices(PLAN, THING))


class RemoteProposer:
    def __init__(self, config: ServerConfig) -> None:
        self._config, self.abilities = config, Abilities()
        self._refused: frozenset[str] = frozenset()
        # Given no key, the client would send OPENAI_API_KEY to whatever server this is.
        self._client = openai.AsyncOpenAI(
            base_url=config.base_url, api_key=config.api_key or "none", max_retries=RETRIES, timeout=None
        )
        # Only a task can be given up in mid-read, or bounded over all of its retries.
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, name="llm", daemon=True).start()

    def probe(self) -> float | None:
        """Learns what the server can do, and the model's number of parameters if it tells. Never fails."""
        seconds, size = min(self._config.timeout_s, PROBE_SECONDS), None
        with suppress(Unanswered):
            size = self._call(self._size(), seconds, Job())
        with suppress(Unanswered):
            self._propose(PROBE, seconds, Job())
        return size

    def propose(self, brief: Brief, job: Job) -> Answer:
        left = DEADLINE_SHARE * self._config.deadline_s - sum(job.seconds.values())
        return self._propose(brief, max(0.0, min(self._config.timeout_s, left)), job)

    def close(self) -> None:
        with suppress(Unanswered):
            self._call(self._client.close(), PROBE_SECONDS, Job())
        self._loop.call_soon_threadsafe(self._loop.stop)

    def _propose(self, brief: Brief, seconds: float, job: Job) -> Answer:
        try:
            answer = self._answer(self._call(self._chat(brief), seconds, job), brief.menu)
        except Unanswered as error:
            if self.abilities.problem != str(error):
                log.warning("the language model's server was of no use: %s", error)
            self.abilities.problem = str(error)
            raise
        self.abilities.problem = None
        return answer

    def _call(self, work: Coroutine[Any, Any, T], seconds: float, job: Job) -> T:
        async def bounded() -> T:
            try:
                async with asyncio.timeout(seconds):
                    return await work
            except (TimeoutError, openai.APITimeoutError):
                raise Unanswered(f"no answer came within {seconds:.3g} s") from None
            except openai.APIStatusError as error:  # its text may quote the key or the instruction
                hint = HINTS.get(error.status_code, "see its log")
                raise Unanswered(f"the server answered {error.status_code}; {hint}") from None
            except openai.APIConnectionError:
                raise Unanswered("the server cannot be reached") from None
            except Exception as error:  # the client lets its libraries' errors through
                raise Unanswered(f"the call failed with {type(error).__name__}") from None

        job.work["passes"] += 1
        return job.wait(asyncio.run_coroutine_threadsafe(bounded(), self._loop))

    async def _size(self) -> float | None:
        listed = (await self._client.with_options(max_retries=0).models.list()).data
        own = next(model for model in listed if model.id == self._config.model or not listed[1:])
        return float((own.model_extra or {})["meta"]["n_params"])  # llama.cpp's

    async def _chat(self, brief: Brief) -> bytes:
        messages: Any = [message._asdict() for message in (*brief.fixed, *brief.own)]
        refused, offered = (
            self._refused,
            OPTIONS | {"response_format": response_format(brief.menu, brief.key)},
        )
        while True:
            options = {name: value for name, value in offered.items() if name not in refused}
            try:
                reply = await self._client.chat.completions.with_raw_response.create(
                    model=self._config.model, messages=messages, extra_body=options
                )
            except (
                openai.BadRequestError,
                openai.PermissionDeniedError,
                openai.UnprocessableEntityError,
            ) as error:
                named = [name for name in options if name == error.param or name in error.message]
                if not named:
                    raise
                refused |= {error.param if error.param in named else named[0]}
            else:
                # A schema may be refused for its size alone, so the next one is offered again.
                self._refused |= refused - {"response_format"}
                self.abilities.json_schema = "response_format" in options
                return reply.content

    def _answer(self, body: bytes, menu: Sequence[str]) -> Answer:
        try:
            choice = _Reply.model_validate_json(body).choices[0]
            tokens = (choice.logprobs and choice.logprobs.content) or []
            self.abilities.log_probs = bool(tokens)
            text = (choice.message.content or "").rpartition("</think>")[2]
            phrases = _Phrases.model_validate_json(text[text.find("{") : text.rfind("}") + 1]).phrases
        except ValidationError:
            self.abilities.json_schema = False
            raise Unanswered("its answer is not the JSON that was asked for") from None
        if not set(phrases) <= set(menu):
            self.abilities.json_schema = False
        pairs = [(t.token, FLOOR if t.logprob is None else min(0.0, max(FLOOR, t.logprob))) for t in tokens]
        return Answer(tuple(phrases), least(pairs))


def response_format(menu: Sequence[str], key: str = PLAN) -> dict[str, Any]:
    enums = [{"type": "string", "enum": list(menu[i : i + MAX_ENUM])} for i in range(0, len(menu), MAX_ENUM)]
    step = {"anyOf": enums} if enums[1:] else enums[0]
    phrases = {
        "type": "array",
        "items": step,
        "minItems": 1,
        "maxItems": MAX_PLAN_LENGTH if key == PLAN else 1,
    }
    schema = {
        "type": "object",
        "properties": {key: phrases},
        "required": [key],
        "additionalProperties": False,
    }
    return {"type": "json_schema", "json_schema": {"name": key, "strict": True, "schema": schema}}
