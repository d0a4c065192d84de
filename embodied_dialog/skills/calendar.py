"""The day and the date, of today or of a day near it."""

from datetime import timedelta

from embodied_dialog.skills import Finding, SkillContext, Steps, skill

_DAY = "(day|date|weekday) [of the (week|month)]"
_IS = "(is|was|it (is|was|will be)|(is|was) it|will it be)"
_DAYS = {"today": 0, "tomorrow": 1, "yesterday": -1}


@skill(
    questions=[
        f"([what is] the [current] {_DAY}|(what|which) {_DAY} {_IS}|what the {_DAY} is)",
        *(
            (pattern, {"days_ahead": ahead})
            for word, ahead in _DAYS.items()
            for pattern in (
                f"((what|which) {_DAY} ({_IS} {word}|{word} (is|was))|[what is] the {_DAY} {word})",
                f"[what [is]] {word} 's {_DAY} [is]",
            )
        ),
    ],
    replies={"0": "Today is {date}.", "1": "Tomorrow is {date}.", "-1": "Yesterday was {date}."},
    summary="read the calendar",
)
def calendar(robot: SkillContext, days_ahead: int = 0) -> Steps[Finding]:
    day = (yield from robot.now()) + timedelta(days=days_ahead)
    date = f"{day:%A}, {day.day} {day:%B %Y}"
    known = str(days_ahead) in robot.replies
    return Finding(f"{day:%A}", robot.reply(str(days_ahead), date=date) if known else f"{date}.")
