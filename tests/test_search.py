"""The search and both scores, against enumeration and plain forward passes."""

import itertools
from contextlib import closing

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from planner.lm.beam import beam_search
from planner.domain.file import load_domain
from planner.lm.engines.base import EngineConfig
from planner.lm.engines.embedded import EmbeddedEngine
from planner.errors import ContextOverflow
from planner.domain.examples import read_examples
from planner.lm.grammar import Grammar, Node
from planner.guide.compose import compose
from planner.guide.sketch import Sketch
from planner.job import Job
from planner.planner import Planner, Request
from planner.pool import Pool
from planner.lm.prompt import Prompt, clean
from planner.rules import Rules
from planner.search import top_k
from planner.types import Hypothesis, Situation
from tests.support import FAMILIES, Reference

INSTRUCTION = "move the toilet paper to the desk"


class Bench:
    def __init__(self, engine, model, domain_path):
        self.engine, self.reference, self.domain = engine, Reference(model), load_domain(domain_path)
        self.planner = Planner(engine, self.domain)
        self.text = self.planner.verbalizer.text
        self.pool = Pool(read_examples(self.domain.examples, self.planner.verbalizer), self.planner.lexicon)
        self.pairs = [(e.instruction, self.text(e.plan)) for e in self.pool.examples]
        self.grammar = Grammar(self.domain.subgoals, self.planner.verbalizer, engine.tokenizer)
        self.prompt = Prompt(engine.tokenizer.begin(f"{INSTRUCTION} ="), 0)
        self.everything = np.ones(len(self.domain.subgoals), bool)
        every = (plan for n in (1, 2, 3) for plan in itertools.product(self.domain.subgoals, repeat=n))
        self.truth = {
            p: self.reference.direct([], INSTRUCTION, self.text(p)) for p in every if not self.domain.flaw(p)
        }

    def root(self, bonus=None, allowed=None):
        allowed = self.everything if allowed is None else allowed
        return Node(self.grammar, Rules(self.grammar, self.domain, Situation(), (), allowed, 3, bonus))

    def top_k(self, k, weight=1.0, budget=10**6, max_tokens=99, **rules):
        with closing(self.engine.open(self.prompt, Job())) as session:
            return top_k(session, self.root(**rules), k, weight, budget, max_tokens)


@pytest.fixture(scope="module", params=FAMILIES)
def bench(request, tiny, tiny_engine, small):
    return Bench(tiny_engine(request.param), tiny(request.param), small)


@pytest.mark.parametrize("k", [1, 5, 1000])
def test_top_k_is_that_of_enumeration(bench, k):
    found = bench.top_k(k)
    assert [f.plan for f in found] == sorted(bench.truth, key=bench.truth.get, reverse=True)[:k]
    assert [f.log_prob for f in found] == pytest.approx([bench.truth[f.plan] for f in found], abs=1e-3)


def test_guided_top_k_is_that_of_enumeration(bench):
    reading = bench.planner.lexicon.read(INSTRUCTION)
    sketch = Sketch(bench.pool.guide, reading, compose(bench.pool.guide, reading), bench.everything)
    total = {
        p: sketch.bounds(p[:-1])[bench.domain.index[p[-1]], 1] + 0.3 * lp for p, lp in bench.truth.items()
    }
    assert [f.plan for f in bench.top_k(8, 0.3, bonus=sketch.bounds)] == sorted(
        total, key=total.get, reverse=True
    )[:8]


def test_no_budget_still_gives_k_whole_plans_with_true_scores(bench):
    found = bench.top_k(5, budget=0)
    assert len({f.plan for f in found}) == 5
    assert [f.log_prob for f in found] == pytest.approx([bench.truth[f.plan] for f in found], abs=1e-3)


def test_dead_ends_drop_out_and_nothing_is_cut_short(bench):
    assert bench.top_k(5, allowed=~bench.everything) == []
    only_put = np.array([subgoal.action == "Put" for subgoal in bench.domain.subgoals])
    assert bench.top_k(5, allowed=only_put) == []
    short = {plan for plan in bench.truth if len(bench.grammar.tokens(plan)) <= 12}
    assert {f.plan for f in bench.top_k(1000, max_tokens=12)} == short != set(bench.truth)


@pytest.mark.parametrize("width", [1, 3, 10])
def test_beam_search_is_the_textbook_one(bench, width):
    plans = {tuple(bench.reference.tokens(f"{INSTRUCTION} = {bench.text(p)}")): p for p in bench.truth}
    beams, finished = [(0.0, bench.prompt.tokens)], []
    while beams:
        grown = []
        for score, tokens in beams:
            row = bench.reference.log_probs(tokens, 1)[0]
            following = {whole[len(tokens)] for whole in plans if whole[: len(tokens)] == tokens}
            grown += [(score + float(row[token]), (*tokens, token)) for token in following]
        grown.sort(reverse=True)
        finished += [beam for beam in grown[:width] if beam[1] in plans]
        beams = [beam for beam in grown if beam[1] not in plans][:width]
    with closing(bench.engine.open(bench.prompt, Job())) as session:
        found = beam_search(session, bench.root(), width, lambda length: None)
    assert [f.plan for f in found] == [plans[tokens] for _, tokens in sorted(finished, reverse=True)[:width]]


