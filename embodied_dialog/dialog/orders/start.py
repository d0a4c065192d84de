"""Checks an order, completes it from what was spoken of and what was taught, and starts it."""

import ast
import re
from dataclasses import replace

from embodied_dialog.core.bodies import APPROACH, GO_TO
from embodied_dialog.core.domain import PORTABLE
from embodied_dialog.core.home.tour_words import owner_in
from embodied_dialog.core.names import folded, place_named, same_name
from embodied_dialog.core.program import Program
from embodied_dialog.core.program_text import literal, names_for
from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.stored_records import LessonKind
from embodied_dialog.core.tasks import Goal, Quantifier, Reference, Task, used_by
from embodied_dialog.core.traits import HOLDING, PERSON, Trait
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.focus import PronounError
from embodied_dialog.dialog.generation.referring_expressions import LONGEST_COMMAND
from embodied_dialog.dialog.generation.wording import line, verbatim
from embodied_dialog.dialog.orders import runner
from embodied_dialog.dialog.orders.holes import with_a_hole
from embodied_dialog.dialog.orders.look_alikes import settled
from embodied_dialog.dialog.orders.new_things import with_new_things
from embodied_dialog.dialog.pointing import clicked_references, with_clicked
from embodied_dialog.dialog.state import Ask, Question
from embodied_dialog.dialog.stop_words import words
from embodied_dialog.executive.checker import check

MOST_QUOTES = 3


def obey(context: Context, reading: Reading, *, confirmed: bool = False) -> None:
    reading = replace(reading, program=with_new_things(context, reading.program))
    state = context.state
    if (clicked := clicked_references(context, reading.program)) is None:
        return None
    program = reading.program if clicked else _to_named_places(context, reading.program)
    wanted = [condition.trait for goal in program.goals for condition in goal.conditions]
    puts_down = wanted == [Trait(HOLDING, holds=False)] and len(program.statements) == 1
    if puts_down and not (context.world.moment.body.holding or state.running):
        return context.say("inform.holding_nothing")
    if not is_sound(context, reading):
        return None
    try:
        task = context.focus.resolve(with_clicked(as_task(program), clicked), context.world)
    except PronounError as error:
        return context.ask(_what_is_meant(context, reading, error.reference))
    urgent = reading.urgent or reading.act is DialogAct.BRIEFING
    if runner.must_wait(context) and not urgent:
        if len(state.queue) >= runner.LONGEST_QUEUE:
            return context.say("fallback.queue_full")
        context.say("reply.queued", count=len(state.queue) + 1)
    elif reading.act is DialogAct.BRIEFING:
        context.say("reply.mission", count=len(program.goals))
    elif reading.understood_as and not confirmed:
        context.say("reply.taken_as", words=context.describer.quoted(reading.understood_as))
    else:
        context.say("reply.accepted")
    task = settled(with_lessons(context, task), reading.runners_up, context.domain, context.world)
    task = with_clicked(task, clicked)
    program = program.with_references(task.references)
    if not context.domain.plans:
        context.focus.follow(task)  # Elsewhere each task for the planner does that.
    job = runner.start(
        context, program, task, reading.text, understood=not reading.unread, urgent=urgent
    )
    if reading.act is DialogAct.BRIEFING:
        job.unread = _unread_subgoals(reading)
    if job is state.running:
        state.runners_up = reading.runners_up
    return None


def _to_named_places(context: Context, program: Program) -> Program:
    """Once it has been shown "the printer", the robot goes there, and does not search for one."""

    def going(goal: Goal) -> Goal:
        said = program.references[goal.target] if goal.target is not None else None
        bare = said and said == Reference(said.category) and goal.verb == APPROACH
        place = _place_called_like(context, said.category) if said and bare else ""
        return Goal(verb=GO_TO, room=place) if place else goal

    goals = tuple(map(going, program.goals))
    alone = program.is_plain and len(goals) == 1 and goals != program.goals
    return Program.of((), goals) if alone else program


def _place_called_like(context: Context, category: str) -> str:
    entry, places = context.domain.categories.get(category), context.home.places
    named = (place_named(name, context.domain) for name in (entry.names if entry else ()))
    return next((key for key in named if key in places and places[key].at), "")


def _unread_subgoals(briefing: Reading) -> list[str]:
    """The first line counts only when it is the only one: it is mostly a title."""
    lines = [text.strip(" -") for text in briefing.text.partition(":")[2].split("\n")]
    spelt = [f" {' '.join(words(text))} " for text in lines]
    found = set()
    for quote in (f" {' '.join(words(each))} " for each in briefing.unread):
        within = (at for at, text in enumerate(spelt) if quote in text)
        found.add(spelt.index(quote) if quote in spelt else next(within, 0))
    return [lines[at] for at in sorted(found) if at or not any(lines[1:])]


