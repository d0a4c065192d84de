"""Runs the agent on a made-up flat. Put your own robot's calls in the body's methods."""

from embodied_dialog import Agent, RobotError, Sighting

ROOMS = {"hall": "hall", "kitchen": "kitchen", "counter": "kitchen", "study": "study"}


class Body:
    def __init__(self) -> None:
        self.at = "hall"
        self.things = {"mug": "counter", "apple": "counter"}

    def places(self) -> dict[str, str]:
        return ROOMS

    def where(self) -> str:
        return self.at

    def go_to(self, place: str) -> None:
        print(f"Going to the {place}")
        self.at = place

    def look(self, wanted: str) -> list[Sighting]:
        seen = [Sighting(thing, thing) for thing, at in self.things.items() if at == self.at]
        return [*seen, Sighting("ana", "person", {"name": "Ana"})] if self.at == "study" else seen

    def pick(self, thing: str) -> None:
        if self.things.pop(thing, None) is None:
            raise RobotError(f"the {thing} is gone")
        print(f"Picked up the {thing}")

    def put(self, thing: str) -> None:
        print(f"Put down the {thing}")
        self.things[thing] = self.at

    def say(self, text: str, person: str) -> None:
        print(f"To {person}: {text}")

    def ask(self, person: str, question: str, options: list[str]) -> str:
        print(f"To {person}: {question} (yes)")
        return "yes"


body = Body()
answer = Agent(body).ask("Ask Ana if she wants an apple, and if so, bring her one", timeout=60)
print(answer.outcome, body.things)
