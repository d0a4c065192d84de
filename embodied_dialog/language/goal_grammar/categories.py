"""Answers the grammar's questions about the domain's categories."""

from collections.abc import Iterator, Sequence

from embodied_dialog.core.domain import MOMENTARY, OPENABLE, PORTABLE, RECEPTACLE, YIELDS, Domain
from embodied_dialog.core.traits import FILLED, Trait
from embodied_dialog.language.goal_grammar.grammar_file import VerbFrame
from embodied_dialog.language.goal_grammar.lexicon import Lexicon, Verb
from embodied_dialog.language.text.phrase_lookup import Cursor
from embodied_dialog.language.text.words import Word, infinitives

VESSEL = "vessel"
TOGGLEABLE = "toggleable"
_MAKING = {VerbFrame.MAKE, VerbFrame.PRINT, VerbFrame.PAINT, VerbFrame.TURN}


class Kinds:
    def __init__(self, domain: Domain, lexicon: Lexicon) -> None:
        self.domain = domain
        self._lexicon = lexicon
        self.flaws = frozenset(Trait(name) for name, state in domain.states.items() if state.flaw)
        self._possible: dict[str, frozenset[str]] = {}
        self._purposes = {
            name: tuple(self._verbs_in(category.purpose))
            for name, category in domain.categories.items()
        }

    def portable(self, category: str) -> bool:
        return self.domain.is_a(category, PORTABLE)

    def may_be(self, category: str, tag: str) -> bool:
        """A wide category has an affordance if any of its kinds has."""
        if category not in self._possible:
            kinds = (category, *self.domain.kinds_of(category))
            self._possible[category] = frozenset[str]().union(*map(self.domain.tags, kinds))
        return not tag or tag in self._possible[category]

    def purposes(self, category: str) -> tuple[Verb, ...]:
        """The verbs in what it is for. They tell a tool from a mere place."""
        return self._purposes.get(category, ())

    def serves(self, category: str, verb: Verb) -> bool:
        purposes = self.purposes(category)
        if verb.frame in _MAKING:
            return any(purpose.frame in _MAKING for purpose in purposes)
        return verb in purposes

    def linked(self, category: str, other: str) -> bool:
        entry = self.domain.categories.get(category)
        return entry is not None and any(other in targets for targets in entry.links.values())

    def is_button(self, category: str) -> bool:
        """It is only ever pressed: it holds nothing, and nothing else works it."""
        tags = self.domain.tags(category)
        worked = any(self.linked(other, category) for other in self.domain.categories)
        return MOMENTARY in tags and RECEPTACLE not in tags and not worked

    def clears_a_way(self, category: str) -> bool:
        """Whatever it is used for, all that can be done with it is to switch it."""
        return category in self.domain.categories and bool(
            self.domain.categories[category].unblocks
        )

    def can_be_made(self, category: str) -> bool:
        return any(
            self.domain.is_a(product, category)
            for maker in self.domain.categories.values()
            for product in maker.links.get(YIELDS, ())
        )

    def coloured(self, category: str, colour: str) -> str | None:
        """The kind of `category` that always has this colour, whatever a camera makes of it."""
        kinds = self.domain.kinds_of(category) if category else []
        fitting = [kind for kind in kinds if self.domain.categories[kind].colour == colour]
        return fitting[0] if len(fitting) == 1 else None

    def compound(self, first: str, head: str) -> str:
        """The category that two nouns in a row name."""
        is_a = self.domain.is_a
        # "The fridge door" is opened by opening the fridge.
        if is_a(first, head) or self.is_part(head, first):
            return first
        return next((kind for kind in self.domain.kinds_of(head) if self.linked(kind, first)), head)

    def is_part(self, part: str, whole: str) -> bool:
        """As a door is of a fridge, which is worked by working the fridge."""
        opens = self.domain.is_a(part, OPENABLE) and not self.may_be(part, RECEPTACLE)
        return opens and self.domain.is_a(whole, OPENABLE)

    def are_akin(self, first: str, second: str) -> bool:
        """Whether to name one may be to speak of the other."""
        is_a = self.domain.is_a
        pairs = ((first, second), (second, first))
        return any(is_a(a, b) or self.linked(a, b) for a, b in pairs)

    def comes_in(self, substance: str, category: str) -> bool:
        """Whether a name of `category` says that it is for `substance`: "coffee mug"."""
        stuff, entry = self.domain.substances.get(substance), self.domain.categories.get(category)
        return bool(stuff and entry and any(a in b for a in stuff.names for b in entry.names))

    def whole_of(self, part: str, traits: Sequence[Trait], at_hand: Sequence[str]) -> str:
        """The category that a part stands for. Empty when it stands for itself."""
        domain = self.domain
        colour = domain.colour_of(part, traits)
        near = [category for category in at_hand if domain.has_part(category, part, colour)]
        marked = [name for name, c in domain.categories.items() if f"{colour} {part}" in c.fittings]
        return near[0] if near else marked[0] if len(marked) == 1 else ""

    def owned(self, owner: str, category: str) -> str:
        """The kind of `category` that is named after its owner, or else `category`."""
        entry = self.domain.categories.get(category)
        names = entry.names if owner and entry else ()
        phrases = ((owner, *self._lexicon.phrase(name)) for name in names)
        nouns = self._lexicon.nouns.meanings
        return next((nouns[phrase] for phrase in phrases if phrase in nouns), category)

    def home_of(self, owner: str, category: str) -> tuple[str, str] | None:
        """The kind of fixture that stands on something of the owner's, and that something."""
        homes = (
            (kind, self.owned(owner, holder))
            for kind in self.domain.kinds_of(category)
            for holder in self.domain.categories[kind].holders
            if category and not self.portable(kind) and self.owned(owner, holder) != holder
        )
        return next(homes, None)

    def is_wide(self, category: str) -> bool:
        """Like "item", which has no wider kind and is never what a thing is recognised as."""
        entry = self.domain.categories.get(category)
        return entry is not None and not (entry.kind or entry.labels)

    def only_takes_poured(self, receiver: str, item: str) -> bool:
        """Tells "put the milk in the bowl" from "put the milk in the fridge"."""
        return self.domain.is_a(receiver, VESSEL) and not self.domain.fits(item, receiver)

    def macro_for(self, substance: str) -> str:
        """The macro that makes `substance`. Empty when none does."""
        for name in self.domain.substances[substance].names:
            for said, verb in self._lexicon.verbs.meanings.items():
                if verb.macro and " ".join(said).endswith(f" {name}"):
                    return verb.macro
        return ""

    def vessel_for(self, substance: str) -> str:
        macro = self.domain.macros.get(self.macro_for(substance))
        return (macro and macro.variants[0].target) or VESSEL

    def recipe(self, trait: Trait, vessel: str) -> list[Trait]:
        """All that a macro puts in `vessel` to serve it so: a bowl of cereal has milk too."""
        serves = trait.predicate == FILLED and trait.value in self.domain.substances
        macro = self.domain.macros.get(self.macro_for(trait.value)) if serves else None
        if macro is None or not self.domain.is_a(vessel, macro.variants[0].target or ""):
            return [trait]
        conditions = (text.split() for goal in macro.variants[0].goals for text in goal)
        added = (
            Trait(FILLED, words[2]) for words in conditions if words[:-1] == [FILLED, "target"]
        )
        return list(dict.fromkeys([trait, *added]))

    def names_its_result(self, said: tuple[str, ...]) -> bool:
        """Whether a macro's name is whole ("make coffee") or takes an object ("put away")."""
        return len(said) > 1 + (said[-1] in self._lexicon.grammar.particles)

    def is_wish(self, said: tuple[str, ...]) -> bool:
        return said in self._lexicon.wishes.meanings

    def body_verb(self, trait: Trait) -> str:
        return self._lexicon.grammar.body_verbs.get(trait, "")

    def _verbs_in(self, purpose: str) -> Iterator[Verb]:
        for text in self._lexicon.phrase(purpose):
            cursor = Cursor([Word(text)])
            if (verb := cursor.take(self._lexicon.verbs, infinitives)) and cursor.inflected:
                yield verb
