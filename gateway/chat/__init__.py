"""A prompted function-calling model, in place of the tuned one or behind it."""
