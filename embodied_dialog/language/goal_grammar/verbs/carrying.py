"""Commands to pick things up and put them somewhere."""

from collections.abc import Iterable
from dataclasses import replace

from embodied_dialog.core.bodies import APPROACH, HAND_OVER, PICKUP, PLACE
from embodied_dialog.core.domain import MOBILE, PORTABLE, RECEPTACLE, SURFACE
from embodied_dialog.core.tasks import Condition, Goal, Quantifier, Reference, Relation
from embodied_dialog.core.tasks import RelationKind as Kind
from embodied_dialog.core.traits import FILLED, HOLDING, IN, Trait
from embodied_dialog.language.goal_grammar import prepositions
from embodied_dialog.language.goal_grammar.clauses import Clause
from embodied_dialog.language.goal_grammar.coreference import Discourse
from embodied_dialog.language.goal_grammar.grammar_file import Preposition, VerbFrame
from embodied_dialog.language.goal_grammar.noun_phrases import NounPhrase
from embodied_dialog.language.goal_grammar.prepositions import NotUnderstoodError, PrepositionRoles
from embodied_dialog.language.goal_grammar.verbs import filling

_TOWARDS_THE_SPEAKER = (("bring",), ("fetch",))


def take(clause: Clause, discourse: Discourse) -> list[Goal]:
    # "I want a cold soda on the desk", as against "I want the soda on the desk".
    wished = discourse.kinds.is_wish(clause.said) and all(
        phrase.quantifier is not Quantifier.THE for phrase in clause.objects
    )
    said = prepositions.with_destination(clause, discourse.kinds, only_to=not wished)
    if clause.results:
        raise NotUnderstoodError
    if said.destination and said.destination.pronoun and said.destination.plural:
        raise NotUnderstoodError  # In "bring it to them", they are people.
    if said.destination:
        return _deliver(clause, said, discourse)
    goals = hold_each(said.objects, discourse)
    implied = clause.said in _TOWARDS_THE_SPEAKER and not clause.recipient
    wanted = clause.to_me or clause.favour or implied
    if not wanted:
        return goals
    return [replace(goal, verb=HAND_OVER, target=None) for goal in goals]


def hold_each(phrases: Iterable[NounPhrase], discourse: Discourse) -> list[Goal]:
    return [
        Goal((*wanted, Condition(index, Trait(HOLDING))), verb=PICKUP, target=index)
        for index, wanted in _things(phrases, discourse)
    ]


def place(clause: Clause, discourse: Discourse) -> list[Goal]:
    said = prepositions.with_destination(clause, discourse.kinds)
    destination = said.destination
    if destination:
        poured = discourse.kinds.only_takes_poured
        if all(p.substance and poured(destination.category, p.category) for p in said.objects):
            return filling.pour(clause, discourse)
        return _deliver(clause, said, discourse)
    if clause.to_me and clause.verb.frame is not VerbFrame.PUT_DOWN:
        return take(clause, discourse)
    if clause.verb.frame is VerbFrame.PLACE:
        raise NotUnderstoodError
    things = discourse.topics(said.objects, PORTABLE)
    if clause.verb.frame is VerbFrame.PUT_DOWN:
        return [Goal((Condition(index, Trait(HOLDING, holds=False)),)) for index in things]
    return [
        _put(index, discourse.add(Reference(relations=(Relation(Kind.ORIGIN, index),))))
        for index in things
    ]


