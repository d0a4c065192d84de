"""The classes and states that the networks learn, and how often each class should be shown."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from embodied_dialog.core.domain import PORTABLE, Domain
from embodied_dialog.core.observations import Label
from embodied_dialog.core.traits import FILLED, OF_A_PERSON, PERSON, Trait

_UNKNOWN_WEIGHT = 4.0
"""All that the domain has no name for gets the share of this many categories."""
_PERSON_WEIGHT = 6.0
"""People come in far more shapes than any kind of thing."""


@dataclass(frozen=True)
class TrainingClasses:
    domain: Domain
    classes: dict[str, int]
    """The simulator's names, so that any domain can give them its own meanings."""
    states: tuple[Trait, ...]
    rarity: dict[str, float]
    """Of each class: the weight that evens out the categories' shares part of the way."""

    @classmethod
    def of(cls, domain: Domain, labels: Iterable[Label]) -> "TrainingClasses":
        counts, of_people = Counter[str](), set[Trait]()
        for label in labels:
            counts[label.name] += 1
            of_people.update(trait for trait in label.traits if trait.predicate in OF_A_PERSON)
        categories = {name: (domain.recognise(name) or ("",))[0] for name in counts}
        totals: Counter[str] = Counter()
        for name, count in counts.items():
            totals[categories[name]] += count
        totals[""] = 1 + int(totals[""] / _UNKNOWN_WEIGHT)
        states = [Trait(name) for name in domain.visible_states]
        states += [Trait(FILLED, substance) for substance in domain.substances]
        states += sorted(of_people, key=str)
        return cls(
            domain,
            {name: index for index, name in enumerate(sorted(counts))},
            tuple(states),
            {
                name: totals[category] ** -0.6 * (_PERSON_WEIGHT if category == PERSON else 1)
                for name, category in categories.items()
            },
        )

    def state_targets(self, label: Label) -> list[float]:
        """One, zero, or minus one where the frame's file does not say."""
        if label.judged == ():
            return [-1.0] * len(self.states)
        meaning = self.domain.recognise(label.name)
        traits = label.traits + (meaning[1] if meaning else ())
        person = any(trait.predicate in OF_A_PERSON for trait in traits)
        return [
            float(state in traits) if person or state.predicate not in OF_A_PERSON else -1.0
            for state in self.states
        ]

    def is_portable(self, name: str) -> bool:
        meaning = self.domain.recognise(name)
        return meaning is not None and self.domain.is_a(meaning[0], PORTABLE)

    @property
    def mirrored(self) -> list[int]:
        """For each state, the one that it looks like in a mirror."""
        texts = [str(state) for state in self.states]
        other = {"left": "right", "right": "left"}
        images = (" ".join(other.get(word, word) for word in text.split()) for text in texts)
        return [texts.index(image) if image in texts else n for n, image in enumerate(images)]
