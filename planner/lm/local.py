"""Proposals from a model on one of our own engines: greedy, under a grammar of the menu's phrases."""

from collections.abc import Sequence
from contextlib import closing
from functools import lru_cache

from planner.errors import InvalidInput
from planner.job import Job
from planner.lm.engines.base import Automaton, Engine
from planner.lm.prompt import Prompt
from planner.lm.seam import CANNOT, Answer, Brief, Choice, Message, Unanswered, least, opening
from planner.lm.tokenizer import Tokenizer, Tokens

MAX_TOKENS = 768  # of an answer
RESERVE = 128  # for an answer: examples are dropped to leave so many
FIRST, LATER, END = 0, 1, 2  # the states between phrases


class Answers:
    """Every answer that a menu allows, as tokens. They are cut at spaces, which no token spans."""

    def __init__(self, tokenizer: Tokenizer, menu: Sequence[str], single: bool = False) -> None:
        edges: list[dict[int, int]] = [{}, {}, {}]
        self._ends: dict[tuple[int, int], str] = {}  # the phrase that an edge completes
        forms = [
            (FIRST, '["', '"]}', END),
            (FIRST, '["', '",', LATER),
            (LATER, '"', '",', LATER),
            (LATER, '"', '"]}', END),
        ]
        for start, before, after, target in forms[:1] if single else forms:
            phrases = [phrase for phrase in menu if phrase != CANNOT or target == END]
            spelled = tokenizer.following([f"{before}{phrase}{after}" for phrase in phrases])
            for phrase, tokens in zip(phrases, spelled, strict=True):
                state = start
                for token in tokens[:-1]:
                    if (state := edges[state].setdefault(token, len(edges))) == len(edges):
                        edges.append({})
                    elif state <= END:  # a tokenizer that lacks characters spells some phrases alike
                        break
                else:
                    if tokens[-1] not in edges[state]:
                        edges[state][tokens[-1]] = target
                        self._ends[state, tokens[-1]] = phrase
        self.automaton: Automaton = edges

    def phrases(self, tokens: Sequence[int]) -> tuple[str, ...]:
        state, found = FIRST, []
        for token in tokens:
            found += [self._ends[state, token]] if (state, token) in self._ends else []
            state = self.automaton[state][token]
        if state != END:
            raise Unanswered("its answer did not end")
        return tuple(found)


class LocalProposer:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._tokenizer = engine, engine.tokenizer
        self._plans = lru_cache(8)(lambda menu: Answers(engine.tokenizer, menu))
        self._shared = lru_cache(64)(self._leading)

    def propose(self, brief: Brief, job: Job) -> Answer:
        try:
            prompt, single = self.prompt(brief), isinstance(brief, Choice)
            answers = Answers(self._tokenizer, brief.menu, single) if single else self._plans(brief.menu)
        except InvalidInput as error:
            raise Unanswered(str(error)) from error
        limit = min(MAX_TOKENS, self._engine.context_length - len(prompt.tokens) - 1)
        with closing(self._engine.open(prompt, job)) as session:
            chosen = session.greedy(answers.automaton, limit)
        pieces = [(self._tokenizer.text(token), log_prob) for token, log_prob in chosen]
        return Answer(
            answers.phrases([token for token, _ in chosen]), least([(opening(brief.key), 0.0), *pieces])
        )

    def prompt(self, brief: Brief) -> Prompt:
        """Drops examples until it fits: first those of this instruction, then the fixed ones from the end."""
        fixed, own, context = brief.fixed, brief.own, self._engine.context_length
        while len(tokens := self._tokenizer.chat([*fixed, *own], opening(brief.key))) > context - RESERVE:
            if not own[1:] and not fixed[1:]:
                raise Unanswered(
                    f"the prompt needs {len(tokens) + RESERVE} tokens, and its context holds {context}"
                )
            fixed, own = (fixed, own[2:]) if own[1:] else (fixed[:-2], own)
        return Prompt(tokens, len(_common(tokens[:-1], self._shared(fixed))))

    def _leading(self, fixed: Sequence[Message]) -> Tokens:
        """What a template puts before any user's words."""
        return _common(*(self._tokenizer.chat([*fixed, Message("user", text)], opening()) for text in "a0"))


def _common(first: Tokens, second: Tokens) -> Tokens:
    pairs = enumerate(zip(first, second, strict=False))
    return first[: next((i for i, (a, b) in pairs if a != b), min(len(first), len(second)))]
