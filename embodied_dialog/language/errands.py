"""Reads a whole task from an utterance or a conversation, however it is put."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from embodied_dialog.core.bodies import PLACE
from embodied_dialog.core.domain import SURFACE
from embodied_dialog.core.domain_files import Errand
from embodied_dialog.core.readings import Act
from embodied_dialog.core.tasks import Condition, Goal, Quantifier, Reference, RelationKind
from embodied_dialog.core.traits import IN, Trait
from embodied_dialog.language.coverage import covers
from embodied_dialog.language.discourse import compact
from embodied_dialog.language.errand_choice import Choice, ErrandChooser
from embodied_dialog.language.evidence import Turns, Witness
from embodied_dialog.language.grounds import Grounds
from embodied_dialog.language.kinds import Kinds
from embodied_dialog.language.lexicon import Lexicon
from embodied_dialog.language.model import Model, Prediction
from embodied_dialog.language.paraphrases import paraphrase
from embodied_dialog.language.parses import Alternative, Parse
from embodied_dialog.language.phrase_model import ROLES

TRUST_IN_A_GUESSED_ERRAND = 0.45
"""Low enough for the dialog to ask first."""
_LEAST_CHANCE = 0.01
"""Of a runner-up, against the first."""
_MOST_SECOND_GUESSES = 16


class ErrandReader:
    def __init__(self, lexicon: Lexicon, kinds: Kinds, model: Model) -> None:
        self._lexicon, self._kinds, self._domain = lexicon, kinds, kinds.domain
        self._witness = Witness(kinds.domain, lexicon)
        self._chooser = ErrandChooser(kinds, model.phrases)
        self._no_errand = model.phrases.labels["errand"].index("")

    def read(
        self, literal: Parse, prediction: Prediction, turns: Turns, replies: Turns = ()
    ) -> Parse | None:
        """`literal` is the grammar's reading. It lends its descriptions, and may not be lost."""
        chance = 1 - math.exp(prediction.fields["errand"][self._no_errand])
        if not self._domain.errands or chance < 0.5:
            return None
        grounds = Grounds(prediction.words, self._lexicon, self._kinds, self._witness)
        evidence = self._witness.evidence(turns, replies)
        # What the grammar reads in full is taken at its word.
        plain = literal.goals and not literal.unread
        choices = self._chooser.ranked(prediction, evidence, grounds, guessing=not plain)
        unknown = grounds.unknown_roles() if len(turns) == 1 and not replies else []
        if roles := {grounds.words[at].tag for at in unknown if not grounds.is_contents(at)}:
            # The unknown word must be what is guessed at: "the apple juice" is no apple.
            choices = [
                choice
                for choice in choices
                if all(
                    r in choice.guessed and not grounds.nouns_for(choice.fields[r]) for r in roles
                )
            ]
            if not choices:
                return None
        guesses = choices[0].fields if choices else {}
        choices = [choice for choice in choices if covers(choice, literal, grounds, self._kinds)]
        if not choices:
            return self._with_preferences(literal, guesses) if literal.goals else None
        weights = [math.exp(choice.score - choices[0].score) for choice in choices]
        readings: dict[str, Alternative] = {}
        for choice, weight in zip(choices, weights, strict=True):
            references, goals = self._goals(choice, literal, grounds)
            words = paraphrase(references, goals, self._domain)
            # Guesses at the kind of table differ in nothing that was said, so they add up.
            same = readings.get(words, Alternative(references, goals, 0.0, words))
            if weight >= _LEAST_CHANCE:
                share = chance * weight / sum(weights)
                readings[words] = replace(same, confidence=same.confidence + share)
        put_back = not plain and grounds.is_only_a_source(choices[0].fields.get("destination", ""))
        trust = TRUST_IN_A_GUESSED_ERRAND if choices[0].guessed or unknown or put_back else 1.0
        best, *others = (replace(r, confidence=trust * r.confidence) for r in readings.values())
        return Parse(
            literal.text,
            Act.DIRECTIVE,
            best.references,
            best.goals,
            unread=self._left_out(choices[0], grounds) if len(turns) == 1 else (),
            confidence=best.confidence,
            understood_as=best.understood_as,
            runners_up=tuple(sorted(others, key=lambda other: -other.confidence)),
        )

    def second_guesses(self, prediction: Prediction) -> Iterator[Alternative]:
        """For when the reading turns out wrong. Nothing holds them to the words."""
        if not self._domain.errands:
            return
        evidence = self._witness.evidence([prediction.words])
        for choice in self._chooser.unchecked(prediction, evidence, _MOST_SECOND_GUESSES):
            errand = self._domain.errands[choice.fields["errand"]]
            kinds = [choice.fields[role] for role in ROLES if role in choice.fields]
            amount = Quantifier.COUNT if errand.count > 1 else Quantifier.ANY
            references = (
                Reference(kinds[0], quantifier=amount, count=errand.count),
                *(Reference(kind, quantifier=Quantifier.ANY) for kind in kinds[1:]),
            )
            goals = tuple(_placings(0, errand.wants, range(1, len(kinds))))
            goals = (Goal(verb=errand.macro, target=0),) if errand.macro else goals
            words = paraphrase(references, goals, self._domain)
            yield Alternative(references, goals, math.exp(choice.score), words)

    def _left_out(self, choice: Choice, grounds: Grounds) -> tuple[str, ...]:
        """The objects that have no part in the errand: the candle of "a candle and a book"."""
        errand = self._domain.errands[choice.fields["errand"]]
        roles = (choice.fields.get(role, "") for role in ROLES)
        used = {mention.category for role in roles for mention in grounds.nouns_for(role)}
        return tuple(
            self._domain.categories[category].names[0]
            for category in dict.fromkeys(category for category, _ in grounds.tagged("object"))
            if not (errand.macro or category in used or self._kinds.purposes(category))
            and self._kinds.portable(category)
        )

    def _with_preferences(self, literal: Parse, guesses: Mapping[str, str]) -> Parse:
        """The grammar's reading stands, and the model says only which kind of table is likely."""

        def preferring(said: Reference) -> Reference:
            kinds = (guesses[role] for role in ROLES if role in guesses)
            likely = next((k for k in kinds if self._domain.is_a(k, said.category)), "")
            return replace(said, likely=likely) if said.category not in ("", likely) else said

        return replace(literal, references=tuple(map(preferring, literal.references)))

    def _goals(
        self, choice: Choice, literal: Parse, grounds: Grounds
    ) -> tuple[tuple[Reference, ...], tuple[Goal, ...]]:
        errand, wants = self._domain.errands[choice.fields["errand"]], choice.wants(self._domain)
        table, indices = list(literal.references), dict[str, int]()
        for role in (role for role in ROLES if role in choice.fields):
            indices[role] = len(table)
            table.append(self._reference(role, choice, errand, literal, grounds))
        subject = indices.get("object")
        if errand.macro or subject is None:
            return compact(table, [Goal(verb=errand.macro or "", target=subject)])
        return compact(table, list(_placings(subject, wants, list(indices.values())[1:])))

    def _reference(
        self, role: str, choice: Choice, errand: Errand, literal: Parse, grounds: Grounds
    ) -> Reference:
        is_a, guess = self._domain.is_a, choice.fields[role]
        nouns = [mention.category for mention in grounds.nouns_for(guess)]
        described = [reference for reference in literal.references if reference.category in nouns]
        beside = [reference for reference in literal.references if reference.category == SURFACE]
        # "The table" stays any table and "the cup" a cup. The model's guess is only a preference.
        exact = [guess for noun in nouns if is_a(noun, guess)]
        category = (exact or [noun for noun in nouns if is_a(guess, noun)] or nouns or [guess])[0]
        if role == "destination" and beside and not nouns:
            category, described = SURFACE, beside
        loose = Quantifier.THE if role == "destination" else Quantifier.ANY
        said = described[-(role == "destination")] if described else Reference(quantifier=loose)
        changed = {trait.predicate for trait in choice.wants(self._domain)}
        others = {m.category for r in ROLES for m in grounds.nouns_for(choice.fields.get(r, ""))}
        # A counter may be what somebody calls a desk, but not in "from the counter to the desk".
        others -= grounds.sources() - {choice.fields.get("destination")}
        reference = replace(
            said,
            category=category,
            likely=guess if guess != category else "",
            traits=tuple(trait for trait in said.traits if trait.predicate not in changed),
            # "A bowl with a spoon in it" is what is wanted, and picks out nothing.
            relations=tuple(
                relation
                for relation in said.relations
                if relation.kind in (RelationKind.IN, RelationKind.NEAR)
                and literal.references[relation.other].category not in {"", *others}
            ),
            pronoun=False,
        )
        if role == "object":
            return _counted(reference, errand, choice, grounds)
        if role == "destination" and errand.every:
            loose = Quantifier.ANY if errand.scattered else Quantifier.THE
            return replace(reference, quantifier=loose)
        single = not reference.quantifier.is_plural
        return reference if single else replace(reference, quantifier=Quantifier.ANY, count=1)


def _counted(said: Reference, errand: Errand, choice: Choice, grounds: Grounds) -> Reference:
    """A number that the grammar read, or an "all", outranks the errand's own."""
    if errand.every:
        return replace(said, quantifier=Quantifier.ALL, count=1)
    count = int(choice.fields.get("count", errand.count))
    sweeping = any(word.text in ("all", "every", "each") for word in grounds.words)
    if said.quantifier is Quantifier.COUNT or (
        said.quantifier is Quantifier.ALL and (sweeping or count > 1 or errand.wants)
    ):
        return said
    if count > 1:
        return replace(said, quantifier=Quantifier.COUNT, count=count)
    return replace(said, quantifier=Quantifier.ANY) if said.quantifier.is_plural else said


def _placings(subject: int, wants: Sequence[Trait], holders: Sequence[int]) -> Iterator[Goal]:
    """The object goes in the first holder, and that in the next."""
    wished = tuple(Condition(subject, trait) for trait in wants)
    if not holders:
        yield Goal(wished)
    for holder in holders:
        yield Goal((*wished, Condition(subject, Trait(IN), holder)), verb=PLACE, target=holder)
        subject, wished = holder, ()
