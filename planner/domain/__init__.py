"""A robot's world: its description, the files that hold it, its simulator and its wording."""
