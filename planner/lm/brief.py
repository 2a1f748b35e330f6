"""The prompt from which a model proposes: the domain, examples, the known things and the request."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from planner.domain.schema import Action, Domain
from planner.domain.types import Example
from planner.domain.wording import Verbalizer
from planner.domain.world import World
from planner.lm.menu import Menu, inert, phrase, worded
from planner.lm.outline import Step, meant, outline, step_of
from planner.lm.seam import CANNOT, Brief, Message, written
from planner.request import Request

NEIGHBOURS = 3  # examples near the instruction, from a large pool
REFUSALS = 3  # examples that must not be acted on
MAX_LISTED = 200  # classes, and things, that the system message lists
MAX_LINE = 240
FEW = 6  # classes, and other verbs, that a step's line spells out
SYNONYMS = 3  # of a class

TASK = f"""\
You turn a person's request into steps for a robot.
Answer in JSON, as {written(["first step", "second step"])}, in the exact wording of the steps below.
Write the steps that are asked for, in order, and no others. The robot finds its own way to things.
Answer {written([CANNOT])} if nothing is asked for, or if any part of the request needs a step or a thing \
that is not listed. Never put another thing or step in its place."""
CALLED_OFF = Example("Never mind, leave everything as it is.", None)


class Briefer:
    def __init__(self, domain: Domain) -> None:
        self._usual = usual = Verbalizer(World(domain))
        steps = ["Steps:", *(_action(action, usual) for action in domain.actions.values())]
        self._classes = list(domain.objects) if len(domain.objects) <= MAX_LISTED else []
        self._things = list(usual.world.things) if len(usual.world.things) <= MAX_LISTED else []
        parts = [TASK, "\n".join(steps), *_listed("Kinds of thing:", self._classes, usual)]
        self._bare = "\n\n".join(parts)
        self._furnished = "\n\n".join([*parts, *_listed("Things here:", self._things, usual)])

    def brief(self, request: Request, verbalizer: Verbalizer, menu: Menu) -> Brief:
        """A request's own things come last, so that the fixed part does not depend on them."""
        pool, world = request.pool, verbalizer.world
        usual = world.things == self._usual.world.things
        listed = {*self._classes, *(self._things if usual else ())}
        named = [name for name in menu.names if name not in listed]
        last = [*_listed("Things here:", named, verbalizer), _asked(request.instruction)]
        shown = verbalizer if request.own_examples else self._usual
        refusals = [e for e in pool.examples if not e.plan and not e.goal][:REFUSALS] or [CALLED_OFF]
        planned = _turns(pool.plain, shown) or list(_demonstration(self._usual))
        middle = len(planned) // 4 * 2  # a model leans to the last answers that it has seen
        system = Message("system", self._furnished if usual else self._bare)
        return Brief(
            (system, *planned[:middle], *_turns(refusals, shown), *planned[middle:]),
            (
                *_turns(pool.nearest(request.instruction, NEIGHBOURS), shown),
                Message("user", "\n\n".join(last)),
            ),
            menu.phrases,
        )


@lru_cache(maxsize=16)
def briefer(domain: Domain) -> Briefer:
    return Briefer(domain)


def _asked(instruction: str) -> str:
    return f"Request: {inert(instruction)}"


def _turn(instruction: str, phrases: Sequence[str]) -> tuple[Message, Message]:
    return Message("user", _asked(instruction)), Message("assistant", written(phrases or [CANNOT]))


def _turns(examples: Sequence[Example], verbalizer: Verbalizer) -> list[Message]:
    turns = (
        _turn(e.instruction, [phrase(step, verbalizer) for step in outline(e, verbalizer)]) for e in examples
    )
    return [message for turn in turns for message in turn]


def _demonstration(verbalizer: Verbalizer) -> Iterator[Message]:
    """Shows the form of an answer where no example does."""
    world, actions = verbalizer.world, verbalizer.domain.actions.values()
    usable = [action for action in actions if all(map(world.fillers, action.params))]
    carrying = [a for effect in ("take", "release") for a in [a for a in usable if a.effect == effect][:1]]
    steps: list[Step] = [
        step_of(world.domain, action.name, [world.fillers(param)[0] for param in action.params])
        for action in (carrying if carrying[1:] else usable[:1])
    ]
    if phrases := [phrase(step, verbalizer) for step in steps]:
        yield from _turn(f"Please {', then '.join(phrases)}.", phrases)


def _action(action: Action, verbalizer: Verbalizer) -> str:
    said = meant(action)
    words = [param.name.upper() if i in said else None for i, param in enumerate(action.params)]
    notes = [action.description] if action.description else []
    for word, param in zip(words, action.params, strict=True):
        if word and len(param.classes) <= FEW:
            notes.append(f"{word}: {' or '.join(map(verbalizer.word, param.classes))}.")
    if action.effect == "take":
        notes.append("The robot then holds it.")
    elif action.hand == "full":
        notes.append("It is done with what the robot holds.")
    if action.synonyms:
        notes.append(f"Also said as: {', '.join(action.synonyms[:FEW])}.")
    return f'- "{worded(action, words, verbalizer)}" {inert(" ".join(notes))}'.rstrip()


def _listed(heading: str, names: Sequence[str], verbalizer: Verbalizer) -> list[str]:
    world = verbalizer.world

    def line(name: str) -> str:
        word, entry = verbalizer.word(name), world.domain.objects[world.kind(name) or name]
        thing = world.things.get(name)
        others = (entry.text, *thing.words) if thing else entry.synonyms[:SYNONYMS]
        also = ", ".join(other for other in others if other.casefold() not in word.casefold())
        description = "" if thing else entry.description
        return inert(f"- {word}{also and f' ({also})'}{description and f': {description}'}")[:MAX_LINE]

    return ["\n".join([heading, *map(line, names)])] if names else []
