"""Stores for the key and value tensors of prompt prefixes, behind `base.PrefixCache`."""
