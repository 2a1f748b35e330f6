"""AI2-THOR driven directly, with oracle navigation: no weights and no training."""
