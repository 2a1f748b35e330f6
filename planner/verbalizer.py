"""The paper's invertible mapping between plans and text, and the other forms in which input arrives."""

import re
from collections.abc import Mapping, Sequence

from planner.domain import SLOT, Domain, fold
from planner.errors import InvalidInput, unknown
from planner.types import MAX_PLAN_LENGTH, Plan, State, Subgoal


class Verbalizer:
    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self._parsed = {fold(self.phrase(subgoal)): subgoal for subgoal in domain.pairs}
        self._known: dict[tuple[str, str | None], Subgoal] = {pair: pair for pair in domain.pairs}

    def phrase(self, subgoal: Subgoal) -> str:
        text = self.domain.actions[subgoal.action].text
        return text.replace(SLOT, self.domain.objects[subgoal.object].text) if subgoal.object else text

    def text(self, plan: Plan) -> str:
        return ", ".join(map(self.phrase, plan)) + "."

    def plan(self, value: object) -> Plan:
        """From text, a list of subgoals, or a plan as a reply gave it."""
        if isinstance(value, dict):
            value = value.get("subgoals", value.get("text"))
        if isinstance(value, str):
            body = value.strip().removesuffix(".")
            value = re.split("[,;]", body) if body else []
        if not isinstance(value, list | tuple):
            raise InvalidInput("a plan is text, a list of subgoals, or an object with `subgoals`")
        if not 1 <= len(value) <= MAX_PLAN_LENGTH:
            raise InvalidInput(f"a plan has 1 to {MAX_PLAN_LENGTH} subgoals, not {len(value)}")
        return tuple(map(self.subgoal, value))

    def subgoal(self, value: object) -> Subgoal:
        """From its phrase, {"action", "object"}, or an [action, object] pair."""
        if isinstance(value, dict):
            fields = {str(key).lower(): item for key, item in value.items()}
            value = (fields.get("action"), fields.get("object"))
        match value:
            case str():
                return self._parsed.get(fold(value)) or self._parse_loosely(value)
            case [str() as action, str() | None as name]:
                return self._known.get((action, name)) or self._resolve(action, name)
        raise InvalidInput('a subgoal is {"action": name, "object": name or null}')

    def state(
        self, objects: Mapping[str, float] | Sequence[str], holding: str | None, complete: bool
    ) -> tuple[State, list[str]]:
        """The state in the domain's class names, with what is held; and the names that were ignored."""
        given = dict(objects) if isinstance(objects, Mapping) else dict.fromkeys(objects, 1.0)
        beliefs: dict[str, float] = {}
        ignored = []
        for name, belief in (given | ({holding: 1.0} if holding else {})).items():
            if found := self.domain.find_object(name):
                beliefs[found] = max(belief, beliefs.get(found, 0.0))
            else:
                ignored.append(name)
        return State(beliefs, complete), ignored

    def _resolve(self, action_name: str, name: str | None) -> Subgoal:
        action = self.domain.action_named(action_name)
        if bool(name) != (SLOT in action.text):
            raise InvalidInput(f"{action.name} takes {'no' if name else 'an'} object")
        return self._known[action.name, self.domain.object_named(name) if name else None]

    def _parse_loosely(self, phrase: str) -> Subgoal:
        """Admits an object's other names, and otherwise finds which part is wrong."""
        words = " ".join(phrase.lower().split())
        if not words:
            raise InvalidInput("a subgoal is empty")
        actions = sorted(self.domain.actions.values(), key=lambda action: -len(action.text))
        for action in actions:
            before, slot, after = action.text.partition(SLOT)
            if slot and words.startswith(before) and words.endswith(after):
                return self._resolve(action.name, words.removeprefix(before).removesuffix(after))
        raise unknown("subgoal", words, map(self.phrase, self.domain.subgoals))
