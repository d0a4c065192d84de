"""Asks before it acts on a guess, and asks for what a command leaves out."""

from dataclasses import replace

from embodied_dialog.core.bodies import CLOSE, OPEN_UP, TOGGLE
from embodied_dialog.core.names import EITHER
from embodied_dialog.core.readings import SURE_ENOUGH, DialogAct, Gap, Reading
from embodied_dialog.core.tasks import Quantifier
from embodied_dialog.dialog.generation.referring_expressions import LONGEST_COMMAND, LONGEST_PLAN
from embodied_dialog.dialog.generation.wording import Line, line
from embodied_dialog.dialog.orders import holes
from embodied_dialog.dialog.orders.look_alikes import narrowed
from embodied_dialog.dialog.orders.start import MOST_QUOTES, is_sound, obey, tell_objections
from embodied_dialog.dialog.policy import PUZZLING, Policy
from embodied_dialog.dialog.state import Ask, Question
from embodied_dialog.dialog.stop_words import words

_SURE_ENOUGH_OF_A_SLIP = 0.5
_SURE_ENOUGH_FOR_MUCH = 0.8
"""For a task that is long or cannot be undone."""
_LONG = 4
"""Goals."""
_WORTH_A_TRY = (OPEN_UP, CLOSE, TOGGLE)
"""When the domain says that it cannot be done: a try costs little, and the domain may be wrong."""
_GAPS = {
    Gap.OBJECT: "ask.object",
    Gap.PLACE: "ask.place",
    Gap.DIRECTION: "ask.direction",
    Gap.COLOUR: "ask.colour",
}


