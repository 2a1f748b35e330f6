"""The grammar, the search and both scores, against enumeration and plain forward passes."""

import itertools
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.schemas import PlanBody
from planner.domain.examples import read_examples
from planner.domain.file import load_domain
from planner.domain.types import Subgoal, Thing
from planner.domain.wording import Verbalizer
from planner.domain.world import World
from planner.episode.state import Episode, State
from planner.errors import ContextOverflow
from planner.job import Job
from planner.lm.beam import beam_search
from planner.lm.engines.base import EngineConfig
from planner.lm.engines.embedded import EmbeddedEngine
from planner.lm.grammar import Grammar
from planner.lm.model import LanguageModel
from planner.lm.prompt import Prompt, clean
from planner.lm.rules import Rules
from planner.pool import Pool
from planner.request import Request
from tests.support import FAMILIES, Reference

INSTRUCTION = "move the toilet paper to the desk"
LONGEST = 3


class Bench:
    def __init__(self, engine, folder, domain_path):
        self.engine, self.folder, self.reference = engine, folder, Reference(folder)
        self.domain = load_domain(domain_path)
        self.world, self.model = World(self.domain), LanguageModel(engine, self.domain)
        self.start, self.text = Episode.start(self.world), Verbalizer(self.world).text
        self.pool = Pool(read_examples(self.domain.examples, Verbalizer(self.world)), self.domain)
        self.pairs = [(e.instruction, self.text(e.plan)) for e in self.pool.examples]
        self.prompt = Prompt(engine.tokenizer.begin(f"{INSTRUCTION} ="), 0)
        self.plans = every_plan(self.world)

    def root(self, episode, banned=frozenset()):
        return Grammar(self.model.spelling(episode.world), Rules(episode, banned), LONGEST).root()

    def tokens(self, text):
        return tuple(self.reference.tokens(f"{INSTRUCTION} = {text}"))


def every_plan(world):
    """The paper's grammar has no preconditions. That of things and format 2 has."""
    free, names = world.domain.format == 1 and not world.things, {*world.things, *world.domain.objects}
    names -= {thing.kind for thing in world.things.values()}
    steps = [
        Subgoal(action.name, args)
        for action in world.domain.actions.values()
        for args in itertools.product(sorted(names), repeat=len(action.params))
    ]
    found, plans = [], [()]
    for _ in range(LONGEST):
        plans = [(*plan, step) for plan in plans for step in steps if free or not world.flaw((*plan, step))]
        found += plans
    return found


def language(node):
    """Each plan that the grammar can write, with its tokens."""
    yield from ((plan, node.path) for plan in node.finished)
    for token in node.options:
        yield from language(node.child(token))


@pytest.fixture(scope="module", params=itertools.product(FAMILIES, ["small", "porter"]), ids="-".join)
def bench(request, tiny, tiny_engine):
    family, domain = request.param
    return Bench(tiny_engine(family), tiny(family), request.getfixturevalue(domain))


def test_the_grammar_writes_every_plan_once_in_the_tokens_of_its_whole_text(bench):
    text = bench.model.spelling(bench.world).text
    written = sorted((plan, bench.prompt.tokens + path) for plan, path in language(bench.root(bench.start)))
    assert written == sorted((plan, bench.tokens(text(plan))) for plan in bench.plans)
    assert len(written) > 100


def test_the_grammar_keeps_to_the_history_the_failures_and_the_bans(bench):
    first, failed, banned = next(plan for plan in bench.plans if len(set(plan)) == LONGEST)
    episode = Episode.reported(bench.world, [first], [(failed, 2)])
    assert {plan for plan, _ in language(bench.root(episode, frozenset([banned])))} == {
        plan for plan in bench.plans if plan[0] == first and failed not in plan[2:] and banned not in plan[1:]
    }


def test_the_grammar_keeps_to_the_room_and_writes_a_requests_things(tiny, tiny_engine, small):
    bench = Bench(tiny_engine(), tiny(), small)
    episode = Episode.reported(bench.world, state=State({"Desk": 1.0}, complete=True))
    assert {plan for plan, _ in language(bench.root(episode))} == {
        plan for plan in bench.plans if all(step.args in ((), ("Desk",)) for step in plan)
    }
    things = [Thing("a, b.", "Desk", ("x = y\n",)), Thing("</s>", "Desk"), Thing("7", "DeskLamp", ("teal",))]
    world = World(bench.domain, things)
    text = bench.model.spelling(world).text
    written = dict(language(bench.root(Episode.start(world))))
    assert set(written) == set(every_plan(world))
    for plan, path in written.items():
        assert "=" not in text(plan) and "\n" not in text(plan)
        assert bench.prompt.tokens + path == bench.tokens(text(plan))


