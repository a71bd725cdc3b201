"""`pytest conformance.yaml`. Every pytest run in the environment loads this module, so it imports nothing else."""

from pathlib import Path

import pytest


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "conformance: a case of conformance.yaml, on one target")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.File | None:
    if file_path.name != "conformance.yaml":
        return None
    from conformance.pytest_nodes import ConfigurationFile

    return ConfigurationFile.from_parent(parent, path=file_path)
