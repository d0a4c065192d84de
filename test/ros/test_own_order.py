from embodied_dialog.core.task_reports import OrderState, OrderStatus
from embodied_dialog.ros.clients.own_order import OwnOrder


def order(name, status, *utterances):
    return OrderState(name, OrderStatus(status), utterances=utterances)


def test_the_same_words_from_a_later_caller_are_another_order():
    own = OwnOrder("turn left", [order("earlier", "done", "turn left")])
    own.follow([order("earlier", "done", "turn left"), order("own", "running", "turn left")])
    own.follow(now := [order("own", "failed", "turn left"), order("later", "running", "turn left")])

    assert (own.state.id, own.state.status, own.has_made_way(now)) == ("own", "failed", True)


def test_an_order_that_a_model_takes_over_ends_as_its_last_step_does():
    own, failed = OwnOrder("mend it", []), order("own", "failed", "mend it")
    own.follow([failed])
    assert not own.has_made_way([failed])

    own.follow([failed, order("first", "done"), order("second", "done")])
    assert (own.state.id, own.state.status) == ("second", "done")


def test_an_order_that_a_restart_has_lost_is_cancelled():
    own = OwnOrder("turn left", [])
    own.follow([order("own", "queued", "turn left")])
    own.follow([])

    assert own.state.status == "cancelled"
