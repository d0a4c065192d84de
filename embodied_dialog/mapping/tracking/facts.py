"""An object's facts, fused from sightings, the user's statements and the effects of actions."""

from collections.abc import Collection
from dataclasses import dataclass, field

from embodied_dialog.core.beliefs import NAMED, Fact, Source
from embodied_dialog.core.traits import SINGLE_VALUED, Trait

CONFIDENCE = {Source.SEEN: 1.0, Source.EFFECT: 0.95, Source.TOLD: 0.8, Source.ASSUMED: 0.5}
UPSET = 0.8
"""The share of a fact's confidence that it takes to overturn it."""
CLEAR = UPSET * CONFIDENCE[Source.EFFECT]
"""The clarity from which one sighting outweighs anything."""


@dataclass
class Claim:
    """A statement of the user's, kept until a sighting confirms it or an action outdates it."""

    said: Trait
    seen: Trait | None = None
    """What sight says instead."""
    stamp: int = 0
    """Of that contradiction."""
    insisted: bool = False


@dataclass
class Facts:
    held: dict[str, dict[str, Fact]] = field(default_factory=dict)
    """By predicate and value."""
    certainty: dict[str, float] = field(default_factory=dict)
    """Of how each predicate stands, also where nothing holds."""
    dissent: dict[str, float] = field(default_factory=dict)
    """The weight of the sightings in a row that said otherwise."""
    claims: dict[str, Claim] = field(default_factory=dict)

    def all(self) -> tuple[Fact, ...]:
        return tuple(fact for values in self.held.values() for fact in values.values())

    def first(self, predicate: str) -> Fact | None:
        return next(iter(self.held.get(predicate, {}).values()), None)

    def value(self, predicate: str) -> str:
        return next(iter(self.held.get(predicate, ())), "")

    def record(self, trait: Trait, source: Source, stamp: int, confidence: float = 0.0) -> None:
        """Without a `confidence`, it has the usual one for its source."""
        predicate, confidence = trait.predicate, confidence or CONFIDENCE[source]
        values = self.held.pop(predicate, {})
        if predicate in (*SINGLE_VALUED, NAMED) if trait.holds else not trait.value:
            values.clear()
        if trait.holds:
            values[trait.value] = Fact(predicate, trait.value, source, stamp, confidence)
        else:
            values.pop(trait.value, None)
        if values:
            self.held[predicate] = values
        self.certainty[predicate] = confidence
        self.dissent.pop(predicate, None)

    def clear(self, predicate: str) -> None:
        for table in (self.held, self.certainty, self.dissent, self.claims):
            table.pop(predicate, None)

    def put_in_doubt(self, predicate: str, since: int) -> bool:
        """Drops the certainty of a fact seen since then. False if there is no such fact."""
        fact = self.first(predicate)
        fresh = fact is not None and fact.source is Source.SEEN and fact.stamp >= since
        return fresh and self.certainty.pop(predicate, None) is not None

    def see(self, predicate: str, values: Collection[str], clarity: float, stamp: int) -> bool:
        """Weighs a sighting of `values`, which are all that show. True if the facts now agree."""
        certainty = self.certainty.get(predicate, 0.0)
        needed, claim = UPSET * certainty, self.claims.get(predicate)
        if self.held.get(predicate, {}).keys() == set(values):
            self.dissent.pop(predicate, None)
            if clarity < needed:
                return True
            certainty = max(certainty, clarity)
        elif claim and claim.insisted:
            return False
        else:
            # Glimpses count for less than their sum, because they tend to err alike.
            weight = clarity if clarity >= needed else clarity**2 / needed
            self.dissent[predicate] = self.dissent.get(predicate, 0.0) + weight
            if self.dissent[predicate] < needed:
                return False
            certainty = min(self.dissent.pop(predicate), 1.0)
        self.certainty[predicate] = certainty
        self.held[predicate] = {
            v: Fact(predicate, v, Source.SEEN, stamp, certainty) for v in values
        }
        if not values:
            del self.held[predicate]
        if claim:
            self.check(claim, self.contrary(claim.said), stamp)
        return True

    def contrary(self, said: Trait) -> Trait | None:
        """What is held instead of `said`, if that is not so."""
        values = self.held.get(said.predicate, {})
        if (said.value in values if said.value else bool(values)) == said.holds:
            return None
        if said.holds and not values:
            return Trait(said.predicate, said.value, holds=False)
        return Trait(said.predicate, said.value if said.value in values else next(iter(values)))

    def check(self, claim: Claim, seen: Trait | None, stamp: int) -> None:
        """Records the sighting that contradicts a claim. With none, the claim is confirmed."""
        if seen is None:
            del self.claims[claim.said.predicate]
        elif seen != claim.seen and not claim.insisted:
            claim.seen, claim.stamp = seen, stamp

    def absorb(self, newer: "Facts") -> None:
        """Takes in what was learnt of the same object under another id."""
        for predicate, certainty in newer.certainty.items():
            if certainty >= UPSET * self.certainty.get(predicate, 0.0):
                self.certainty[predicate] = certainty
                self.held.pop(predicate, None)
                if predicate in newer.held:
                    self.held[predicate] = newer.held[predicate]
        self.claims |= newer.claims
