"""Generates labelled sentences from the files in ../text, whose README gives their format."""
