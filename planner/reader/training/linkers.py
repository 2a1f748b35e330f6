"""Fits the linkers on made-up domain files, from bare to rich, whose words are new to the network."""

import random
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional as F
from tqdm import tqdm

from planner.domain.schema import Domain, ObjectClass
from planner.reader.corpus.files import Name, Noun, Setting, Text, Verb
from planner.reader.corpus.sentences import Corpus
from planner.reader.linking import Linker, Query, Source, words_of
from planner.reader.parse import Parse
from planner.reader.parser import Parser
from planner.reader.training.losses import verb_wordings
from planner.reader.vocabulary import Wordings, class_wordings, noun_index, queries, verb_index
from planner.reader.weights import Weights

SENTENCES, TUNED_SENTENCES = 500, 4000  # for each unseen world, and for the one that the network is tuned to
DOMAINS, QUERIES = 1000, 32  # made up for each linker, and what each is asked
EPOCHS = 4
ABSENT = 0.1  # of a world's classes, the share that its domain lacks


class Use(NamedTuple):
    query: Query
    sense: str


class Trial(NamedTuple):
    features: Tensor  # (queries, keys, inputs)
    owners: Tensor
    right: Tensor  # (queries, owners): what was meant, if the domain has it
    fair: Tensor  # the same, for the others that go by the same name


def fit(weights: Weights, text: Text, unseen: Collection[str], domain: Domain, seed: int) -> None:
    chance, corpus = random.Random(seed), Corpus(text, -seed - 1)
    worlds = [setting for name, setting in text.settings.items() if name in unseen]
    tuned = text.settings[domain.name]
    uses = {s.name: uses_in(weights, [corpus.parse(s) for _ in range(SENTENCES)]) for s in worlds}
    own, _, own_tools = uses_in(weights, [corpus.parse(tuned) for _ in range(TUNED_SENTENCES)])
    # The network knows most descriptions by heart, and would look better than it is.
    fresh = {text.lower() for text in unseen}
    own = [use for use in own if use.query.sort != "like" or use.query.text in fresh]
    own += 3 * [use for use in own if use.query.sort == "like"]
    strange = _strange(tuned, [use for nouns, _, _ in uses.values() for use in nouns])

    def noun_trial() -> Trial:
        if chance.random() < 0.35:
            return _tuned_trial(
                weights,
                text,
                domain,
                tuned,
                own,
                chance.sample(strange, 2) + chance.sample(own_tools, 4),
                chance,
            )
        setting = chance.choice(worlds)
        nouns, _, tools = uses[setting.name]
        classes = _classes(text, setting, nouns, tools := chance.sample(tools, 6), chance)
        asked = [u for u in chance.sample(nouns, 2 * QUERIES) if u.sense in classes or chance.random() < 0.5]
        return _noun_trial(weights, text, setting, classes, asked[:QUERIES] + tools)

    verbs = defaultdict(list)
    for _, found, _ in uses.values():
        for use in found:
            verbs[use.sense].append(use)
    train(weights.network.noun_linker, [noun_trial() for _ in range(DOMAINS)], one_of, chance)
    trials = [_verb_trial(weights, text, verbs, unseen, chance) for _ in range(DOMAINS)]
    train(weights.network.verb_linker, trials, each_of, chance)


