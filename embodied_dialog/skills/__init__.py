"""The shipped skills, one to a file, and all that your own needs. See docs/extending.md."""

from embodied_dialog.executive.requests import SkillError, Steps
from embodied_dialog.executive.skill import (
    Item,
    Number,
    Person,
    Place,
    Question,
    Seconds,
    State,
    Target,
    Text,
    skill,
)
from embodied_dialog.executive.skill_context import SkillContext
from embodied_dialog.executive.values import Entity, Finding

__all__ = [
    "Entity",
    "Finding",
    "Item",
    "Number",
    "Person",
    "Place",
    "Question",
    "Seconds",
    "SkillContext",
    "SkillError",
    "State",
    "Steps",
    "Target",
    "Text",
    "skill",
]
