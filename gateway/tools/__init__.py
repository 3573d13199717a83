"""The registry: one pydantic model and one handler for each thing that Hearth can do."""
