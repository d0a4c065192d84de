"""An order names a thing that neither the domain nor the home has."""

from copy import copy

from dialog.conversation import DOMAIN, PLAIN, Conversation

from embodied_dialog.core.observations import OpenVocabulary
from embodied_dialog.dialog.manager import DialogManager


def conversation(open_vocabulary):
    talk, domain = Conversation(), copy(DOMAIN)
    talk.dialog = DialogManager(domain, PLAIN)
    talk.send(OpenVocabulary(open_vocabulary))
    talk.see()
    return talk, domain


def test_it_is_looked_for_by_its_name_and_kept_in_the_home():
    talk, domain = conversation(open_vocabulary=True)
    assert "is new to me" in talk.say("find the tape measure")
    assert talk.task.references[0].category == "tape_measure"
    assert domain.categories["tape_measure"].names == ("tape measure",)
    assert list(domain.home.things) == ["tape measure"]


def test_a_detector_with_fixed_classes_is_not_sent_to_look_for_it():
    talk, domain = conversation(open_vocabulary=False)
    assert "can't recognise" in talk.say("find the tape measure")
    assert not talk.tasks and "tape_measure" not in domain.categories
