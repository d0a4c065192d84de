import pytest
from fakes.house import House

from embodied_dialog import Agent
from embodied_dialog.core.files import InputError
from embodied_dialog.core.home.robocup import read_robocup

OBJECTS = """# Class drinks (drink)

| Objectname | Image |
:---:|:---:
| iced_tea | ![](known/iced_tea.jpg) |
| café_crème | ![](known/cafe.jpg) |

# Class snacks
![all of them](snacks.png)
|\tObjectname\t|\tImage\t|
| --- | --- |
|\tpretzels\t| <img src="p.png"> |
"""
LOCATIONS = """## Locations

| Number | Name | Object Category |
| --- | --- | --- |
| 1 | counter (p) | drinks |
| 2 | - | |
| 3 | shelf (p) | snacks |
| 4 | coat rack |
"""
NAMES = "## Names\n\n| Female | Male |\n| --- | --- |\n| Zoë | João |\n| Inès | |\n"


@pytest.fixture(params=[("\n", "utf-8"), ("\r\n", "utf-8-sig")])
def folder(request, tmp_path):
    newline, encoding = request.param
    files = {
        "objects/objects.md": OBJECTS,
        "maps/location_names.md": LOCATIONS,
        "names/names.md": NAMES,
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(text, encoding, newline=newline)
    return tmp_path


def test_the_ways_in_which_years_differ(folder):
    home = read_robocup(folder)
    assert [(group.names, group.objects) for group in home.classes] == [
        (("drink", "drinks"), ["iced tea", "café crème"]),
        (("snacks",), ["pretzels"]),
    ]
    assert home.locations == {"counter": "drinks", "shelf": "snacks", "coat rack": ""}
    assert home.people == ("Zoë", "João", "Inès")


def test_the_agent_knows_classes_and_looks_first_where_they_are_kept(folder):
    house = House()
    house.add("one", "shelf", "pretzels")
    house.add("two", "shelf", "cafe creme")
    house.person("zoe", "hall", name="Zoë")
    assert Agent(house, home=folder).ask("Give a snack to Zoe").outcome == "done"
    assert house.did("go_to")[0] == ("shelf",)
    assert house.did("give") == [("one", "zoe")]


def test_a_file_with_no_table_is_named(tmp_path):
    (tmp_path / "objects.md").write_text("cola, milk")
    with pytest.raises(InputError, match=r"objects\.md: has no table"):
        read_robocup(tmp_path)


def test_a_folder_of_something_else_is_refused(tmp_path):
    with pytest.raises(InputError, match="has neither"):
        read_robocup(tmp_path)