class Clarification(Policy):
    asks = (Ask.GUESS, Ask.PART, Ask.ROOM, Ask.GAP)

    def intercept(self, reading: Reading) -> bool:
        """ "The lab", where there are two. It may be in a command or in an answer."""
        context, asked = self.context, self.context.state.question
        if reading.act is DialogAct.TASK_NOT_DONE and not (asked and asked.kind is Ask.GUESS):
            return self._offer_another_reading()
        rooms = holes.rooms_in_doubt(reading, context.domain)
        if not rooms or (asked and asked.kind in (Ask.ROOM, Ask.COMMENT) and not reading.program):
            return False
        names = [words(context.domain.rooms[room].names[0]) for room in rooms]
        kind = next((word for word in reversed(names[0]) if word in names[1]), names[0][-1])
        choices = context.describer.either(map(context.describer.room, rooms))
        lines = (line("select.room", kind=kind, choices=choices),)
        outer = None if asked and asked.kind is Ask.ROOM else asked
        context.ask(Question(Ask.ROOM, lines, rooms=rooms, readings=(reading,), outer=outer))
        return True

    def answer(self, question: Question, reading: Reading) -> bool:
        if question.kind in (Ask.GUESS, Ask.PART):
            return self._settle(question, reading)
        context, (unfinished,) = self.context, question.readings
        if question.kind is Ask.ROOM and (room := self._room_chosen(question, reading)):
            context.clarified = unfinished.with_place(EITHER.join(question.rooms), room)
        elif reading.act in (DialogAct.NO, DialogAct.NO_PREFERENCE):
            context.state.question = None
            context.say("reply.dropped")
            return True
        elif question.kind is Ask.GAP:
            context.clarified = self._filled(unfinished, reading)
        if context.clarified:
            context.state.question = question.outer
        return context.clarified is not None

    def hear(self, reading: Reading) -> bool:
        context = self.context
        if reading.act is DialogAct.INCOMPLETE and reading.name in _GAPS:
            asked = line(_GAPS[Gap(reading.name)], words=reading.understood_as.removesuffix(" to"))
            context.ask(Question(Ask.GAP, (asked,), readings=(reading,)))
        elif reading.act is DialogAct.IMPOSSIBLE and self._is_worth_a_try(reading):
            obey(context, replace(reading.taken_as(reading.runners_up[0]), understood_as=""))
        elif (
            reading.act is DialogAct.ANSWER
            and reading.runners_up
            and not reading.runners_up[0].understood_as
        ):
            return False  # A bare room or direction, which may yet be a hint.
        elif reading.act in (*PUZZLING, DialogAct.STATEMENT) and reading.runners_up:
            self._offer([reading.taken_as(reading.runners_up[0])])
        elif reading.program and reading.unread:
            self._offer_the_part(reading)
        elif reading.act is DialogAct.DIRECTIVE and (doubt := self._doubt(reading)):
            if not (reading.understood_as or is_sound(context, reading)):
                return True
            others = (reading.taken_as(o) for o in reading.runners_up if o.program)
            context.ask(Question(Ask.GUESS, (doubt,), readings=(reading, *others)))
        else:
            return False
        return True

    def _offer_another_reading(self) -> bool:
        state, domain, world = self.context.state, self.context.domain, self.context.world
        if state.running or not (state.latest and state.runners_up):
            return False
        asked = Reading(state.latest.asked, DialogAct.DIRECTIVE)
        others = tuple(
            replace(o, program=narrowed(o.program, domain, world)) for o in state.runners_up
        )
        state.guided, state.runners_up = None, ()
        self.context.say("reply.misread")
        self._offer(
            [replace(asked.taken_as(o), runners_up=others[at + 1 :]) for at, o in enumerate(others)]
        )
        return True

    def _offer_the_part(self, reading: Reading) -> None:
        context, describer, program = self.context, self.context.describer, reading.program
        tell_objections(context, reading)
        context.say(
            "reply.left_out",
            words=describer.first_few([*map(describer.quoted, reading.unread)], MOST_QUOTES),
        )
        if reading.act is DialogAct.BRIEFING:
            asked = line("confirm.rest_of_mission", count=len(program.goals))
        elif not is_sound(context, reading):
            return
        else:
            if any(map(context.domain.is_irreversible, program.goals)):
                context.say("reply.irreversible")
            steps = describer.both(context.words.steps(program, program.statements))
            asked = line("confirm.part", words=describer.quoted(steps, LONGEST_COMMAND))
        context.ask(Question(Ask.PART, (asked,), readings=(reading,)))

    def _doubt(self, reading: Reading) -> Line | None:
        context, references, goals = self.context, reading.program.references, reading.program.goals
        grave = [goal for goal in goals if context.domain.is_irreversible(goal)]
        much = grave or len(goals) >= _LONG
        least = _SURE_ENOUGH_FOR_MUCH if much else _SURE_ENOUGH_OF_A_SLIP
        if reading.confidence < (least if reading.understood_as else SURE_ENOUGH):
            return self._guess(reading)
        for goal in grave:
            every = any(references[c.subject].quantifier is Quantifier.ALL for c in goal.conditions)
            if every or reading.program.has_a_loop or reading.confidence < least:
                return line("confirm.irreversible", goal=context.paraphraser.goal(goal, references))
        if much and reading.confidence < least:
            steps = context.describer.both(context.paraphraser.goal(g, references) for g in goals)
            quoted = context.describer.quoted(steps, LONGEST_COMMAND)
            return line("confirm.long", words=quoted, count=len(goals))
        return None

    def _guess(self, reading: Reading) -> Line:
        said = reading.understood_as or self.context.words.plan(reading.program)
        return line("confirm.guess", words=self.context.describer.quoted(said, LONGEST_PLAN))

    def _offer(self, readings: list[Reading]) -> None:
        self.context.ask(Question(Ask.GUESS, (self._guess(readings[0]),), readings=tuple(readings)))

    def _settle(self, question: Question, reading: Reading) -> bool:
        context, (guess, *others) = self.context, question.readings
        if reading.act is DialogAct.NO and others:
            self._offer(others)
            return True
        context.state.question = None
        # "You choose" leaves it to the robot, unless there is no going back.
        grave = any(map(context.domain.is_irreversible, guess.program.goals))
        leeway = question.kind is Ask.PART and (guess.act is DialogAct.BRIEFING or not grave)
        if reading.act in (DialogAct.YES, DialogAct.RESUME) or (
            reading.act is DialogAct.NO_PREFERENCE and leeway
        ):
            obey(context, guess, confirmed=True)
        elif reading.act in (DialogAct.NO, DialogAct.NO_PREFERENCE):
            context.say(
                "fallback.rephrase"
                if question.kind is Ask.GUESS and (guess.understood_as or guess.confidence < 1)
                else "reply.dropped"
            )
        else:
            context.state.question = question
            return False
        return True

    def _is_worth_a_try(self, reading: Reading) -> bool:
        alone = reading.runners_up and len(reading.unread) == 1
        return bool(alone) and all(
            g.verb in _WORTH_A_TRY for g in reading.runners_up[0].program.goals
        )

    def _room_chosen(self, question: Question, reading: Reading) -> str:
        rooms, said = question.rooms, set(words(reading.text))
        if len(reading.program.statements) > 1 or reading.program.references:
            return ""
        if reading.act is DialogAct.NO_PREFERENCE:
            return rooms[0]
        names = [set(words(" ".join(self.context.domain.rooms[room].names))) for room in rooms]
        shared = set.intersection(*names)
        named = [room for room, own in zip(rooms, names, strict=True) if said & (own - shared)]
        places = (self.context.cues.ordinals.get(word, 0) for word in said)
        counted = [rooms[at - (at > 0)] for at in places if 0 < abs(at) <= len(rooms)]
        return next(iter(named if len(named) == 1 else counted), "")

    def _filled(self, unfinished: Reading, answer: Reading) -> Reading | None:
        """The order that the answer completes."""
        if unfinished.name in (Gap.DIRECTION, Gap.COLOUR):
            ways = (
                o for o in unfinished.runners_up if words(o.understood_as) == words(answer.text)
            )
            program = next((way.program for way in ways), None)
        elif answer.act is DialogAct.ANSWER and not answer.unread:
            program = holes.filled(
                unfinished.program or unfinished.runners_up[0].program, answer.references
            )
        else:
            return None
        text = f"{unfinished.text} ({answer.text})"
        whole = Reading(text, DialogAct.DIRECTIVE, urgent=unfinished.urgent, lessons=answer.lessons)
        return replace(whole, program=program) if program else None
