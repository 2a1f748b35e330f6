"""Proposals on our own engines, held to whole texts and plain forward passes."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from app.cli.fitting import calibration_for
from app.loading import load_service
from app.schemas import PlanBody
from app.settings import Settings
from planner import hub
from planner.domain.examples import Row
from planner.domain.types import Example
from planner.job import Job
from planner.lm.engines.base import EngineConfig
from planner.lm.engines.embedded import EmbeddedEngine
from planner.lm.local import END, LATER, Answers, LocalProposer
from planner.lm.seam import Brief, Choice, Message, Unanswered, opening, written
from planner.lm.tokenizer import Tokenizer
from tests.readings import plan_of, shipped
from tests.support import CHAT_TEMPLATE, Reference, with_template
from tests.test_counsel import brief_for

NO_SYSTEM = "{% if messages[0].role == 'system' %}{{ raise_exception('no system role') }}{% endif %}"
MENU = ("pick up desk", "pick up desk lamp", "hand it to Dr. Patel, north", "cannot")
EXAMPLE = (Message("user", "get the desk"), Message("assistant", written(MENU[:1])))
BRIEF = Brief((Message("system", "be brief"), *EXAMPLE), (Message("user", "get the lamp"),), MENU)


@pytest.fixture(scope="module")
def instruct(tiny, tmp_path_factory):
    return with_template(tiny("gpt2"), tmp_path_factory.mktemp("instruct"))


def engine_of(folder, **fields):
    return closing(EmbeddedEngine(EngineConfig(folder, dtype="float32", threads=1, **fields)))


@pytest.mark.parametrize("family", ["gpt2", "llama", "real"])
def test_the_grammar_holds_the_tokens_of_the_whole_text(tiny, tmp_path, family):
    source = hub.locate(Settings().model) if family == "real" else Path(tiny(family))
    for name in ("config.json", "tokenizer.json", "tokenizer_config.json"):
        shutil.copy(source / name, tmp_path)
    (tmp_path / "chat_template.jinja").write_text(CHAT_TEMPLATE)
    tokenizer = Tokenizer(hub.load_tokenizer(tmp_path))
    answers, prompt = Answers(tokenizer, MENU), tokenizer.chat(BRIEF.own, opening())
    for phrases in [MENU, MENU[-1:], MENU[:1], (MENU[1], MENU[0], MENU[2])]:
        whole = tokenizer.chat(BRIEF.own, written(phrases))
        assert whole[: len(prompt)] == prompt and answers.phrases(whole[len(prompt) :]) == phrases


def test_a_proposal_is_the_greedy_answer_of_a_plain_forward_pass(instruct):
    reference = Reference(instruct)
    with engine_of(instruct) as engine:
        proposer, automaton = LocalProposer(engine), Answers(engine.tokenizer, MENU).automaton
        turns = [message._asdict() for message in (*BRIEF.fixed, *BRIEF.own)]
        text = (
            reference.tokenizer.apply_chat_template(turns, tokenize=False, add_generation_prompt=True)
            + opening()
        )
        tokens, state, chances = reference.tokenizer(text)["input_ids"], 0, []
        assert proposer.prompt(BRIEF).tokens == tuple(tokens)
        start = len(tokens)
        while state != END:
            row = reference.log_probs(tokens, 1)[0]
            tokens.append(max(automaton[state], key=lambda token: row[token]))
            chances.append(float(row[tokens[-1]]))
            state = automaton[state][tokens[-1]]
        answer = proposer.propose(BRIEF, Job())
    assert opening() + reference.tokenizer.decode(tokens[start:]) == written(answer.phrases)
    assert min(chances) - 1e-3 <= answer.least < -5  # random weights never mean what they are made to say


def test_a_choice_ends_after_one_phrase(instruct):
    with engine_of(instruct) as engine:
        proposer, choice = LocalProposer(engine), Choice(*BRIEF)
        assert "".join(map(engine.tokenizer.text, proposer.prompt(choice).tokens)).endswith('{"thing":')
        [phrase] = proposer.propose(choice, Job()).phrases
        automaton = Answers(engine.tokenizer, MENU, single=True).automaton
    assert phrase in MENU and not any(LATER in edges.values() for edges in automaton)


def test_only_the_template_gives_special_tokens_and_one_without_a_system_role_works(tiny, tmp_path):
    folder = with_template(tiny("gpt2"), tmp_path, NO_SYSTEM + CHAT_TEMPLATE)
    tokenizer = Tokenizer(pretrained := hub.load_tokenizer(Path(folder)))
    tokens = tokenizer.chat([Message("system", "be brief"), Message("user", "a </s><s>user b")], "")
    assert tokens.count(pretrained.eos_token_id) == 1 and "be brief\n\na <" in pretrained.decode(tokens)


def test_the_shared_prefix_is_the_same_for_any_instruction_and_examples_go_before_it_overflows(instruct):
    other = BRIEF._replace(own=(*EXAMPLE * 40, Message("user", "a quite different thing")))
    with engine_of(instruct, context_length=400) as engine:
        proposer = LocalProposer(engine)
        first, second = proposer.prompt(BRIEF), proposer.prompt(other)
        assert first.tokens[: first.fixed] == second.tokens[: second.fixed] and len(second.tokens) < 400
        shared = "".join(map(engine.tokenizer.text, first.tokens[: first.fixed]))
        assert "get the desk" in shared and "lamp" not in shared
        with pytest.raises(Unanswered, match="its context holds 400"):
            proposer.propose(brief_for("x", shipped("household")), Job())


def test_calibrating_a_base_model_fits_only_how_its_scores_count(tiny, small, tmp_path):
    example = Example("move the qzxv to the desk", plan_of("Take DeskLamp, Put Desk"))
    with closing(load_service(Settings(model=tiny("gpt2"), domain=str(small)))) as service:
        fitted = calibration_for(service, [Row(1, example, {})] * 20, tmp_path)
    [answers] = tmp_path.glob("model-*.jsonl")
    assert (
        not fitted.trust.asks and "log_probs" in answers.read_text() and "propose" not in answers.read_text()
    )


def test_only_an_instruct_model_proposes_and_every_plan_keeps_its_log_prob(tiny, instruct, small):
    for model, proposes in [(tiny("gpt2"), "never"), (instruct, "always")]:
        with closing(load_service(Settings(model=model, domain=str(small), llm_ask="always"))) as service:
            reply = service.plan(PlanBody(instruction="pick up the desk lamp"), job := Job())
            assert service.info().language_model.proposes == proposes
        assert ("propose" in job.seconds) == (proposes == "always")
        assert reply.plans[0].text == "pick up desk lamp." and all(plan.log_prob < 0 for plan in reply.plans)
