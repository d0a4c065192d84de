"""Turns a detector's names into the domain's categories."""

from embodied_dialog.core.domain import Domain


class ClassMapping:
    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self._by_name: dict[str, str] = {}
        # A category's first name outranks another's synonym.
        for names in (slice(1), slice(1, None)):
            for category, entry in domain.categories.items():
                for name in entry.names[names]:
                    self._by_name.setdefault(name.casefold(), category)
        self.prompts = [domain.categories[kind].names[0] for kind in domain.kinds_of("")]
        """A name for each category that objects can be recognised as."""

    def label(self, name: str) -> str | None:
        """The domain's label for a name. A "dining table" falls back to a table."""
        if self.domain.recognise(name):
            return name
        words = name.casefold().replace("_", " ").split()
        for start in range(len(words)):
            for form in (self._by_name.get(" ".join(words[start:])), "_".join(words[start:])):
                if form in self.domain.categories:
                    return form
        return None

    def category(self, name: str) -> str:
        """Empty for a name that fits nothing."""
        meaning = self.domain.recognise(self.label(name) or "")
        return meaning[0] if meaning else ""

    def narrowed(self, label: str, colour: str) -> str:
        """A button that is red is the red button, where the domain has one such kind."""
        meaning = self.domain.recognise(label)
        kinds = self.domain.kinds_of(meaning[0]) if meaning else []
        fitting = [kind for kind in kinds if self.domain.categories[kind].colour == colour]
        return fitting[0] if len(fitting) == 1 else label
