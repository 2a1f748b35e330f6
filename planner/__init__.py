"""Instruction -> ranked plans. Knows no HTTP."""