def start_task(context: Context, task: Task, asked: str) -> None:
    """For what the robot has thought of itself. Without a planner it can only go or find."""
    program = Program.of(task.references, task.goals)
    if not context.domain.plans and {goal.verb for goal in task.goals} <= {GO_TO, APPROACH}:
        names = names_for(task.references)
        calls = (
            f"go_to({literal(goal.room)})" if goal.target is None else f"find({names[goal.target]})"
            for goal in task.goals
        )
        program = Program.written(task.references, names, calls)
    if is_sound(context, Reading(asked, DialogAct.DIRECTIVE, program)):
        runner.start(context, program, task, asked)


def is_sound(context: Context, reading: Reading) -> bool:
    """If not, it says why, and offers the steps that come before the trouble."""
    program = reading.program
    if other := _other_owners_place(context, reading):
        context.say("fallback.unknown_place", words=context.describer.quoted(other))
        return False
    if not (problems := check(program, context.environment)):
        return True
    reasons = dict.fromkeys(problem.sentence for problem in problems[:MOST_QUOTES])
    context.state.setback = tuple(verbatim(reason) for reason in reasons)
    context.fail(problems[0].sentence)
    context.lines += context.state.setback
    before = (
        [s for s in program.statements if (s.end_lineno or 0) < problems[0].line]
        if problems[0].line
        else []
    )
    if steps := list(context.words.steps(program, before)):
        part = Program.written(program.references, program.names, map(ast.unparse, before))
        quoted = context.describer.quoted(context.describer.both(steps), LONGEST_COMMAND)
        offer = replace(reading, program=part, runners_up=())
        context.ask(Question(Ask.PART, (line("confirm.part", words=quoted),), readings=(offer,)))
    return False


def _other_owners_place(context: Context, reading: Reading) -> str:
    """ "Anne's office", if that was said and the program has Ann's."""
    owners = re.findall(r"(\w+)['\u2019]s\b", reading.text)
    for key in (key for key in context.domain.rooms if literal(key) in reading.program.text):
        owner = owner_in(key)
        alike = [said for said in owners if owner and same_name(said, owner)]
        if alike and folded(owner) not in map(folded, alike):
            return key.replace(owner, alike[0], 1)
    return ""


def as_task(program: Program) -> Task:
    """Its references and goals, with a goal that only names each thing that a skill is given."""
    goals, table = program.goals, program.references
    planned = {index for goal in goals for index in used_by(goal)}
    used = dict.fromkeys(
        index for statement in program.statements for index in program.uses(statement)
    )
    things = (index for index in used if index not in planned and table[index].category != PERSON)
    return Task("", table, (*goals, *(Goal(target=index) for index in things)))


def tell_objections(context: Context, reading: Reading) -> None:
    describer = context.describer
    for objection in reading.objections[:MOST_QUOTES]:
        if objection.word:
            context.say("fallback.unknown_word", words=describer.quoted(objection.word))
        else:
            ability = context.domain.affordances.get(objection.affordance, objection.affordance)
            context.say("fallback.lacks", thing=describer.the(objection.category), ability=ability)


def _what_is_meant(context: Context, reading: Reading, reference: int) -> Question:
    pronouns = "|".join(map(re.escape, context.cues.pronouns))
    found = re.findall(rf"\b(?:{pronouns})\b", reading.text, re.IGNORECASE)
    asked = line("ask.object", words=" ".join(words(reading.text)[-2:]))
    if found:
        # In "put it there", what is held is known and the place is not.
        asked = line("ask.pronoun", words=context.describer.quoted(found[-1 if reference else 0]))
    holed = replace(reading, program=with_a_hole(reading.program, reference))
    return Question(Ask.GAP, (asked,), readings=(holed,))


def with_lessons(context: Context, task: Task) -> Task:
    table, bindings = list(task.references), dict(task.bindings)
    # Somebody who sends the robot somewhere and then names a thing probably expects it there.
    last = context.state.latest
    led_here = last and last.is_done and last.has_a_task
    led_here = last and led_here and all(g.verb in (GO_TO, APPROACH) for g in last.task.goals)
    names = [lesson for lesson in context.applied if lesson.kind is LessonKind.NAME]
    for index, said in enumerate(task.references):
        usual = context.lessons.usual_place(said)
        fitting = (x for x in names if x.category == said.category and not said.room)
        if said.quantifier is Quantifier.THE and (name := next(fitting, None)):
            names.remove(name)
            bindings.pop(index, None)
            if belief := context.named_belief(name):
                bindings[index] = (belief.id,)
            usual = usual or name
        if usual:
            table[index] = replace(said, usual_room=usual.room, usual_holder=usual.holder)
        elif room := context.domain.room_of.get(_place_called_like(context, said.category)):
            table[index] = replace(said, usual_room=room)
        elif led_here and context.domain.is_a(said.category, PORTABLE):
            table[index] = replace(said, usual_room=context.world.moment.body.room)
    return replace(task, references=tuple(table), bindings=bindings)