def refit(
    weights: Weights, text: Text, domain: Domain, setting: Setting, parses: Sequence[Parse], seed: int
) -> None:
    """Adjusts the noun linker to a network that was tuned to `domain`, on sentences that it has not seen."""
    chance, corpus = random.Random(seed), Corpus(text, -seed - 1)
    own, _, _ = uses_in(weights, parses)
    others, _, tools = uses_in(
        weights, [corpus.parse(chance.choice([*text.settings.values()])) for _ in range(SENTENCES)]
    )
    strange = _strange(setting, others)
    trials = [
        _tuned_trial(
            weights,
            text,
            domain,
            setting,
            own,
            chance.choices(strange, k=2) + chance.sample(tools, 3),
            chance,
        )
        for _ in range(DOMAINS // 8)
    ]
    with torch.autocast("cpu", enabled=False):
        train(weights.network.noun_linker, trials, one_of, chance, 1.5e-3)


def setting_of(domain: Domain, name: str) -> Setting:
    def noun(entry: ObjectClass) -> Noun:
        names = tuple(Name(words, 1, False, "") for words in (entry.text, *entry.synonyms, *entry.loosely))
        return Noun(names, "items", "in", (), ())

    return Setting(name, {entry.text: noun(entry) for entry in domain.objects.values()})


def _strange(setting: Setting, uses: Sequence[Use]) -> list[Use]:
    """Those that share no word with the world's names, as uses of no class."""
    known = {word for noun in setting.nouns.values() for name in noun.names for word in words_of(name.text)}
    named = (use for use in uses if use.query.sort == "named")
    return [Use(query, "") for query, sense in named if known.isdisjoint(words_of(f"{sense} {query.core}"))]


def _tuned_trial(
    weights: Weights,
    text: Text,
    domain: Domain,
    setting: Setting,
    own: Sequence[Use],
    more: list[Use],
    chance: random.Random,
) -> Trial:
    shown = {use.query.core: use.sense for use in chance.choices(own, k=chance.choice([0, 40, 300]))}
    asked = chance.choices(own, k=QUERIES)
    for use in asked:  # a pool holds the usual names, but hardly this very description
        if use.query.sort != "named" or chance.random() < 0.5:
            shown.pop(use.query.core, None)
    classes: dict[str, Wordings] = {}
    for entry in domain.objects.values():
        if chance.random() > 0.03:
            used: Wordings = [(words, "used") for words, sense in shown.items() if sense == entry.text]
            classes[entry.text] = [*class_wordings(entry, True), *used]
    return _noun_trial(weights, text, setting, classes, asked + more)


def uses_in(weights: Weights, parses: Sequence[Parse]) -> tuple[list[Use], list[Use], list[Use]]:
    """Of things, of verbs, and of verbs as they imply a tool."""
    nouns, verbs, tools = [], [], []
    described = Parser(weights).many([parse.text for parse in parses], parses)
    for parse, (as_nouns, as_verbs) in zip(parses, queries(weights, described), strict=True):
        for i, span in enumerate(parse.spans):
            if span.sense and span.role != "thing":
                verbs.append(Use(as_verbs[i], span.sense))
                tools.append(Use(as_nouns[i], span.sense))
            elif span.sense and span.form != "generic":
                nouns.append(Use(as_nouns[i], span.sense))
    return nouns, verbs, tools


def _classes(
    text: Text, setting: Setting, uses: Sequence[Use], verbs: Sequence[Use], chance: random.Random
) -> dict[str, Wordings]:
    listed, described = chance.choice([0, 0.2, 0.5, 0.9]), chance.choice([0, 0.3, 1])
    shown = chance.choice([0, 0, 20, 60])
    kept = chance.choice([1 - ABSENT, 1 - ABSENT, 0.5, 0.15])
    examples = chance.sample(uses, shown)

    def wordings(noun: Noun) -> Iterator[tuple[str, Source]]:
        first = chance.choice([noun.name] * 6 + [name.text for name in noun.names if not name.loose])
        yield first, "name"
        for name in noun.names:
            if name.text != first and chance.random() < listed:
                yield name.text, "loosely" if name.loose and chance.random() < 0.6 else "synonym"
        # One description is the file's, and the instruction's is another.
        if noun.descriptions[1:] and chance.random() < described:
            yield noun.descriptions[0], "description"
        yield from {(use.query.text, "used"): None for use in examples if use.sense == noun.name}

    nouns = [noun for noun in setting.nouns.values() if chance.random() < kept] or [*setting.nouns.values()]
    classes: dict[str, Wordings] = {noun.name: list(wordings(noun)) for noun in nouns}
    for use in verbs:
        if (tools := text.verbs[use.sense].tools) and chance.random() < 0.7:
            classes.setdefault(tool := chance.choice(tools), [(tool, "name")])
    return classes


def _noun_trial(
    weights: Weights, text: Text, setting: Setting, classes: Mapping[str, Wordings], asked: Sequence[Use]
) -> Trial:
    descriptions = {words for own in classes.values() for words, source in own if source == "description"}
    asked = [use for use in asked if use.query.text not in descriptions]
    names = [
        {words.lower() for words, source in own if source != "used"}
        | {other.text.lower() for other in (setting.nouns[name].names if name in setting.nouns else ())}
        for name, own in classes.items()
    ]
    right, fair = [], []
    for query, sense in asked:
        if query.sort in ("verb", "state"):
            right.append([not own.isdisjoint(text.verbs[sense].tools) for own in names])
        else:
            right.append([name == sense for name in classes])
        fair.append([not own.isdisjoint({query.text, query.core, query.core[:-1]}) for own in names])
    index = noun_index(weights, classes.values())
    return Trial(
        index.features([use.query for use in asked]), index.owners, torch.tensor(right), torch.tensor(fair)
    )


def _verb_trial(
    weights: Weights,
    text: Text,
    uses: Mapping[str, Sequence[Use]],
    unseen: Collection[str],
    chance: random.Random,
) -> Trial:
    odds = [len(own) ** 0.4 * (2 if name in unseen else 1) for name, own in uses.items()]
    names = list(dict.fromkeys(chance.choices(list(uses), odds, k=chance.randint(4, 14))))
    opposites = [other for name in names if (other := text.verbs[name].opposite) in uses and other]
    names = list(dict.fromkeys(names + [other for other in opposites if chance.random() < 0.4]))
    senses = chance.choices(names, k=QUERIES - 6) + chance.choices(list(uses), odds, k=4) + opposites[:2]
    listed, shown, described = (
        chance.choice([0, 0, 2, 5]),
        chance.choice([0, 1, 3]),
        chance.choice([0, 0.5, 1]),
    )
    used = {}

    def wordings(verb: Verb) -> Iterator[tuple[str, Source]]:
        examples = chance.choices(uses[verb.name], k=chance.randint(0, shown))
        used.update({use.query.text: use.query.vectors[0] for use in examples})
        yield from {(use.query.text, "used"): None for use in examples}
        if not examples or chance.random() > 0.15:  # an action's name may say nothing of what it is asked for
            yield chance.choice(verb.named), "name"
            yield from {(words, "synonym"): None for words in chance.choices(verb_wordings(verb), k=listed)}
            if verb.described and chance.random() < described:
                yield chance.choice(verb.described), "description"

    index = verb_index(weights, [list(wordings(text.verbs[name])) for name in names], used)
    asked = [chance.choice(uses[sense]).query for sense in senses]
    right = torch.tensor([[name == sense for name in names] for sense in senses])
    fair = torch.tensor(
        [[query.text in verb_wordings(text.verbs[name]) for name in names] for query in asked]
    )
    return Trial(index.features(asked), index.owners, right, fair)


def one_of(logits: Tensor, trial: Trial) -> Tensor:
    """The class that was meant should win; and with that set aside, another of that name, or else none."""
    none = logits.new_zeros(len(logits), 1)

    def loss(scores: Tensor, wanted: Tensor) -> Tensor:
        scores, wanted = torch.cat([scores, none], 1), torch.cat([wanted, ~wanted.any(1, keepdim=True)], 1)
        return scores.logsumexp(1) - scores.masked_fill(~wanted, -1e4).logsumexp(1)

    meant = torch.where(trial.right.any(1, keepdim=True), trial.right, trial.fair)
    named = F.binary_cross_entropy_with_logits(
        logits, trial.fair.float(), trial.fair.float(), reduction="none"
    )
    others = loss(logits.masked_fill(meant, -1e4), trial.fair & ~meant) * trial.fair.any(1)
    return (loss(logits, meant) + 0.2 * others + 0.2 * named.sum(1)).mean()


def each_of(logits: Tensor, trial: Trial) -> Tensor:
    """Several actions may fit one verb, and the things that it has then choose."""
    wanted = (trial.right | trial.fair).float()
    return F.binary_cross_entropy_with_logits(logits, wanted, reduction="none").sum(1).mean()


def train(
    linker: Linker,
    trials: list[Trial],
    loss: Callable[[Tensor, Trial], Tensor],
    chance: random.Random,
    rate: float = 4e-3,
) -> None:
    optimiser = torch.optim.AdamW(linker.requires_grad_(True).parameters(), rate)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, EPOCHS * len(trials), pct_start=0.1)
    for _ in (progress := tqdm(range(EPOCHS), "linking", unit="epoch")):
        total = 0.0
        for trial in chance.sample(trials, len(trials)):
            (value := loss(linker(trial.features, trial.owners), trial)).backward()
            torch.nn.utils.clip_grad_norm_(linker.parameters(), 2.0)
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
            total += value.item() / len(trials)
        progress.set_postfix(loss=f"{total:.3f}")
    linker.requires_grad_(False)
