"""What things and classes are called in plan text, and which of them a name can mean."""

import re
import unicodedata
from functools import cached_property
from urllib.parse import quote, unquote

from planner.domain.schema import PLACEHOLDER, fold
from planner.domain.world import World
from planner.errors import InvalidInput, unknown

MAX_WORDS = 3  # of a thing's own, in its wording


def one_line(text: str) -> str:
    """Without line breaks and control characters, and without what no tokenizer can encode."""
    if not text.isprintable():
        kinds = zip(text, map(unicodedata.category, text), strict=True)
        text = "".join("" if kind == "Cf" else " " if kind in ("Cc", "Cs") else char for char, kind in kinds)
    return " ".join(text.split())


def exact(arg: str) -> str:
    """`{id}`: the form that can mean nothing else, for when wording could."""
    return "{" + quote(arg, safe="", errors="surrogatepass") + "}"


class Names:
    def __init__(self, world: World) -> None:
        self._world = world
        self._words: dict[str, str] = {}

    def word(self, arg: str) -> str:
        if arg not in self._words:
            word = self._plain(arg)
            clear = not self._world.knows(arg) or self.meanings(self.key(word)) == [self._world.resolve(arg)]
            self._words[arg] = word if clear else exact(arg)
        return self._words[arg]

    def key(self, text: str) -> str:
        """`text` folded, but for the exact forms in it."""
        if "{" not in text:
            return fold(text)
        parts = enumerate(PLACEHOLDER.split(text))
        return "".join(f"{{{part}}}" if i % 2 and self._exact(part) else fold(part) for i, part in parts)

    def meanings(self, key: str) -> list[str]:
        """What a key can name. Wording comes before ids, and a class before the things that read like it."""
        if key.startswith("{"):
            name = self._exact(key[1:-1]) if key.endswith("}") else None
            return [self._world.resolve(name)] if name else []
        kind = self._world.domain.object_names.get(key)
        if kind and fold(self._world.domain.objects[kind].text) == key:
            return [self._world.resolve(kind)]
        table, lengths = self._ends
        near = [name for n in lengths if n <= len(key) for name in table.get(key[-n:], ())]
        worded = [name for name in near if fold(self._plain(name)) == key]
        found = worded or table.get(key) or ([self._world.resolve(kind)] if kind else [])
        return list(dict.fromkeys(found))

    def named(self, name: str) -> str:
        """The thing or class that an argument names: by id, by wording, or as a class in any spelling."""
        world = self._world
        if world.knows(name):
            return world.resolve(name)
        found = self.meanings(self.key(name))
        if found[1:]:
            raise InvalidInput(f"{name[:80]!r} could be {found[0]!r} or {found[1]!r}; give the id as it is")
        if not found:
            what = "thing or object" if world.things else "object"
            raise unknown(what, name, [*world.things, *world.domain.objects])
        return found[0]

    def _exact(self, quoted: str) -> str | None:
        try:
            name = unquote(quoted, errors="surrogatepass")
        except UnicodeError:
            return None
        return name if self._world.knows(name) else None

    def _plain(self, arg: str) -> str:
        """A thing ends in its id, which stays the same while other things come and go: "teal mug 1"."""
        domain, thing = self._world.domain, self._world.things.get(arg)
        if arg in domain.objects:
            return domain.objects[arg].text
        if arg in domain.texts and self._world.kind(arg) == domain.kinds[arg]:
            return domain.texts[arg]
        said = [*thing.words[:MAX_WORDS], domain.objects[thing.kind].text] if thing else []
        key = fold(arg)
        return one_line(" ".join([*(word for word in said if fold(word) not in key), re.sub("_", " ", arg)]))

    @cached_property
    def _ends(self) -> tuple[dict[str, list[str]], list[int]]:
        """Things by what their wording ends in, so that only those that are spoken of are ever worded."""
        texts = self._world.domain.texts
        table: dict[str, list[str]] = {}
        for name in self._world.things:
            table.setdefault(fold(name), []).append(name)
            if name in texts:
                table.setdefault(fold(texts[name]), []).append(name)
        table.pop("", None)
        return table, sorted(set(map(len, table)))
