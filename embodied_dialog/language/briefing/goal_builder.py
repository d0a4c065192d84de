"""Turns a briefing's commands into goals, where its verbs mean something else than in an order."""

from dataclasses import replace

from embodied_dialog.core.bodies import EXAMINE, HAND_OVER, PICKUP
from embodied_dialog.core.readings import Objection
from embodied_dialog.core.tasks import Goal
from embodied_dialog.language.briefing.coreference import BriefingDiscourse
from embodied_dialog.language.goal_grammar import prepositions
from embodied_dialog.language.goal_grammar.clauses import Clause
from embodied_dialog.language.goal_grammar.goal_builder import GoalBuilder
from embodied_dialog.language.goal_grammar.grammar_file import VerbFrame
from embodied_dialog.language.goal_grammar.noun_phrases import NounPhrase
from embodied_dialog.language.goal_grammar.verbs import carrying, going

_SAY_WHERE = (VerbFrame.FIND, VerbFrame.SEARCH, VerbFrame.TELL)
_MAY_SEEK = (VerbFrame.SEARCH, VerbFrame.LOOK, VerbFrame.SURVEY)


class BriefingGoalBuilder(GoalBuilder):
    lenient = True
    discourse: BriefingDiscourse

    def _goals_of(self, clause: Clause) -> list[Goal]:
        frame, kinds = clause.verb.frame, self.discourse.kinds
        self.discourse.seeking = frame in _SAY_WHERE
        sought = going.as_find(clause, kinds) if frame in _MAY_SEEK else None
        if sought or (frame is VerbFrame.FIND and clause.objects):
            phrases = prepositions.plain(sought or clause, kinds).objects
            return [goal for phrase in phrases for goal in self._find(phrase)]
        return [*map(_kept_in_hand, super()._goals_of(clause))]

    def _find(self, phrase: NounPhrase) -> list[Goal]:
        """A thing counts as found once it is in the hand, and a note once it is read."""
        discourse = self.discourse
        if discourse.kinds.portable(phrase.category):
            return carrying.hold_each([phrase], discourse)
        if phrase.category in discourse.kinds.domain.readable:
            return [Goal(verb=EXAMINE, target=index) for index in discourse.topics([phrase])]
        return going.reach(phrase, discourse)

    def _check(self, goal: Goal) -> list[Objection]:
        """A mission's author may know of a way that the domain lacks, so the planner may try."""
        return []


def _kept_in_hand(goal: Goal) -> Goal:
    """A mission has no speaker to hand things to."""
    if goal.verb == HAND_OVER and goal.target is None:
        return replace(goal, verb=PICKUP, target=goal.conditions[-1].subject)
    return goal
