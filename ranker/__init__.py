"""State and plans -> order. Never calls the language model."""
