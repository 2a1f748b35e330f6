"""The steps that a model may choose from, each as a phrase."""

import bisect
import itertools
import math
import re
from collections.abc import Collection, Sequence

from planner.domain.names import one_line
from planner.domain.parsing import fill
from planner.domain.schema import Action, Param, fold
from planner.domain.wording import Verbalizer
from planner.episode.mechanics import mechanics
from planner.lm.outline import Step, meant
from planner.lm.seam import CANNOT, Unanswered
from planner.pool import split_words

MAX_PHRASES = 999  # with CANNOT, as many values as OpenAI admits in a schema
MAX_CHARS = 60_000
MAX_FILLERS = 200  # of one parameter


def inert(text: str) -> str:
    """One line that no chat template or tokenizer takes for structure, such as <|im_end|> or /think."""
    return re.sub(r"[<\[](?=\S)|/(?=[A-Za-z])", r"\g<0> ", one_line(text))


def quotable(text: str) -> str:
    """Inert, and fit to stand between quotation marks."""
    return inert(text.replace('"', "'").replace("\\", " "))


def phrase(step: Step, verbalizer: Verbalizer) -> str:
    action = verbalizer.domain.actions[step.action]
    return worded(action, [arg and verbalizer.word(arg) for arg in step.args], verbalizer)


def worded(action: Action, words: Sequence[str | None], verbalizer: Verbalizer) -> str:
    def some(param: Param) -> str:
        return "something" if param.classes[1:] else f"some {verbalizer.word(param.classes[0])}"

    text = fill(action, [word or some(param) for word, param in zip(words, action.params, strict=True)])
    return quotable(text)


class Menu:
    """Only types are kept to: preconditions are for completion to meet."""

    def __init__(self, verbalizer: Verbalizer, instruction: str, likely: Collection[str] = ()) -> None:
        """If not all fit, those are kept that share words with `instruction`, and then the `likely`."""
        self._verbalizer, self._world = verbalizer, verbalizer.world
        self._fillers: dict[Param, list[str]] = {}
        slots = {
            name: [
                self._choices(param) if i in meant(action) else None for i, param in enumerate(action.params)
            ]
            for name, action in verbalizer.domain.actions.items()
        }

        def size(most: int) -> int:
            return sum(math.prod(min(len(s), most) for s in own if s is not None) for own in slots.values())

        most = max(1, bisect.bisect_right(range(1, MAX_FILLERS + 1), MAX_PHRASES, key=size))
        said = set(split_words(instruction))
        while True:
            kept = {
                name: [[None] if s is None else self._best(s, most, said, likely) for s in own]
                for name, own in slots.items()
            }
            steps = [Step(name, args) for name, own in kept.items() for args in itertools.product(*own)]
            self.steps = {phrase(step, verbalizer): step for step in steps}
            if most == 1 or sum(map(len, self.steps)) <= MAX_CHARS:
                break
            most = most * 2 // 3
        self.phrases = (*self.steps, CANNOT)
        self.names = list(dict.fromkeys(arg for step in steps for arg in step.args if arg))

    def read(self, phrases: Sequence[str]) -> tuple[Step, ...]:
        """Empty if the model says that it cannot. Case and spacing are forgiven."""
        loose = {fold(text): step for text, step in self.steps.items()}
        steps = [self.steps.get(text) or loose.get(fold(text)) for text in phrases]
        if any(step is None and fold(text) == CANNOT for step, text in zip(steps, phrases, strict=True)):
            return ()
        if None in steps:
            raise Unanswered("its plan has a step that the domain lacks")
        return tuple(filter(None, steps))

    def _choices(self, param: Param) -> list[str]:
        """With a class for "any of them", where they are things to be carried about."""
        if param not in self._fillers:
            world, movable = self._world, mechanics(self._world.domain).movable
            whole = [kind for kind in param.classes if kind in movable and world.instances(kind)[1:]]
            self._fillers[param] = [*world.fillers(param), *whole]
        return self._fillers[param]

    def _best(
        self, names: list[str], most: int, said: set[str], likely: Collection[str]
    ) -> Sequence[str | None]:
        if len(names) <= most:
            return names

        def relevance(name: str) -> tuple[int, bool]:
            thing, entry = (
                self._world.things.get(name),
                self._world.domain.objects[self._world.kind(name) or name],
            )
            words = (entry.text, *entry.synonyms, *((thing.id, *thing.words) if thing else ()))
            return len(said.intersection(split_words(" ".join(words)))), name in likely

        kept = set(sorted(names, key=relevance, reverse=True)[:most])
        return [name for name in names if name in kept]
