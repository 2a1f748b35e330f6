"""ALFRED through HLSM's perception and low-level skills, as in the paper."""
