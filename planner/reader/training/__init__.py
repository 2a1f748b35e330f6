"""Trains the reader: the shipped one from generated text, and a user's from a pool of examples."""
