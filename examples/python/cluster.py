"""Spreads a simulation over a Dask cluster. The table is exactly that of a single run.

pip install '.[dask]'
python examples/python/cluster.py 100000                      worker processes on this machine
python examples/python/cluster.py 100000 --scheduler ADDRESS  a cluster that is running
"""

from __future__ import annotations

import argparse
import csv
from contextlib import ExitStack
from dataclasses import astuple
from typing import Any

from distributed import Client, LocalCluster

import xadrez_sorte as xs


def simulate_on(client: Client, games: int, *, seed: int, batch: int, **settings: Any) -> xs.Runs:
    """Game number i depends only on the seed and on i, so any worker can play any batch."""
    futures = [
        client.submit(
            xs.simulate,
            min(batch, games - first_game),
            first_game=first_game,
            seed=seed,
            # Dask already runs a task on each core.
            threads=1,
            progress=False,
            **settings,
        )
        for first_game in range(0, games, batch)
    ]
    return xs.Runs.join(client.gather(futures))


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description="Spreads a simulation over a Dask cluster.")
    parser.add_argument("games", type=positive)
    parser.add_argument("--white", type=int, choices=range(6), default=0, help="White's level")
    parser.add_argument("--black", type=int, choices=range(6), default=0, help="Black's level")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--batch", type=positive, default=2000, help="games in a task")
    parser.add_argument("--scheduler", help="the address of a Dask scheduler")
    parser.add_argument("--csv", help="a file for the table")
    args = parser.parse_args()

    with ExitStack() as stack:
        cluster = args.scheduler or stack.enter_context(
            LocalCluster(host="127.0.0.1", threads_per_worker=1, dashboard_address="127.0.0.1:0")
        )
        client = stack.enter_context(Client(cluster))
        runs = simulate_on(
            client, args.games, seed=args.seed, batch=args.batch, white=args.white, black=args.black
        )
    print(runs.summary())
    if args.csv:
        with open(args.csv, "w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([list(runs.columns()), *map(astuple, runs)])


if __name__ == "__main__":
    main()
