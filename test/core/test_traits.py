import pytest

from embodied_dialog.core.traits import Trait


@pytest.mark.parametrize(
    ("text", "trait"),
    [
        ("broken", Trait("broken")),
        (" Not  Open ", Trait("open", holds=False)),
        ("not filled milk", Trait("filled", "milk", holds=False)),
    ],
)
def test_a_trait_is_read_as_domain_files_spell_it(text, trait):
    assert Trait.parse(text) == trait


@pytest.mark.parametrize("text", ["", "not", "filled with milk"])
def test_another_spelling_is_refused_with_the_right_form(text):
    with pytest.raises(ValueError, match=r"\[not\] state \[value\]"):
        Trait.parse(text)
