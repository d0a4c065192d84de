"""Answers questions about things, from the map, the domain and what was taught."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from embodied_dialog.core.beliefs import Belief, Source
from embodied_dialog.core.bodies import APPROACH, CLOSE_UP, GO_TO, HAND_OVER
from embodied_dialog.core.close_ups import as_it_shows
from embodied_dialog.core.domain import OPAQUE, OPENABLE, PORTABLE, RECEPTACLE
from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.stored_records import LessonKind
from embodied_dialog.core.task_reports import Phase, Progress, mention_of_reference
from embodied_dialog.core.tasks import Goal, Quantifier, Reference, Task
from embodied_dialog.core.traits import COLOUR, FILLED, HOLDING, NAME, OPEN, SEARCHED, Trait
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.focus import PronounError
from embodied_dialog.dialog.generation.referring_expressions import mention_of_belief
from embodied_dialog.dialog.generation.wording import line
from embodied_dialog.dialog.offers import is_free, offer, tell_uses
from embodied_dialog.dialog.orders.jobs import Job
from embodied_dialog.dialog.orders.start import as_task
from embodied_dialog.dialog.policy import Policy
from embodied_dialog.dialog.state import Ask, Question

_MOST_PLACES = 3
_MOST_THINGS = 7
_CLOSE = 1.5
"""Metres."""
_ANYTHING = 12
"""A word with more kinds than this, such as "thing", names none."""


class ObjectQuestions(Policy):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._by_act: dict[DialogAct, Callable[[Reading, list[Belief]], object]] = {
            DialogAct.ASK_WHERE: self._where,
            DialogAct.ASK_COUNT: self._where,
            DialogAct.ASK_SEE: self._see,
            DialogAct.ASK_STATE: self._state,
            DialogAct.ASK_COLOUR: self._colour,
            DialogAct.ASK_CONTENTS: self._contents,
            DialogAct.ASK_ABOUT: self._about,
        }

    def watch(self, job: Job, progress: Progress) -> None:
        """What is handed over leaves the map, so only the dialog knows who has it."""
        goal, world = job.goal(progress.goal), self.context.world
        if progress.phase is Phase.GOAL_DONE and goal and goal.verb == HAND_OVER:
            bound = () if goal.target is None else job.task.bindings.get(goal.target, ())
            name = next((world.by_id[key].value(NAME) for key in bound if key in world.by_id), "")
            for thing in job.task.references[goal.instrument or 0 :][:1]:
                self.context.state.handed_over[thing.category] = name

    def hear(self, reading: Reading) -> bool:
        if reading.act is DialogAct.ASK_HOW:
            self._how(reading)
        elif reading.act not in self._by_act:
            return False
        elif not reading.references:
            self._unnamed(reading)
        elif reading.references[0].room and not reading.references[0].category:
            self._room(reading.act, reading.references[0].room)
        else:
            self._thing(self.context.focus.named(reading, self.context.world))
        return True

    def _thing(self, reading: Reading) -> None:
        context, (first, *rest) = self.context, reading.references
        if reading.act is DialogAct.ASK_ABOUT and (meant := self._pointed_out(reading)):
            context.say("inform.it_is", thing=context.describer.some(meant.category))
            tell_uses(context, meant.category)
            known = replace(reading, references=(Reference(meant.category),))
            return context.focus.mention(known, (meant.id,))
        if not first.category:
            return context.say("fallback.unclear_pronoun")
        # The state that is asked about is the reference's last trait, and selects nothing.
        selecting = (
            replace(first, traits=first.traits[:-1])
            if reading.act is DialogAct.ASK_STATE
            else first
        )
        found = context.matching((selecting, *rest))
        seen = [belief for belief in found if belief.source is not Source.TOLD]
        if seen or reading.act is DialogAct.ASK_ABOUT:
            self._by_act[reading.act](reading, seen)
        else:
            self._not_seen(replace(reading, references=(selecting, *rest)), found)
        one = len(seen) == 1 or (
            seen and reading.act in (DialogAct.ASK_STATE, DialogAct.ASK_COLOUR)
        )
        return context.focus.mention(reading, (seen[0].id,) if one else ())

    def _pointed_out(self, reading: Reading) -> Belief | None:
        """For "this" or "that red thing": of those in view that fit, what looms largest."""
        context, said = self.context, reading.references[0]
        vague = not said.category or len(context.domain.kinds_of(said.category)) > _ANYTHING
        if not vague:
            return None
        fitting = context.fitting((replace(said, category=""), *reading.references[1:]))
        return max(filter(context.world.in_view, fitting), key=lambda b: b.pixels, default=None)

    def _unnamed(self, reading: Reading) -> None:
        context, world = self.context, self.context.world
        if lessons := context.lessons.mentioned(reading.name, LessonKind.PLACE):
            place = context.describer.place(lessons[-1].holder, lessons[-1].room)
            context.say("inform.lesson_place", name=lessons[-1].name, place=place)
        elif reading.name:
            context.say("inform.unknown_thing", words=context.describer.quoted(reading.name))
        elif reading.act is not DialogAct.ASK_SEE:
            context.say("fallback.unclear_pronoun")
        elif things := self._listed(list(filter(world.in_view, world.beliefs))):
            context.say("inform.view", things=things)
        else:
            context.say("inform.view_empty")

    def _room(self, act: DialogAct, room: str) -> None:
        context, world, place = (
            self.context,
            self.context.world,
            self.context.describer.place("", room),
        )
        things = self._listed([b for b in world.beliefs if b.room == room and b.sighting])
        if act is DialogAct.ASK_CONTENTS and things:
            context.say("inform.contents", things=things, place=place)
        elif room == world.moment.body.room:
            context.say("inform.room", room=context.describer.room(room))
        else:
            told = (
                "inform.contents_unknown" if act is DialogAct.ASK_CONTENTS else "inform.known_room"
            )
            context.say(told, thing=context.describer.room(room))
            offer(context, Task("", (), (Goal(verb=GO_TO, room=room),)))

    def _not_seen(self, reading: Reading, told: list[Belief]) -> None:
        context, describer, said = self.context, self.context.describer, reading.references[0]
        given = [
            key for key in context.state.handed_over if context.domain.is_a(key, said.category)
        ]
        if told:
            context.say(
                "inform.told", thing=describer.described(mention_of_belief(told[0], context.world))
            )
        elif given and reading.act is DialogAct.ASK_WHERE:
            thing, person = describer.some(given[-1]), context.state.handed_over[given[-1]]
            if person:
                context.say("inform.handed_to", thing=thing, person=person)
            else:
                context.say("inform.handed_over", thing=thing)
        else:
            thing = describer.described(mention_of_reference(reading.references, 0))
            plain = said.quantifier is Quantifier.THE or said.traits or said.room or said.relations
            context.say("inform.not_seen", thing=thing if plain else describer.some(said.category))
        if not told and (usual := context.lessons.usual_place(said)):
            context.say(
                "inform.lesson_place",
                name=usual.name,
                place=describer.place(usual.holder, usual.room),
            )
        one = replace(said, quantifier=Quantifier.ANY, pronoun=False)
        offer(context, Task("", (one, *reading.references[1:]), (Goal(verb=APPROACH, target=0),)))

    def _about(self, reading: Reading, found: list[Belief]) -> None:
        context, category = self.context, reading.references[0].category
        visible = [belief for belief in found if context.world.in_view(belief)]
        if visible and reading.references[0].traits and visible[0].category != category:
            category = visible[0].category  # "What is that red thing?"
            context.say("inform.it_is", thing=context.describer.some(category))
        tell_uses(context, category)

    def _where(self, reading: Reading, found: list[Belief]) -> None:
        context, describer = self.context, self.context.describer
        mentions = [mention_of_belief(belief, context.world) for belief in found]
        if len(found) == 1 and found[0].has(HOLDING):
            context.say("inform.holding", thing=describer.described(mentions[0], placed=False))
        elif len(found) == 1 and reading.act is DialogAct.ASK_WHERE:
            context.say("inform.seen", thing=describer.described(replace(mentions[0], traits=())))
        else:
            each = [self._with_colour(belief) for belief in found]
            context.say(
                "inform.seen_several",
                count=len(found),
                things=describer.first_few(each, _MOST_PLACES),
            )

    def _see(self, reading: Reading, found: list[Belief]) -> None:
        context = self.context
        if visible := list(filter(context.world.in_view, found)):
            things = context.describer.first_few(
                [self._with_colour(b, "") for b in visible], _MOST_PLACES
            )
            return context.say("inform.in_view", thing=things)
        if not found[0].has(HOLDING):
            context.say(
                "inform.not_in_view", thing=context.describer.the(reading.references[0].category)
            )
        return self._where(replace(reading, act=DialogAct.ASK_WHERE), found[:1])

    def _state(self, reading: Reading, found: list[Belief]) -> None:
        context, belief, traits = self.context, found[0], reading.references[0].traits
        if not traits:
            return self._where(replace(reading, act=DialogAct.ASK_WHERE), found)
        trait, thing = as_it_shows(traits[-1], belief.category, context.domain), self._which(found)
        entry = context.domain.states.get(trait.predicate)
        shows = trait.predicate == FILLED and not context.domain.is_a(belief.category, OPAQUE)
        known = any(
            f.predicate == trait.predicate and f.source is not Source.ASSUMED for f in belief.facts
        )
        if not known and (
            trait.predicate in belief.unjudged or not (shows or (entry and entry.visible))
        ):
            return context.say("inform.state_unknown", thing=thing)
        act = "inform.state_holds" if belief.shows(trait) else "inform.state_fails"
        context.say(act, thing=thing, state=context.describer.being(trait))
        if not (context.world.in_view(belief) or belief.has(HOLDING)):
            context.say("inform.state_is_old")
        elif CLOSE_UP in context.verbs:  # A real camera judges states only for a task.
            context.say("inform.state_unchecked")
        return None

    def _colour(self, reading: Reading, found: list[Belief]) -> None:
        context, belief = self.context, found[0]
        if colour := context.domain.colour_of(belief.category, ()) or belief.value(COLOUR):
            word = context.describer.adjective(Trait(COLOUR, colour))
            context.say("inform.colour", thing=self._which(found), colour=word)
        else:
            context.say("inform.colour_unknown", thing=self._which(found))

    def _contents(self, reading: Reading, found: list[Belief]) -> None:
        context, describer, holder = self.context, self.context.describer, found[0]
        inside = [belief for belief in context.world.contents.get(holder.id, ()) if belief.sighting]
        poured = [
            describer.substance(f.value) for f in holder.facts if f.predicate == FILLED and f.value
        ]
        place = describer.place(holder.category, holder.room if len(found) > 1 else "")
        tags = context.domain.tags(holder.category)
        near = context.world.in_view(holder) and context.world.distance(holder) < _CLOSE
        looked_in = near and holder.has(OPEN)
        if poured:
            context.say("inform.filled", thing=self._which(found), substance=describer.both(poured))
        elif inside:
            context.say("inform.contents", things=self._listed(inside), place=place)
        elif looked_in or holder.has(SEARCHED) or tags.isdisjoint((RECEPTACLE, OPENABLE)):
            context.say("inform.contents_none", place=place)
        else:
            context.say("inform.contents_unknown", thing=self._which(found))

    def _how(self, reading: Reading) -> None:
        context, domain = self.context, self.context.domain
        if not reading.runners_up:
            return context.say("inform.how_unknown")
        asked = reading.taken_as(reading.runners_up[0])
        wanted = [
            (c.trait, asked.program.references[c.subject].category)
            for g in asked.program.goals
            for c in g.conditions
        ]
        tools = {
            context.describer.the(use.tool): None
            for use in domain.uses
            for trait, category in wanted
            if (use.wants == trait or use.wants.predicate == trait.predicate == COLOUR)
            and (
                not category
                or any(domain.is_a(kind, use.thing) for kind in domain.kinds_of(category))
            )
        }
        if tools:
            context.say("inform.how_with", tools=context.describer.either(tools))
        hint = line("inform.how", words=context.describer.quoted(asked.understood_as))
        with suppress(PronounError):
            task = context.focus.resolve(as_task(asked.program), context.world)
            if is_free(context) and asked.program.is_plain:
                return context.ask(Question(Ask.OFFER, (hint,), offer=task))
        return context.lines.append(hint)

    def _which(self, found: Sequence[Belief]) -> str:
        """The first, with where it is if there are others."""
        mention = replace(mention_of_belief(found[0], self.context.world), traits=())
        return self.context.describer.described(mention, placed=len(found) > 1)

    def _with_colour(self, belief: Belief, room: str | None = None) -> str:
        mention = mention_of_belief(belief, self.context.world)
        portable = self.context.domain.is_a(belief.category, PORTABLE)
        traits = tuple(t for t in mention.traits if t.predicate == COLOUR and portable)
        shown = replace(mention, traits=traits, room=mention.room if room is None else room)
        return self.context.describer.described(shown)

    def _listed(self, beliefs: list[Belief]) -> str:
        """What can be used comes before the scenery, and the nearest first."""
        domain, world = self.context.domain, self.context.world

        def rank(belief: Belief) -> tuple[bool, bool, float]:
            entry = domain.categories.get(belief.category)
            scenery = not (entry and entry.affordances)
            return scenery, not domain.is_a(belief.category, PORTABLE), world.distance(belief)

        counts = Counter(belief.category for belief in sorted(beliefs, key=rank))
        things = [
            self.context.describer.some(category, count) for category, count in counts.items()
        ]
        return self.context.describer.first_few(things, _MOST_THINGS)
