"""The T5 planner's prompts, which are the same in training and in use."""

from collections.abc import Sequence

from embodied_dialog.llm.t5_steps import spell

END = "done"
"""The step after the last."""
_MOST_WORDS = 90
_RECENT_STEPS = 12


def task_text(turns: Sequence[str], *, dialogue: bool) -> str:
    words = " . ".join(turn.strip().rstrip(".") for turn in turns).lower().split()
    return " ".join(["dialogue:" if dialogue else "instruction:", *words[:_MOST_WORDS]])


def ask_objects(task: str) -> str:
    return f"objects of {task}"


def ask_plan(task: str, objects: str) -> str:
    return f"plan {task} objects: {objects}"


def ask_step(task: str, objects: str, done: Sequence[str]) -> str:
    return f"next {task} objects: {objects} {len(done)} steps: {spell(done[-_RECENT_STEPS:])}"
