"""Gives each kind of thing that the T5 planner names the user's own description of it."""

from collections.abc import Sequence
from dataclasses import replace

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.tasks import Quantifier, Reference, Relation, RelationKind


class ReferenceTable:
    def __init__(self, domain: Domain, described: Sequence[Reference]) -> None:
        """A model handles one object in a step, so "two mugs" becomes "a mug", to be repeated."""
        self._domain, self._said = domain, len(described)
        self.references = [
            replace(said, quantifier=Quantifier.ANY, count=1) if said.quantifier.is_plural else said
            for said in described
        ]
        relations = (relation for said in described for relation in said.relations)
        landmarks = {r.other for r in relations if r.kind is not RelationKind.OTHER}
        self._unused = [at for at, said in enumerate(described) if said.category]
        self._unused.sort(key=landmarks.__contains__)
        self._latest: dict[str, int] = {}

    def index(self, category: str) -> int:
        """Of the object of that kind which the plan is dealing with."""
        if category not in self._latest and not self._claim(category):
            self._add(Reference(category, quantifier=Quantifier.ANY))
        return self._latest[category]

    def take_another(self, category: str) -> None:
        last = self.references[at := self._latest[category]]
        if not self._claim(category):
            relations = (*last.relations, Relation(RelationKind.OTHER, at))
            self._add(replace(last, quantifier=Quantifier.ANY, relations=relations), category)

    def be_particular(self, index: int | None) -> None:
        """Unless the user said that any will do, the planner asks which of several is meant."""
        if index is not None and index >= self._said:
            self.references[index] = replace(self.references[index], quantifier=Quantifier.THE)

    def _add(self, reference: Reference, category: str = "") -> None:
        self._latest[category or reference.category] = len(self.references)
        self.references.append(reference)

    def _claim(self, category: str) -> bool:
        for at in self._unused:
            said = self.references[at]
            if self._domain.is_a(category, said.category):
                self.references[at] = replace(said, category=category)
            elif not self._domain.is_a(said.category, category):
                continue
            self._unused.remove(at)
            self._latest[category] = at
            return True
        return False
