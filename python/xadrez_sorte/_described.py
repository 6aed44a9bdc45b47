"""Values that carry the core's sentences about them."""

from . import _native


class Described:
    # The native module puts an object here that renders on request. A pickle has it as a dict.
    _sentences: dict[str, str] | None = None

    def describe(self, language: str | None = None) -> str:
        """This value in words: in English, or in the language given."""
        sentence = (self._sentences or {}).get(_native.language_code(language))
        return super().__str__() if sentence is None else sentence
