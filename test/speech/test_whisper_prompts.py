import pytest
from speech.models import vocabulary


@pytest.mark.parametrize(
    ("heard", "tidied"),
    [
        (
            "Put the mug, cartridge in the inviggenator.",
            "Put the mug cartridge in the embiggenator.",
        ),
        ("Take the mug, bowl and microphone.", "Take the mug, bowl and microphone."),
    ],
)
def test_only_the_domains_names_are_mended(heard, tidied):
    assert vocabulary().tidied(heard) == tidied


def test_of_two_transcripts_that_sound_alike_the_one_that_is_understood_costs_less():
    assert vocabulary().cost("Heat the bowl.") == 0 < vocabulary().cost("Eat the bolt.")


def test_a_second_prompt_has_the_names_that_sound_like_the_first_guess():
    assert "bowl" not in vocabulary().prompt()
    assert "bowl" in vocabulary().prompt(["Pick up the bolt."])


def test_a_less_likely_transcript_wins_only_by_known_words():
    best = vocabulary().best
    assert best([("Eat the bolt.", -1.0), ("Heat the bowl.", -2.0)]) == "Heat the bowl."
    said = "Give me a decaf macchiato."
    assert best([(said, -1.0), ("Give me a decafiato.", -2.0)]) == said
