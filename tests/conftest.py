import gc
import os

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("support", "oracle")
os.environ.pop("WORDLADDER_DICT", None)
gc.set_threshold(200_000)  # as in the program: graphs are many containers, and little garbage

common = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", derandomize=True, max_examples=100, **common)
settings.register_profile("thorough", max_examples=3000, **common)
settings.load_profile("quick")


def cost(item):
    is_slow = item.get_closest_marker("slow") is not None
    starts_processes = item.path.stem in ("test_process", "test_readme", "test_terminal")
    is_property = hasattr(getattr(item, "function", None), "hypothesis")
    return is_slow, starts_processes, is_property


def pytest_collection_modifyitems(items):
    """Run the cheap tests first, so that most slips are seen within seconds."""
    items.sort(key=cost)
