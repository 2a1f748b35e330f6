"""What to ask the user, with options that settle it when they come back in `prefer`."""

from collections.abc import Iterator, Sequence

from planner.domain.schema import fold
from planner.domain.types import Plan
from planner.domain.world import World
from planner.episode.attempts import Attempt, Attempts
from planner.episode.outcome import Option, Question
from planner.episode.roles import refs
from planner.episode.state import PRESENT, Episode
from planner.reading import Doubt

MAX_OPTIONS = 8
CLOSE = 2.0  # a reading that is further behind than this, in log-odds, is not worth a question


def about_doubts(doubts: Sequence[Doubt], attempts: Attempts) -> Question:
    """The options are the guesses for the first doubt that has any."""
    text = " ".join(dict.fromkeys(doubt.question for doubt in doubts))
    key = next((doubt.key for doubt in doubts if doubt.key is not None), None)
    guessing = (
        a for a in attempts.all if key is not None and any(r.key == key for r in refs(a.reading.asks))
    )
    options: dict[str, Option] = {}
    for attempt in guessing:
        if key is not None and len(options) < MAX_OPTIONS:
            for name, option in _options(attempt, key, attempts.episode):
                options.setdefault(name, option)
    return Question("not_understood", text, tuple(options.values())[:MAX_OPTIONS])


def about_choice(chosen: Attempt, attempts: Attempts) -> Question | None:
    """For the first reference ahead whose words fit several things, or classes, that are all there."""
    episode, now = attempts.episode, chosen.start[1]
    undecided = dict(chosen.undecided())
    for key, role in chosen.task.roles.items():
        if key in now.bound or key < 0 or not role.ref.quote or not chosen.result.plan:
            continue
        others = list(_rivals(chosen, key, attempts))
        if others or (role.unclear and key in undecided):
            found = dict(item for a in (chosen, *others) for item in _options(a, key, episode))
            if len(options := tuple(found.values())[:MAX_OPTIONS]) > 1:
                *most, last = (option.label for option in options)
                text = f'Which do you mean by "{role.ref.quote}": {", ".join(most)} or {last}?'
                return Question("ambiguous", text, options)
    return None


def _rivals(chosen: Attempt, key: int, attempts: Attempts) -> Iterator[Attempt]:
    """Readings that are about as likely, and differ only in what this reference is."""
    episode, ref = attempts.episode, chosen.task.roles[key].ref
    own = chosen.task.roles[key].candidates

    def in_sight(names: Sequence[str]) -> bool:
        return any(episode.belief(name) >= PRESENT for name in names)

    def rest(attempt: Attempt) -> list[object]:
        asks = attempt.reading.asks
        return [*(ask.name for ask in asks), *((r.kind, r.ids) for r in refs(asks) if r.key != key)]

    # A "knife" is the Knife, where there is one.
    exact = ref.kind and not ref.ids and fold(episode.world.domain.objects[ref.kind].text) in fold(ref.quote)
    if exact or not in_sight(own) or not {*attempts.past.named, episode.held}.isdisjoint(own):
        return
    for other in attempts.leaders:
        if attempts.standing(other) >= attempts.standing(chosen) - CLOSE and rest(other) == rest(chosen):
            role = other.task.roles.get(key)
            if role and role.candidates != own and in_sight(role.candidates) and other.result.plan:
                yield other


def _options(attempt: Attempt, key: int, episode: Episode) -> Iterator[tuple[str, Option]]:
    role, end = attempt.task.roles.get(key), attempt.result.end
    if role is None or end is None or not role.candidates:
        return
    names = (dict(attempt.undecided()).get(key) if role.unclear else None) or [
        end.bound.get(key, role.candidates[0])
    ]
    labels = _labels(episode.world, names[:MAX_OPTIONS])
    for position, (name, label) in enumerate(labels.items()):
        plan: Plan = (attempt.with_only(key, name) if position else attempt.result.plan) or ()
        ahead = [step for step in plan[len(episode.completed) :] if name in step.args]
        # A place may be passed on the way, so the step that the instruction asks for stands for it.
        asked = (
            step for step in ahead if any(w.name == step.action and key in w.keys for w in attempt.task.wants)
        )
        if ahead:
            yield name, Option(label, ahead[0] if role.movable else next(asked, ahead[0]))


def _labels(world: World, names: Sequence[str]) -> dict[str, str]:
    """With the id, where the words alone do not tell two things apart."""

    def label(name: str) -> str:
        words = world.things[name].words if name in world.things else ()
        text = world.domain.objects[world.kind(name) or name].text
        return world.domain.texts.get(name) or " ".join([*words, text])

    plain = [label(name) for name in names]
    return {
        n: text if plain.count(text) == 1 else f"{text} ({n})" for n, text in zip(names, plain, strict=True)
    }
