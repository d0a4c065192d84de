"""The household domain, on a body with no positions."""

from fakes.bodies import PlacelessBody, Thing

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.task_reports import Status


def test_an_errand_is_planned_and_done_with_whichever_table_there_is(robot_on):
    body = PlacelessBody(
        {
            "counter": Thing("counter_top", "Kitchen"),
            "microwave": Thing("microwave", "Kitchen", door=True),
            "table": Thing("coffee_table", "LivingRoom"),
            "potato": Thing("potato", "counter"),
        }
    )
    outcome = robot_on(body, Domain.load("household")).do("Cook a potato to go on the table.")
    assert outcome.status is Status.DONE
    assert (body.things["potato"].at, body.things["potato"].traits) == ("table", {"hot"})


def test_with_no_cup_in_the_house_a_mug_will_do(robot_on):
    body = PlacelessBody(
        {
            "counter": Thing("counter_top", "Kitchen"),
            "machine": Thing("coffee_machine", "Kitchen"),
            "mug": Thing("mug", "counter"),
        }
    )
    outcome = robot_on(body, Domain.load("household")).do("put a cup in the coffee maker")
    assert (outcome.status, body.things["mug"].at) == (Status.DONE, "machine")
