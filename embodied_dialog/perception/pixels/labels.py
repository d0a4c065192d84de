"""Turns the classifier's probabilities into a label in the domain's terms."""

from collections.abc import Collection

import numpy as np

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.observations import Label
from embodied_dialog.core.traits import GESTURE, OF_A_PERSON, PERSON, TOP, WEARING, Trait
from embodied_dialog.perception.pixels.model import Guess, Labels

_SURE = 0.75
"""The chance from which a category is given, and not its wider one."""
_EXPECTED, _PLAIN = 10.0, 300
"""How much likelier a category is that the task names, in a mask of at least so many pixels.

Such a thing is known to be about. A speck would be taken for it too often.
"""
_HOLDS, _DOES_NOT_HOLD = 0.8, 0.15
"""Between these chances a state is left unjudged, for a closer look."""
_FAMILIAR = 0.6
"""The score from which a thing can be seen to have no flaw."""
_LIKELIEST = 0.6
"""The share of the chances that a posture, a gesture or a top's colour needs."""
_LARGEST_FAMILY = 12
"""A wider category with more kinds than this, such as `item`, says too little to be given."""


def lineage(domain: Domain, category: str) -> list[str]:
    """The category, then its wider ones. The last is its coarse class."""
    names = [category]
    while (kind := domain.categories[names[-1]].kind) and (
        len(domain.kinds_of(kind)) <= _LARGEST_FAMILY
    ):
        names.append(kind)
    return names


class LabelMapping:
    def __init__(self, domain: Domain, labels: Labels) -> None:
        self._states = [Trait.read(text) for text in labels.states]
        self._flaws = {name for name, state in domain.states.items() if state.flaw}
        meant = [(domain.recognise(name) or ("",))[0] for name in labels.classes] + [""]
        self._fine = sorted(set(meant) - {""})
        self._lineages = {name: lineage(domain, name) for name in self._fine}
        self._is = np.array([[name == own for own in meant] for name in self._fine], np.float32)
        self._under = {
            wider: np.array([domain.is_a(own, wider) for own in meant], np.float32)
            for names in self._lineages.values()
            for wider in names[1:]
        }

    def label(self, guess: Guess, wanted: Collection[str] = ()) -> Label | None:
        """None when the domain has a name for nothing that the network knows."""
        if not self._fine:
            return None
        chances = self._is @ guess.classes
        if wanted and len(guess.pixels) >= _PLAIN:
            odds = np.where(np.isin(self._fine, list(wanted)), _EXPECTED, 1)
            chances = chances * odds / (1 + chances @ (odds - 1))
        name, chance = self._fine[int(chances.argmax())], float(chances.max())
        for wider in self._lineages[name][1:]:
            if (
                chance < _SURE
                and (pooled := float(self._under[wider] @ guess.classes)) > 1.1 * chance
            ):
                name, chance = wider, pooled
        score = min(chance * guess.overlap, 1.0)
        states = list(zip(self._states, guess.states.tolist(), strict=True))
        if name == PERSON:
            return _person(states, score)
        states = [(state, p) for state, p in states if state.predicate not in OF_A_PERSON]
        doubted = {state.predicate for state, p in states if _DOES_NOT_HOLD < p < _HOLDS}
        if score < _FAMILIAR:  # A flaw may be the reason why it looks odd.
            doubted |= {s.predicate for s, p in states if s.predicate in self._flaws and p < _HOLDS}
        judged = [state.predicate for state, _ in states if state.predicate not in doubted]
        traits = tuple(state for state, p in states if p >= _HOLDS and state.predicate in judged)
        return Label(name, traits, score, tuple(dict.fromkeys(judged)))


def _person(states: list[tuple[Trait, float]], score: float) -> Label:
    """A person's label, with one posture, one top and at most one gesture."""
    traits, judged = [], []
    for predicate in OF_A_PERSON:
        chances = {state.value: p for state, p in states if state.predicate == predicate}
        if predicate == GESTURE:
            chances[""] = max(1 - sum(chances.values()), 0.0)
        value = max(chances, key=chances.__getitem__, default="")
        if chances and chances[value] > _LIKELIEST * sum(chances.values()):
            judged.append(predicate)
            value = f"{value} {TOP}" if predicate == WEARING else value
            traits += [Trait(predicate, value)] * bool(value)
    return Label(PERSON, tuple(traits), score, tuple(judged))
