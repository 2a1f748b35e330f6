"""Text to tokens, with users' text always kept as text."""

from collections.abc import Sequence
from typing import Any

import tokenizers

from planner.errors import InvalidInput

Tokens = tuple[int, ...]

_ANCHOR = "a ="


class Tokenizer:
    def __init__(self, pretrained: Any) -> None:
        """`pretrained` is a transformers tokenizer."""
        self._backend = tokenizers.Tokenizer.from_str(pretrained.backend_tokenizer.to_str())
        self._backend.encode_special_tokens = True  # "<|endoftext|>" in an instruction is only characters
        self._backend.no_truncation()
        self._backend.no_padding()
        first = pretrained("a")["input_ids"][0]
        self._start: Tokens = (first,) if first == pretrained.bos_token_id else ()

    def encode(self, text: str) -> Tokens:
        return tuple(self._backend.encode(text, add_special_tokens=False).ids)

    def begin(self, text: str) -> Tokens:
        """As the start of a sequence."""
        return self._start + self.encode(text)

    def following(self, texts: Sequence[str]) -> list[Tokens]:
        """The tokens of each text in mid-line, after a space.

        Encoded alone, SentencePiece would give a text a stray leading token.
        """
        anchor = self.encode(_ANCHOR)
        encoded = [self.encode(f"{_ANCHOR} {text}") for text in texts]
        if any(tokens[: len(anchor)] != anchor for tokens in encoded):
            raise InvalidInput("this model's tokenizer merges tokens across spaces, which is not supported")
        return [tokens[len(anchor) :] for tokens in encoded]
