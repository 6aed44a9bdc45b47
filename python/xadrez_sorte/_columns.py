"""A table as a dict of lists, which also knows the type of each."""

from __future__ import annotations

import importlib
from typing import Any

# A name has the same type in every table.
_INTEGERS = {"game", "step", "turn", "roll_sum", "actions", "passes", "captures", "placements"}
_FLOATS = {"luck", "loss", "white_score"}
_TEXT = {"first", "winner", "reason", "color", "roll", "action", "best", "piece", "captured"}
_TYPES = {
    **dict.fromkeys(_INTEGERS, int),
    **dict.fromkeys(_FLOATS, float),
    **dict.fromkeys({*_TEXT, "fen_before"}, str),
}


class Columns(dict[str, list[Any]]):
    """A dict with a list of plain values for each column.

    A list that is empty or all None does not show its type, so such a part of a table would not
    stack with the others. `schema` and `to_arrow` have the types whatever the values.
    """

    @property
    def schema(self) -> dict[str, type]:
        """`int`, `float` or `str` for each column: `polars.DataFrame(table, schema=table.schema)`.

        >>> simulate(0).columns().schema["winner"]
        <class 'str'>
        """
        if unknown := [name for name in self if name not in _TYPES]:
            raise ValueError(
                f"the column {unknown[0]!r} is none of the library's, so it has no type"
            )
        return {name: _TYPES[name] for name in self}

    def to_arrow(self) -> Any:
        """A `pyarrow.Table`, which DuckDB, Polars and Parquet take. It needs pyarrow."""
        pyarrow = importlib.import_module("pyarrow")
        names: dict[type, str] = {int: "int64", float: "float64", str: "string"}
        fields = [(name, names[kind]) for name, kind in self.schema.items()]
        return pyarrow.table(self, schema=pyarrow.schema(fields))
