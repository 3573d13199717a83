"""English texts that the page can have in another language."""

from collections.abc import Mapping


class Translatable(str):
    """A text in English that remembers the wording and the fields that it was made of."""

    wording: str
    fields: Mapping[str, object]

    def by(self, table: Mapping[str, str]) -> str:
        """The text in the table's wording. A field is translated only if it is marked so too."""
        fields = {
            name: it.by(table) if isinstance(it, Translatable) else it
            for name, it in self.fields.items()
        }
        return _filled(table.get(self.wording, self.wording), fields)


def tr(wording: str, /, **fields: object) -> Translatable:
    """Mark a text for the tables in `web/tables/`, and fill in its {placeholders}."""
    text = Translatable(_filled(wording, fields))
    text.wording, text.fields = wording, fields
    return text


def _filled(wording: str, fields: Mapping[str, object]) -> str:
    """A text with no fields may come from elsewhere, and hold any braces."""
    return wording.format_map(fields) if fields else wording
