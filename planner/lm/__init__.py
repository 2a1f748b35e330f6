"""The language model: prompts, the grammar, search and scoring, on an engine."""
