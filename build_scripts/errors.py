"""The failure that a build reports to its user."""


class BuildError(Exception):
    """The site cannot be built. The message is in Portuguese and is shown with no traceback."""
