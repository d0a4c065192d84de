"""Decides an object's category by a weighted vote over the detector's labels."""

import math
from dataclasses import dataclass, field

from embodied_dialog.core.domain import Domain

_FADE = 0.9
"""What a vote leaves of those that it contradicts, so that a long history can be outvoted."""
_SPENT = 0.01
_NEARER = 0.75
"""The share of a fine label's distance from within which a wider label speaks against it."""
_CERTAIN = 100.0


class CategoryHierarchy:
    """Compares categories by the domain's tree of wider and narrower kinds."""

    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        labelled = frozenset(domain.kinds_of(""))
        self._families = {name: domain.tags(name) & labelled for name in domain.categories}

    def narrows(self, fine: str, wide: str) -> bool:
        """Every category narrows itself."""
        return fine == wide or wide in self._domain.tags(fine)

    def agree(self, one: str, other: str) -> bool:
        """Whether both can be true of one object."""
        return self.narrows(one, other) or self.narrows(other, one)

    def alike(self, one: str, other: str) -> bool:
        """Whether they agree, or a detector could give both the same name: two kinds of desk."""
        shared = self._families.get(one, frozenset()).intersection(self._families.get(other, ()))
        return bool(shared) or self.agree(one, other)


@dataclass
class Votes:
    weights: dict[str, float] = field(default_factory=dict)
    nearest: dict[str, float] = field(default_factory=dict)
    """The least distance from which each category was given."""

    @classmethod
    def certain(cls, category: str) -> "Votes":
        return cls({category: _CERTAIN}, {category: 0.0})

    def cast(
        self, hierarchy: CategoryHierarchy, category: str, weight: float, distance: float
    ) -> None:
        for other in [name for name in self.weights if not hierarchy.agree(name, category)]:
            self.weights[other] *= _FADE
            if self.weights[other] < _SPENT:
                del self.weights[other], self.nearest[other]
        self.weights[category] = min(self.weights.get(category, 0.0) + weight, _CERTAIN)
        self.nearest[category] = min(self.nearest.get(category, math.inf), distance)

    def winner(self, hierarchy: CategoryHierarchy) -> tuple[str, float]:
        """The best category and its share. A vote for a wider one counts for each of its kinds."""
        if len(self.weights) == 1:
            return next(iter(self.weights)), 1.0
        backing = {
            name: sum(
                weight for wide, weight in self.weights.items() if hierarchy.narrows(name, wide)
            )
            for name in self.weights
            if not self._overruled(hierarchy, name)
        }
        best = max(backing, key=backing.__getitem__)
        return best, backing[best] / (sum(self.weights.values()) or 1.0)

    def _overruled(self, hierarchy: CategoryHierarchy, fine: str) -> bool:
        """Whether closer views have mostly given a wider label in place of this narrow one."""
        return any(
            hierarchy.narrows(fine, wide)
            and weight > 2 * self.weights[fine]
            and self.nearest[wide] < _NEARER * self.nearest[fine]
            for wide, weight in self.weights.items()
        )
