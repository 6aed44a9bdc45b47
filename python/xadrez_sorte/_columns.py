"""A table as a dict of lists, which also knows the type of each."""

import importlib
from typing import Any

# A column of a given name has the same type in every table.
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

    No type can be inferred from a list that is empty or all None, so such a table could not be
    concatenated with others. `schema` and `to_arrow` give the right types whatever the values.
    """

    @property
    def schema(self) -> dict[str, type | None]:
        """`int`, `float` or `str` for each column: `polars.DataFrame(table, schema=table.schema)`.

        A column that you added has None, so its type is inferred from its values.

        >>> simulate(0).columns().schema["winner"]
        <class 'str'>
        """
        return {name: _TYPES.get(name) for name in self}

    def to_arrow(self) -> Any:
        """A `pyarrow.Table`, which DuckDB, Polars and Parquet take. It needs pyarrow."""
        pyarrow = importlib.import_module("pyarrow")
        kinds: dict[type | None, str] = {int: "int64", float: "float64", str: "string"}
        schema = self.schema.items()
        return pyarrow.table(
            {name: pyarrow.array(self[name], kinds.get(it)) for name, it in schema}
        )
