"""What "it" means from one turn to the next."""

from embodied_dialog.core.tasks import Quantifier, RelationKind


def test_it_is_the_last_object_that_suits_the_verb(talk):
    talk.see("mug_1", "microwave_1")
    talk.say("put the mug in the microwave")
    talk.end(bindings={0: ("mug_1",), 1: ("microwave_1",)})
    talk.say("close it")
    assert talk.task.bindings == {0: ("microwave_1",)}
    talk.end()
    talk.say("pick it up")
    assert talk.task.bindings == {0: ("mug_1",)}
    assert not talk.task.references[0].pronoun


def test_what_is_put_down_is_what_is_held(talk):
    talk.see("mug_1", "bowl_1", "desk_1", holding="mug_1")
    talk.say("go to the bowl on the desk")
    talk.end(bindings={0: ("bowl_1",), 1: ("desk_1",)})
    talk.say("put it on the shelf")
    assert talk.task.bindings == {0: ("mug_1",)}


def test_there_is_where_the_robot_was_sent(talk):
    talk.see("mug_1", "desk_1", holding="mug_1")
    talk.say("go to the desk")
    talk.end(bindings={0: ("desk_1",)})
    talk.say("put it there")
    assert talk.task.bindings == {0: ("mug_1",), 1: ("desk_1",)}


def test_it_can_be_something_that_is_still_being_looked_for(talk):
    talk.say("find the mug in the cupboard")
    talk.say("wash it")
    mug, *_ = references = talk.task.references
    assert (mug.category, references[mug.relations[0].other].category) == ("mug", "cabinet")


def test_the_red_one_borrows_only_the_noun(talk):
    talk.see("mug_1")
    talk.say("scan a mug")
    talk.end(bindings={0: ("mug_1",)})
    talk.say("scan the red one")
    assert (talk.task.references[0].category, talk.task.bindings) == ("mug", {})


def test_another_is_not_the_same_one(talk):
    talk.see("mug_1")
    talk.say("scan a mug")
    talk.end(bindings={0: ("mug_1",)})
    talk.say("scan another one")
    wanted = talk.task.references[0]
    assert (wanted.category, wanted.quantifier) == ("mug", Quantifier.ANY)
    assert [(r.kind, talk.task.bindings[r.other]) for r in wanted.relations] == [
        (RelationKind.OTHER, ("mug_1",))
    ]


def test_the_mug_is_the_one_just_spoken_of(talk):
    talk.see("mug_1", "mug_2")
    talk.say("scan a mug")
    talk.end(bindings={0: ("mug_2",)})
    talk.say("heat the mug")
    assert talk.task.bindings == {0: ("mug_2",)}


def test_them_is_all_that_were_bound(talk):
    talk.see("mug_1", "mug_2")
    talk.say("wash two mugs")
    talk.end(bindings={0: ("mug_1", "mug_2")})
    talk.say("put them on a desk")
    assert talk.task.bindings == {0: ("mug_1", "mug_2")}


def test_a_pronoun_with_nothing_to_stand_for_starts_no_task(talk):
    assert "not sure what you mean" in talk.say("break it")
    assert talk.tasks == []
