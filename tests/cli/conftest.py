import os

import pytest


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """The tests leave the user's cache alone, and use the system's own runtimes."""
    # All the files share it, so that harnesses and precompiled headers are built once.
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.getbasetemp().parent / "cache")
    os.environ["PATH"] = "/usr/bin:" + os.environ["PATH"]
