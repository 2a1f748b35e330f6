"""Environments: each one carries out subgoals, reports what was seen, and judges the goal."""
