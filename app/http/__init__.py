"""The HTTP shell: routes, limits, queues and metrics."""
