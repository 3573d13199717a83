"""What Hearth keeps across restarts."""
