"""Text that `print` can write, whatever the encoding of standard output."""

import sys


def printable(text: str) -> str:
    """`text`, with an escape such as `\\u2659` for each character that the output lacks.

    On Windows a pipe or a file is usually cp1252, which has accents but no chess figurines.
    """
    encoding = getattr(sys.stdout, "encoding", None)
    try:
        return text.encode(encoding or "utf-8", "backslashreplace").decode(encoding or "utf-8")
    except (LookupError, TypeError):  # A stand-in for the output may name no real encoding.
        return text
