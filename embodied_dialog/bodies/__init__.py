"""The bodies that the agent can drive. Each turns steps into commands of its own."""
