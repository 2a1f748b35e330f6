"""A small model fitted on the pool, which steers the search and drafts for it."""