@pytest.mark.parametrize("method", ["paper", "best"])
@pytest.mark.parametrize("instruction", [INSTRUCTION, "move </s> the <|endoftext|> desk lamp\nx = go home. "])
def test_both_scores_are_those_of_a_plain_pass(bench, method, instruction):
    request = Request(clean(instruction), bench.pool, True, method, k=4, lam=0.5)
    generated = bench.planner.plan(request, Situation(), Job()).hypotheses
    rescored = bench.planner.rescore(request, [Hypothesis(h.plan) for h in reversed(generated)], Job())
    assert len({h.plan for h in generated}) == 4
    for h in (*generated, *rescored):
        about = (bench.pairs, request.instruction, bench.text(h.plan))
        assert h.log_prob == pytest.approx(bench.reference.direct(*about), abs=1e-3)
        assert h.channel_log_prob == pytest.approx(bench.reference.channel(*about), abs=1e-3)
    for h in (*rescored, *(generated if method == "paper" else ())):
        assert h.score == 0.5 * h.log_prob + 0.5 * h.channel_log_prob


def test_the_real_model_scores_as_a_plain_pass_does(service):
    reference, text = Reference(service.settings.model), service.planner.verbalizer.text
    pool = Pool(service.pool.core[:3], service.planner.lexicon)
    pairs = [(e.instruction, text(e.plan)) for e in pool.examples]
    request = Request("look at the CD by the desk lamp", pool, True, "paper", k=3)
    for h in service.planner.plan(request, Situation(), Job()).hypotheses:
        about = (pairs, request.instruction, text(h.plan))
        assert (h.log_prob, h.channel_log_prob) == pytest.approx(
            (reference.direct(*about), reference.channel(*about)), abs=1e-3
        )


@pytest.mark.parametrize("family", [*FAMILIES, "real"])
def test_the_grammar_gives_the_tokens_of_the_whole_text(family, tiny_engine, service, household):
    tokenizer = (service.planner.engine if family == "real" else tiny_engine(family)).tokenizer
    grammar = Grammar(household.domain.pairs, household, tokenizer)

    @given(
        st.lists(st.sampled_from(household.domain.pairs), min_size=1, max_size=5).map(tuple),
        st.text(max_size=20),
    )
    def check(plan, instruction):
        lead = f"a = b.\n{clean('do ' + instruction)} ="
        assert tokenizer.begin(lead) + grammar.tokens(plan) == tokenizer.begin(
            f"{lead} {household.text(plan)}"
        )

    check()


@given(st.text(st.characters(), max_size=40))
def test_an_instruction_is_never_prompt_structure(text):
    cleaned = clean(text + "\ud800\0")
    assert "=" not in cleaned and len(cleaned.splitlines()) <= 1
    assert cleaned.encode().decode() == clean(cleaned)


def test_special_token_strings_stay_text(tiny_engine):
    assert {0, 1, 2}.isdisjoint(tiny_engine("gpt2").tokenizer.encode("<s> </s> <|endoftext|>"))


def test_a_prompt_at_the_length_limit_is_scored_whole_and_a_longer_one_refused(bench, tiny, request):
    plan = bench.pool.examples[0].plan
    lines = "".join(f"{a} = {b}\n" for a, b in bench.pairs)
    length = len(bench.reference.tokens(f"{lines}{INSTRUCTION} = {bench.text(plan)}"))
    model = tiny(request.node.callspec.params["bench"])

    def log_prob(context, method):
        with closing(EmbeddedEngine(EngineConfig(model, dtype="float32", context_length=context))) as engine:
            asked = Request(INSTRUCTION, bench.pool, True, method, lam=0)
            return Planner(engine, bench.domain).rescore(asked, [Hypothesis(plan)], Job())[0].log_prob

    assert log_prob(length, "paper") == pytest.approx(
        bench.reference.direct(bench.pairs, INSTRUCTION, bench.text(plan)), abs=1e-3
    )
    with pytest.raises(ContextOverflow, match=f"need {length} tokens"):
        log_prob(length - 1, "paper")
    fewer = [bench.reference.direct(bench.pairs[:n], INSTRUCTION, bench.text(plan)) for n in (1, 2)]
    assert min(abs(log_prob(length - 1, "best") - score) for score in fewer) < 1e-3
