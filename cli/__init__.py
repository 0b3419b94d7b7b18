"""The `roadgames` command."""
