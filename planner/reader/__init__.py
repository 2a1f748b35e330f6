"""From an instruction to its readings. docs/reader.md describes the method."""
