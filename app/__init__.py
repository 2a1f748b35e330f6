"""The HTTP service and the `subgoal` command."""
