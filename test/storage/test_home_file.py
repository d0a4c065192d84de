"""The robot and its owner both change home.yaml."""

import pytest

from embodied_dialog.core.home.edits import HomeFault, HomeRead, renamed, with_room_at
from embodied_dialog.core.home.floor_pose import FloorPose
from embodied_dialog.core.home.folder import HomeFolder
from embodied_dialog.core.home.home import HomePerson, HomeRoom
from embodied_dialog.storage.home_file import HomeFile

WRITTEN = """\
version: 1
rooms:
  # The first floor
  214: {x: 1, y: 2, degrees: 90}  # by the window
  store: [4, 4]
  # The second floor
  attic: [9, 9]
people: [Tom]
"""
HERE = FloorPose(x=20, y=20)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "home.yaml").write_text(WRITTEN)
    return HomeFolder.at(tmp_path)


def opened(folder):
    return HomeFile(folder, home := folder.read()), home, folder.path / "home.yaml"


@pytest.mark.parametrize("name", ["lab 2", "no", "007", "a: b # c", "Zoë's {café}", "- x", "null"])
def test_any_name_is_read_back_from_a_new_folder(tmp_path, name):
    file, home, _ = opened(folder := HomeFolder.at(tmp_path / "new"))
    home = with_room_at(with_room_at(home, name, HERE), name, FloorPose(x=0, y=0, yaw=0))
    home = home.model_copy(update={"dock": HERE, "map": "1 0 0 0 0 x"})
    assert file.save(home) == []
    assert folder.read() == home


def test_comments_and_spellings_stay(folder):
    file, home, path = opened(folder)
    home = renamed(with_room_at(home, "lab", HERE), "store", "")
    home = home.with_entry("people", "Ana", HomePerson(sits="214"))
    assert file.save(home) == []
    assert folder.read() == home
    for kept in ("# The first floor", "degrees: 90}", "# by the window", "# The second floor"):
        assert kept in path.read_text()


def test_a_hand_edit_that_the_robot_has_not_seen_yet_is_kept(folder):
    file, home, path = opened(folder)
    path.write_text(WRITTEN.replace("attic", "loft").replace("[4, 4]", "[5, 5]"))
    (read,) = file.save(with_room_at(with_room_at(home, "lab", HERE), "store", FloorPose(x=7, y=7)))
    assert read == HomeRead(folder.read())
    assert set(read.home.rooms) == {"214", "store", "loft", "lab"}
    assert read.home.rooms["store"] == HomeRoom(at=[5, 5])
    assert file.save(read.home) == file.sync() == []


def test_a_broken_file_is_left_alone_and_gets_the_change_once_it_is_mended(folder):
    file, home, path = opened(folder)
    path.write_text(broken := WRITTEN.replace("[9, 9]", "[9, 9"))
    (fault,) = file.sync()
    assert "home.yaml, line" in fault.cause and not fault.unsaved
    assert file.save(with_room_at(home, "lab", HERE)) == [HomeFault(fault.cause, unsaved=True)]
    assert file.sync() == [] and path.read_text() == broken
    path.write_text(WRITTEN)
    file.sync()
    assert set(folder.read().rooms) == {*home.rooms, "lab"}


def test_what_is_learned_in_a_robocup_home_is_kept_elsewhere(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    (given := tmp_path / "arena").mkdir()
    (given / "names.md").write_text("| Names |\n| --- |\n| Ana |\n")
    (given / "room_names.md").write_text("| Name |\n| --- |\n| den |\n| hall |\n")
    file, home, _ = opened(HomeFolder.at(given))
    assert file.save(with_room_at(home, "den", HERE)) == []
    again = HomeFolder.at(given).read()
    assert again.rooms == {"den": HomeRoom(at=HERE), "hall": HomeRoom()} and "Ana" in again.people
    assert len(list(given.iterdir())) == 2
