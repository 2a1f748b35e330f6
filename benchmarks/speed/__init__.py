"""`make bench`: every speed target, beside the peers, with one model, dtype and thread count."""