def substitute(clause: Clause, discourse: Discourse) -> list[Goal]:
    """A new one goes to the owner's place, or else to where the flawed one was."""
    kinds, said = discourse.kinds, prepositions.plain(clause, discourse.kinds)
    old, domain = said.objects[0], kinds.domain
    if old.category not in domain.categories:
        raise NotUnderstoodError
    akin = (old.category, *domain.kinds_of(domain.categories[old.category].kind or ""))
    old = replace(old, category=next(filter(kinds.portable, akin), old.category))
    sound = tuple(trait for trait in old.traits if trait not in kinds.flaws)
    homes = {
        kinds.owned(old.owner, k)
        for k in domain.kinds_of(SURFACE)
        if kinds.owned(old.owner, k) != k
    }
    goals = []
    if len(homes) == 1:
        holder = discourse.refer(NounPhrase(homes.pop()))
    elif sound != old.traits:
        flawed = discourse.add(Reference(old.category, old.traits, old.room))
        holder = discourse.add(Reference(relations=(Relation(Kind.ORIGIN, flawed),)))
        goals.append(Goal(verb=APPROACH, target=flawed))
    else:
        raise NotUnderstoodError
    new = said.tool or NounPhrase(traits=sound, quantifier=Quantifier.ANY, fresh=True)
    new = replace(new, category=new.category or old.category, pronoun=False)
    return [*goals, *(_put(index, holder) for index in discourse.topics([new]))]


def _deliver(clause: Clause, said: PrepositionRoles, discourse: Discourse) -> list[Goal]:
    assert said.destination is not None
    if discourse.kinds.domain.is_a(said.destination.category, MOBILE):
        holding = hold_each(said.objects, discourse)
        person = discourse.refer(said.destination)
        return [replace(goal, verb=HAND_OVER, target=person) for goal in holding]
    things = _things(said.objects, discourse)
    indices = [index for index, _ in things]
    anywhere = Reference(SURFACE, quantifier=Quantifier.ANY)
    beside = any(
        adjunct.preposition is Preposition.NEAR for adjunct in clause.adjuncts
    ) and not any(a.preposition in (Preposition.IN, Preposition.TO) for a in clause.adjuncts)
    category = said.destination.category
    if said.destination.pronoun and discourse.room:
        holder = discourse.add(replace(anywhere, room=discourse.room))
    elif said.destination.is_room:
        holder = discourse.add(replace(anywhere, room=said.destination.room))
    elif beside or (_is_towards(clause) and not discourse.kinds.may_be(category, RECEPTACLE)):
        landmark = discourse.refer(said.destination, besides=indices)
        holder = discourse.add(replace(anywhere, relations=(Relation(Kind.NEAR, landmark),)))
    else:
        besides = [*indices, *discourse.sources(indices, category)]
        holder = discourse.refer(said.destination, RECEPTACLE, besides)
    return [_put(index, holder, wanted) for index, wanted in things]


def _is_towards(clause: Clause) -> bool:
    """ "Take the mug to the door" asks for less than "put the mug in the door"."""
    return clause.verb.frame in (VerbFrame.TAKE, VerbFrame.HOLD, VerbFrame.MOVE)


def _put(index: int, holder: int, wanted: tuple[Condition, ...] = ()) -> Goal:
    return Goal((*wanted, Condition(index, Trait(IN), holder)), verb=PLACE, target=holder)


def _things(
    phrases: Iterable[NounPhrase], discourse: Discourse
) -> list[tuple[int, tuple[Condition, ...]]]:
    """ "A cup of hot coffee" need not exist yet, so its contents and heat are wanted of it."""
    states = discourse.kinds.domain.states
    selecting, wishes = [], []
    for phrase in phrases:
        if phrase.substance and not phrase.category:
            vessel = discourse.kinds.vessel_for(phrase.substance)
            traits = (*phrase.traits, Trait(FILLED, phrase.substance))
            phrase = replace(phrase, category=vessel, substance="", traits=traits)
        wished = [
            trait
            for trait in phrase.traits
            if discourse.may_not_exist(phrase)
            and trait.holds
            and (
                trait.predicate == FILLED
                or ((state := states.get(trait.predicate)) and state.verbs and not state.undo_verbs)
            )
        ]
        selecting.append(replace(phrase, traits=tuple(t for t in phrase.traits if t not in wished)))
        wishes.append([t for wish in wished for t in discourse.kinds.recipe(wish, phrase.category)])
    indices = discourse.topics(selecting, PORTABLE)
    wishes += [[]] * (len(indices) - len(wishes))
    return [
        (index, tuple(Condition(index, trait) for trait in wished))
        for index, wished in zip(indices, wishes, strict=True)
    ]
