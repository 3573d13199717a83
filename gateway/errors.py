"""The base of everything that Hearth raises on purpose."""


class HearthError(Exception):
    """A failure whose message is fit to show to the user as it is."""
