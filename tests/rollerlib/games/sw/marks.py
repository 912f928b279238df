"""Parameters that claim one of SW's rules."""

import pytest


def for_rule(rule, *values):
    """A set of parameters that is named for the rule that it checks, and marked with it."""
    return pytest.param(*values, marks=pytest.mark.rules(f"sw.{rule}"), id=rule)