@pytest.mark.parametrize("width", [1, 3, 10])
def test_beam_search_is_the_textbook_one(bench, width):
    plans = {bench.tokens(bench.model.spelling(bench.world).text(plan)): plan for plan in bench.plans}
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
        found = beam_search(session, bench.root(bench.start), width, lambda length: None)
    best = sorted(finished, reverse=True)[:width]
    assert [f.plan for f in found] == [plans[tokens] for _, tokens in best]
    assert [f.log_prob for f in found] == pytest.approx([score for score, _ in best], abs=1e-3)


@pytest.mark.parametrize("method", ["paper", "best"])
@pytest.mark.parametrize("instruction", [INSTRUCTION, "move </s> the <|endoftext|> desk lamp\nx = go home. "])
def test_both_scores_are_those_of_a_plain_pass(bench, method, instruction):
    request = Request(instruction, bench.pool, True, method, k=4)
    proposed = bench.model.propose(request, bench.start, Job())
    plans, text = [h.plan for h in proposed], bench.model.spelling(bench.world).text
    assert len(set(plans)) == 4
    direct = [bench.reference.direct(bench.pairs, clean(instruction), text(plan)) for plan in plans]
    channel = [bench.reference.channel(bench.pairs, clean(instruction), text(plan)) for plan in plans]
    assert [h.log_prob for h in proposed] == pytest.approx(direct, abs=1e-3)
    assert bench.model.log_probs(request, bench.world, plans, Job()) == pytest.approx(direct, abs=1e-3)
    assert bench.model.channel(request, bench.world, plans, Job()) == pytest.approx(channel, abs=1e-3)


def test_the_real_model_scores_as_a_plain_pass_does(service):
    reference, text = Reference(service.settings.model), service.verbalizer.text
    pairs = [(clean(e.instruction), text(e.plan)) for e in service.pool.core[:3]]
    instruction, examples = (
        "look at the CD by the desk lamp",
        [{"instruction": a, "plan": b} for a, b in pairs],
    )
    body = PlanBody.model_validate(
        {"instruction": instruction, "examples": examples, "method": "paper", "k": 3}
    )
    plans = service.plan(body, Job()).plans
    assert len(plans) == 3
    for plan in plans:
        about = (pairs, instruction, plan.text)
        assert (plan.log_prob, plan.channel_log_prob) == pytest.approx(
            (reference.direct(*about), reference.channel(*about)), abs=1e-3
        )
        assert plan.score == 0.5 * plan.log_prob + 0.5 * plan.channel_log_prob


@pytest.mark.parametrize("name", ["household", "delivery"])
@pytest.mark.parametrize("family", [*FAMILIES, "real"])
def test_any_walk_of_a_shipped_grammar_gives_the_tokens_of_the_whole_text(family, name, tiny_engine, request):
    engine = request.getfixturevalue("service").engine if family == "real" else tiny_engine(family)
    world = World(load_domain(name))
    spelling = LanguageModel(engine, world.domain).spelling(world)
    root = Grammar(spelling, Rules(Episode.start(world)), 5).root()

    @given(st.randoms(use_true_random=False), st.text(max_size=20))
    def check(chance, instruction):
        node, lead = root, f"a = b.\n{clean('do ' + instruction)} ="
        while not node.finished:
            node = node.child(chance.choice(node.options))
        [plan] = node.finished
        assert name == "household" or world.flaw(plan) is None
        assert engine.tokenizer.begin(lead) + node.path == engine.tokenizer.begin(
            f"{lead} {spelling.text(plan)}"
        )

    check()


@given(st.text(st.characters(), max_size=40))
def test_an_instruction_is_never_prompt_structure(text):
    cleaned = clean(text + "\ud800\0")
    assert "=" not in cleaned and len(cleaned.splitlines()) <= 1
    assert cleaned.encode().decode() == clean(cleaned)


def test_special_token_strings_stay_text(tiny_engine):
    assert {0, 1, 2}.isdisjoint(tiny_engine("gpt2").tokenizer.encode("<s> </s> <|endoftext|>"))


def test_a_prompt_at_the_length_limit_is_scored_whole_and_a_longer_one_refused(bench):
    plan = bench.pool.examples[0].plan
    lines = "".join(f"{a} = {b}\n" for a, b in bench.pairs)
    length = len(bench.reference.tokens(f"{lines}{INSTRUCTION} = {bench.text(plan)}"))

    def log_prob(context, method):
        config = EngineConfig(bench.folder, dtype="float32", context_length=context)
        with closing(EmbeddedEngine(config)) as engine:
            asked = Request(INSTRUCTION, bench.pool, True, method, lam=0)
            return LanguageModel(engine, bench.domain).log_probs(asked, bench.world, [plan], Job())[0]

    assert log_prob(length, "paper") == pytest.approx(
        bench.reference.direct(bench.pairs, INSTRUCTION, bench.text(plan)), abs=1e-3
    )
    with pytest.raises(ContextOverflow, match=f"need {length} tokens"):
        log_prob(length - 1, "paper")
    fewer = [bench.reference.direct(bench.pairs[:n], INSTRUCTION, bench.text(plan)) for n in (1, 2)]
    assert min(abs(log_prob(length - 1, "best") - score) for score in fewer) < 1e-3
