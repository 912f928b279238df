"""The marker that `test_rule_coverage.py` counts."""

import pytest


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "rules(*ids): the inventory's rules that a test exercises")
