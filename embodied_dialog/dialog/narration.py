"""Says what the robot is doing, each thing once."""

from dataclasses import replace

from embodied_dialog.core.beliefs import World
from embodied_dialog.core.reports import Mention, Phase, Progress, Trouble, TroubleKind
from embodied_dialog.core.tasks import Goal
from embodied_dialog.dialog.explanations import Explainer
from embodied_dialog.dialog.naming import Namer
from embodied_dialog.dialog.replies import Narration


class Narrator:
    def __init__(self, words: Narration, namer: Namer, explainer: Explainer) -> None:
        self._words = words
        self._namer = namer
        self._explainer = explainer
        self._said: set[tuple[int, str]] = set()
        self._last = ""
        self._heading = ""

    def start_afresh(self) -> None:
        self._said.clear()
        self._last = self._heading = ""

    def tell(self, progress: Progress, goal: Goal | None, world: World) -> str:
        """Empty when there is nothing new to say."""
        if progress.phase is Phase.ACTING and progress.other is None and world.held:
            progress = replace(progress, other=Mention(world.held.category))
        text = self._sentence(progress, goal, world.moment.body.room)
        if progress.phase in (Phase.SEARCHING, Phase.TRAVELLING):
            self._heading = progress.room or (progress.other.room if progress.other else "")
        if not text or text == self._last or (progress.goal, text) in self._said:
            return ""
        self._said.add((progress.goal, text))
        self._last = text
        return text

    def has_explained(self, trouble: Trouble | None) -> bool:
        """Whether it was given as the reason for skipping a goal."""
        text = self._words.skipping(trouble=self._explainer.explain(trouble))
        return any(said == text for _, said in self._said)

    def _sentence(self, progress: Progress, goal: Goal | None, room: str) -> str:
        words, namer = self._words, self._namer
        match progress.phase:
            case Phase.SEARCHING:
                return self._searching(progress)
            case Phase.TRAVELLING if progress.room not in ("", room, self._heading):
                return words.travelling(room=namer.room(progress.room))
            case Phase.ACTING:
                asked = goal is not None and goal.verb == progress.verb
                lines = words.acting | (words.acting_if_asked if asked else {})
                keys = [f"{progress.verb} {tag}" for tag in sorted(namer.tags(progress.subject))]
                line = next((lines[key] for key in (*keys, progress.verb) if key in lines), None)
                step = (progress.verb, progress.subject, progress.other, progress.room)
                return namer.step(line, *step) if line else ""
            # What is missing follows from a setback that has already been told.
            case Phase.RECOVERING if (
                progress.trouble and progress.trouble.kind is not TroubleKind.MISSING
            ):
                return words.recovering(trouble=self._explainer.explain(progress.trouble))
            case Phase.GOAL_SKIPPED:
                return words.skipping(trouble=self._explainer.explain(progress.trouble))
        return ""

    def _searching(self, progress: Progress) -> str:
        thing = self._namer.described(progress.subject, placed=False)
        if progress.other:
            other = self._namer.thing(progress.other)
            return self._words.searching_inside(thing=thing, other=other)
        if not progress.room:
            return self._words.searching(thing=thing)
        return self._words.searching_room(thing=thing, room=self._namer.room(progress.room))
