import subprocess
import sys
from pathlib import Path

import pandas
import pytest
from distributed import Client, LocalCluster

import xadrez_sorte as xs

EXAMPLE = Path(__file__).parents[2] / "examples" / "python" / "cluster.py"
# The last batch is a short one.
ARGUMENTS = ["1003", "--batch=100", "--white=1", "--black=2", "--seed=5"]


@pytest.fixture
def check_example(tmp_path):
    def check(*more):
        table = tmp_path / "table.csv"
        command = [sys.executable, EXAMPLE, *ARGUMENTS, f"--csv={table}", *more]
        printed = subprocess.check_output(command, encoding="utf-8", timeout=120)
        single = xs.simulate(1003, white=1, black=2, seed=5)
        assert table.read_text() == pandas.DataFrame(single.columns()).to_csv(index=False)
        assert printed == f"{single.summary()}\n"

    return check


def test_worker_processes_give_exactly_the_table_of_a_single_run(check_example):
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as it, Client(it) as client:
        check_example(f"--scheduler={it.scheduler_address}")
        tasks = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert len(tasks) == 2 and min(tasks.values()) > 0 and sum(tasks.values()) >= 11


def test_the_example_starts_its_own_workers(check_example):
    check_example()
