"""Fixtures for Outline's tests."""

import pytest

from tests.support.campaign import Phone


@pytest.fixture
def random_ids(monkeypatch):
    """Ids as the page makes them: in no order, and never handed out twice."""
    monkeypatch.setattr(Phone, "counts_ids", False)
