"""SVG that shows itself."""


class Svg(str):
    """The text of a picture. A notebook draws it."""

    def _repr_svg_(self) -> str:
        return str(self)

    def __reduce__(self) -> "tuple[object, ...]":
        return str, (str(self),)
