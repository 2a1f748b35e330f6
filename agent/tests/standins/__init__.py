"""Strict stand-ins for what cannot run in a test: the service, Unity and HLSM."""
