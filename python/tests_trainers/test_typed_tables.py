"""Parts of a table stack in Polars and DuckDB, even those with a column of only None."""

import duckdb
import polars
import pyarrow.parquet
import pytest

import xadrez_sorte as xs

THROWN, PLAYED = (xs.Game.from_record(it) for it in ("5+6", "5+6 e1e4 2+3 e8e7 2+6 e4e6 3 e7d6"))
RUNS = [xs.simulate(0), xs.simulate(2, seed=1, max_actions=0), xs.simulate(2, seed=1)]
PARTS = {
    "runs": [it.columns() for it in RUNS],
    "steps": [it.steps() for it in RUNS],
    "history": [it.history.columns() for it in (THROWN, PLAYED)],
    "review": [xs.review(it).columns() for it in (THROWN, PLAYED)],
}


@pytest.mark.parametrize("name", PARTS)
def test_parts_stack(name, tmp_path):
    parts = PARTS[name]
    whole = {column: [it for part in parts for it in part[column]] for column in parts[0]}
    for frame in (
        lambda it: polars.DataFrame(it, it.schema),
        lambda it: polars.DataFrame(it.to_arrow()),
    ):
        assert polars.concat(map(frame, parts)).to_dict(as_series=False) == whole
    for number, part in enumerate(parts):
        pyarrow.parquet.write_table(part.to_arrow(), tmp_path / f"{number}.parquet")
    assert duckdb.read_parquet(str(tmp_path / "*.parquet")).fetchall() == [*zip(*whole.values())]


def test_a_column_of_ones_own_takes_the_type_of_its_values():
    table = xs.review(THROWN).columns()
    table["class"] = ["B"]
    for frame in polars.DataFrame(table, table.schema), polars.DataFrame(table.to_arrow()):
        assert (frame["class"].dtype, frame["loss"].dtype) == (polars.String, polars.Float64)
