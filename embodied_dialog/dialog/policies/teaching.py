"""Learns names, usual places and routines, applies them, and forgets them when told to."""

from dataclasses import replace
from uuid import uuid4

from embodied_dialog.core.beliefs import NAMED, Source, Statement
from embodied_dialog.core.readings import Definition, Definitions, DialogAct, Reading
from embodied_dialog.core.stored_records import Lesson, LessonKind
from embodied_dialog.core.task_reports import Mention
from embodied_dialog.core.tasks import Reference, RelationKind
from embodied_dialog.core.traits import COLOUR, GONE, Trait
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.generation.referring_expressions import LONGEST_COMMAND
from embodied_dialog.dialog.generation.wording import line
from embodied_dialog.dialog.pointing import pointed_out
from embodied_dialog.dialog.policy import Policy
from embodied_dialog.dialog.state import Ask, Question
from embodied_dialog.dialog.stop_words import StopSpotter, words

_TEACHING = (DialogAct.TEACH_NAME, DialogAct.TEACH_PLACE, DialogAct.TEACH_ROUTINE)
_MOST_LISTED = 8


class Teaching(Policy):
    asks = (Ask.FORGET_ALL,)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._before = self._now = DialogAct.UNKNOWN
        """The acts of the last two utterances."""

    def definitions(self) -> Definitions:
        """Routines come first, since their commands may use names, and the longest first."""
        lessons = self.context.lessons
        taught = (lesson for lesson in lessons.current if lesson.kind is not LessonKind.PLACE)
        return Definitions(
            tuple(
                Definition(
                    lesson.id, lessons.pattern(lesson), lesson.command or self._thing(lesson)
                )
                for lesson in sorted(
                    taught, key=lambda x: (x.kind is LessonKind.NAME, -len(x.name))
                )
            )
        )

    def intercept(self, reading: Reading) -> bool:
        self._before, self._now = self._now, reading.act
        return False

    def hear(self, reading: Reading) -> bool:
        match reading.act:
            case DialogAct.TEACH_NAME:
                it = (Reference(pronoun=True),)
                self._learn_name(replace(reading, references=reading.references or it))
            case DialogAct.TEACH_PLACE if reading.references:
                self._learn_place(reading)
            case DialogAct.TEACH_ROUTINE:
                self._learn_routine(reading)
            case DialogAct.FORGET:
                self._forget(reading.name)
            case DialogAct.UNDO if self._before in (*_TEACHING, DialogAct.STATEMENT):
                self._forget("")
            case DialogAct.FORGET_ALL if count := len(self.context.lessons.current):
                self.context.ask(
                    Question(Ask.FORGET_ALL, (line("confirm.forget_all", count=count),))
                )
            case DialogAct.ASK_TAUGHT | DialogAct.FORGET_ALL:
                self._recite(reading.name)
            case _:
                return False
        return True

    def answer(self, question: Question, reading: Reading) -> bool:
        context = self.context
        context.state.question = None
        if reading.act is DialogAct.YES:
            self._drop(context.lessons.all)
            context.say("reply.forgotten_all")
            if context.home.has_poses:
                context.say("inform.places_kept")
        elif reading.act is DialogAct.NO:
            context.say("reply.dropped")
        return reading.act in (DialogAct.YES, DialogAct.NO)

    def forget(self, lesson_id: str) -> None:
        lessons = self.context.lessons
        if lesson := next((each for each in lessons.all if each.id == lesson_id), None):
            self._drop(lessons.versions_of(lesson))
            self.context.say("reply.forgotten", words=self.context.describer.quoted(lesson.name))

    def _learn_name(self, reading: Reading) -> None:
        context, said = self.context, reading.references[0]
        belief = pointed_out(context, reading)
        colour = context.domain.colour_of("", said.traits)
        if belief is None and not (said.category and colour):
            return context.say("fallback.unclear_name", kind=context.describer.kind(said.category))
        category = belief.category if belief else said.category
        name = reading.name + context.describer.kind(category) * reading.name.endswith(" ")
        if self._is_reserved(name):
            return None
        lesson = Lesson(uuid4().hex, LessonKind.NAME, name, category, colour, said.room)
        if belief:
            holder = context.world.by_id.get(belief.holder)
            lesson = replace(
                lesson,
                colour=belief.value(COLOUR),
                room=belief.room,
                holder=holder.category if holder else "",
                belief=belief.id,
                episode=context.world.moment.episode,
            )
            context.tell(Statement(belief.id, Trait(NAMED, name)))
            context.focus.mention(
                replace(
                    reading, references=(replace(said, category=category), *reading.references[1:])
                ),
                (belief.id,),
            )
        return self._learn(lesson)

    def _learn_place(self, reading: Reading) -> None:
        context, said = self.context, reading.references[0]
        holders = (reading.references[r.other] for r in said.relations if r.kind is RelationKind.IN)
        holder = next((holder.category for holder in holders), "")
        if not (holder or said.room):
            return context.say("fallback.unclear_place")
        colour = context.domain.colour_of("", said.traits)
        self._learn(
            Lesson(
                uuid4().hex,
                LessonKind.PLACE,
                reading.name,
                said.category,
                colour,
                said.room,
                holder,
            )
        )
        if not said.category:
            context.say("reply.learnt_unknown", words=context.describer.quoted(reading.name))
        return None

    def _learn_routine(self, reading: Reading) -> None:
        context, command = self.context, next(iter(reading.runners_up), None)
        if command is None or not command.program:
            quoted = context.describer.quoted(command.understood_as if command else reading.text)
            context.say("fallback.unclear_lesson", words=quoted)
        elif not self._is_reserved(reading.name):
            self._learn(
                Lesson(uuid4().hex, LessonKind.ROUTINE, reading.name, command=command.understood_as)
            )

    def _is_reserved(self, name: str) -> bool:
        cues = self.context.cues
        taken = StopSpotter(cues).spots(name) or words(name) in map(
            words, (*cues.reserved, *cues.pronouns)
        )
        if taken:
            self.context.say("fallback.reserved", words=self.context.describer.quoted(name))
        return taken

    def _learn(self, lesson: Lesson) -> None:
        self.context.lessons.learn(lesson)
        self.context.say("reply.learnt")
        self._tell(lesson)
        self.context.tip("inform.tip_forget")

    def _forget(self, name: str) -> None:
        context, state = self.context, self.context.state
        lessons = context.lessons.about(name) if name else context.lessons.all[-1:]
        just_taught = self._before in (*_TEACHING, DialogAct.FORGET)
        if (
            not name
            and self._before is DialogAct.STATEMENT
            and state.topics
            and state.topics[0].told
        ):
            told = context.world.by_category.get(state.topics.pop(0).reference.category, ())
            for belief in (belief for belief in told if belief.source is Source.TOLD):
                context.tell(Statement(belief.id, Trait(GONE)))
            context.say("reply.statement_dropped")
        elif (state.running or state.question) and not (lessons if name else just_taught):
            context.cancel()
            state.question = None
            context.say("reply.dropped")
        elif lessons:
            self._drop(lessons)
            context.say("reply.forgotten", words=context.describer.quoted(lessons[0].name))
        else:
            self._recite(name)

    def _drop(self, lessons: list[Lesson]) -> None:
        for lesson in lessons:
            if self.context.named_belief(lesson):
                self.context.tell(Statement(lesson.belief, Trait(NAMED, lesson.name, holds=False)))
        self.context.lessons.forget(lessons)

    def _recite(self, name: str) -> None:
        context = self.context
        lessons = [
            x for x in context.lessons.current if not name or x in context.lessons.about(name)
        ]
        for lesson in lessons[-_MOST_LISTED:]:
            self._tell(lesson)
        if name and not lessons:
            context.say("inform.no_lesson", words=context.describer.quoted(name))
        elif not lessons:
            context.say("inform.no_lessons")

    def _tell(self, lesson: Lesson) -> None:
        context, describer = self.context, self.context.describer
        if lesson.kind is LessonKind.NAME:
            context.say(
                "inform.lesson_name", name=describer.quoted(lesson.name), thing=self._thing(lesson)
            )
        elif lesson.kind is LessonKind.PLACE:
            context.say(
                "inform.lesson_place",
                name=lesson.name,
                place=describer.place(lesson.holder, lesson.room),
            )
        else:
            command = describer.quoted(lesson.command, LONGEST_COMMAND)
            context.say("inform.lesson_routine", name=describer.quoted(lesson.name), words=command)

    def _thing(self, lesson: Lesson) -> str:
        belief = self.context.named_belief(lesson)
        colour = belief.value(COLOUR) if belief else lesson.colour
        fixed = self.context.domain.colour_of(lesson.category, ())
        traits = (Trait(COLOUR, colour),) if colour and not fixed else ()
        return self.context.describer.described(Mention(lesson.category, traits=traits))
