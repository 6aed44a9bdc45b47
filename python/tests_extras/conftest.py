import os

import pytest


@pytest.fixture(scope="session", autouse=True)
def private_jupyter(tmp_path_factory):
    """Keeps Jupyter away from the settings, kernels and history of whoever runs the tests."""
    home = tmp_path_factory.mktemp("jupyter")
    with pytest.MonkeyPatch.context() as patch:
        for name in "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR":
            patch.setenv(name, os.fspath(home / name))
        yield
