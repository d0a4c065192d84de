from importlib.resources import files

import pytest
import yaml

from embodied_dialog.core.domain import Domain
from embodied_dialog.perception.detectors.class_mapping import ClassMapping

DOMAINS = {name: Domain.load(name) for name in ("arena", "household")}


def category(domain, name):
    label = ClassMapping(DOMAINS[domain]).label(name)
    return label and DOMAINS[domain].recognise(label)[0]


@pytest.mark.parametrize(
    ("domain", "name", "expected"),
    [
        ("household", "dining table", "dining_table"),
        ("household", "couch", "sofa"),
        ("household", "tv", "television"),
        ("household", "potted plant", "house_plant"),
        ("household", "refrigerator", "fridge"),
        ("household", "giraffe", None),
        ("arena", "dining table", "table"),
        ("arena", "cup", "mug"),
        ("arena", "Cup", "paper_cup"),
        ("arena", "Robot Arm", "robotic_arm"),
        ("arena", "", None),
    ],
)
def test_a_detectors_name_reaches_the_domains_category(domain, name, expected):
    assert category(domain, name) == expected


def test_every_class_of_amazons_model_is_a_category_of_its_own():
    path = files("embodied_dialog.perception") / "data" / "arena_classes.yaml"
    _, *names = yaml.safe_load(path.read_text())
    categories = {category("arena", name) for name in names}
    # Counter Base and Cabinet are both cabinets.
    assert len(names) == 85 and len(categories - {None}) == 84 and None not in categories


@pytest.mark.parametrize("domain", DOMAINS)
def test_each_prompt_leads_back_to_its_category(domain):
    vocabulary = ClassMapping(DOMAINS[domain])
    assert [category(domain, name) for name in vocabulary.prompts] == DOMAINS[domain].kinds_of("")
