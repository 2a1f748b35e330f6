"""How a world's subgoals are written for the language model, whole or piece by piece.

No supported tokenizer merges across a space. So an action's wording is cut at its spaces into pieces, each
piece is spelled for the arguments that it holds, and the pieces' tokens join up to those of the whole text.
"""

import itertools
import math
import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from planner.domain.schema import Action
from planner.domain.types import Plan, Subgoal
from planner.domain.wording import Verbalizer
from planner.errors import InvalidInput
from planner.lm.prompt import clean
from planner.lm.tokenizer import Tokens

GO_ON, END = ",", "."
MAX_SPELLINGS = 50_000  # of a piece with several parameters, as in `{row}-{shelf}`

Piece = tuple[str | int, ...]  # literal text, and the positions of parameters
Bound = tuple[tuple[int, str], ...]  # (position, argument)


class Spelled(NamedTuple):
    """One way to write a piece. The last piece has a mark, so `desk,` is no prefix of `desk lamp,`."""

    tokens: Tokens
    bound: Bound
    mark: str


class Spelling:
    def __init__(self, verbalizer: Verbalizer, following: Callable[[str], Tokens]) -> None:
        """`following` gives the tokens of a text in mid-line, after a space."""
        self._verbalizer = verbalizer
        self._following = following
        self.pieces = {name: _pieces(action) for name, action in verbalizer.domain.actions.items()}

    def phrase(self, step: Subgoal) -> str:
        args = dict(enumerate(step.args))
        return " ".join(self._fill(piece, args) for piece in self.pieces[step.action])

    def text(self, plan: Plan) -> str:
        return f"{GO_ON} ".join(map(self.phrase, plan)) + END

    def whole(self, step: Subgoal, mark: str) -> Spelled:
        return Spelled(self._following(self.phrase(step) + mark), tuple(enumerate(step.args)), mark)

    def ways(self, action: str, index: int, fillers: Sequence[Sequence[str]]) -> list[Spelled]:
        """Every way to write one piece of an action, given what may fill each of its parameters."""
        piece = self.pieces[action][index]
        positions = list(dict.fromkeys(part for part in piece if isinstance(part, int)))
        choices = [fillers[position] for position in positions]
        if len(choices) > 1 and (count := math.prod(map(len, choices))) > MAX_SPELLINGS:
            raise InvalidInput(
                f"the text of {action} joins parameters without a space, in {count} ways; the language model "
                f"can search {MAX_SPELLINGS}. Put a space between them"
            )
        marks = (GO_ON, END) if index == len(self.pieces[action]) - 1 else ("",)
        bounds = (tuple(zip(positions, args, strict=True)) for args in itertools.product(*choices))
        texts = ((bound, self._fill(piece, dict(bound))) for bound in bounds)
        return [Spelled(self._following(text + mark), bound, mark) for bound, text in texts for mark in marks]

    def _fill(self, piece: Piece, args: Mapping[int, str]) -> str:
        return "".join(part if isinstance(part, str) else self._word(args[part]) for part in piece)

    def _word(self, arg: str) -> str:
        return clean(self._verbalizer.word(arg)) or "?"


def _pieces(action: Action) -> tuple[Piece, ...]:
    positions = action.slots
    slots = re.compile(f"({'|'.join(map(re.escape, positions)) or '(?!)'})")
    return tuple(
        tuple(positions.get(part, part) for part in slots.split(word) if part)
        for word in clean(action.text).split() or ["?"]
    )
