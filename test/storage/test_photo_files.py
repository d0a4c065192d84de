"""The photos of known objects in a home's folder."""

import pytest

from embodied_dialog.core.files import InputError
from embodied_dialog.core.home.folder import HomeFolder
from embodied_dialog.core.home.known_objects import NewPhoto, folder_name
from embodied_dialog.storage.home_file import HomeFile


def put(folder, *files):
    for file in files:
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_bytes(file.encode())


def opened(path):
    folder = HomeFolder.at(path)
    return HomeFile(folder, home := folder.read()), home


def test_a_folder_or_a_file_gives_its_name(tmp_path):
    photos = "oat_milk/a.JPG", "oat milk/more/b.png", "soap.jpeg", "drinks!drink/cola.jpg"
    put(tmp_path / "known_objects", *photos, "soap/._a.jpg", "soap/Thumbs.db", ".trash/x/a.jpg")
    found = HomeFolder.at(tmp_path).read().photos
    assert {name: len(files) for name, files in found.items()} == {
        "oat milk": 2,
        "soap": 1,
        "cola": 1,
    }


def test_robocups_photos_are_by_class_and_are_never_moved(tmp_path):
    put(tmp_path / "objects" / "known_objects", "drinks/cola.jpg", "drinks/red_wine.png")
    table = "# Class drinks (drink)\n| Name |\n|---|\n| cola |\n| red_wine |\n"
    (tmp_path / "objects" / "objects.md").write_text(table)
    file, home = opened(tmp_path)
    assert list(home.photos) == ["cola", "red wine"]
    file.save(home.model_copy(update={"photos": {}}))
    assert HomeFolder.at(tmp_path).read() == home


@pytest.mark.parametrize("name", ["my medicine", "../up", "AC/DC_live 100%", "Zoë's tea!"])
def test_a_photo_is_kept_under_any_name_and_comes_back_after_it_is_forgotten(tmp_path, name):
    file, before = opened(tmp_path)
    photo = NewPhoto(f"{folder_name(name)}/1.jpg", b"photo")
    after = before.model_copy(update={"photos": {name: (photo.file,)}})
    file.add_photo(photo)
    for home in (after, before, after):
        assert not file.save(home) and HomeFolder.at(tmp_path).read() == home
    assert (tmp_path / "known_objects" / photo.file).read_bytes() == b"photo"
    assert [path.name for path in tmp_path.iterdir()] == ["known_objects"]


def test_photos_that_are_added_by_hand_are_noticed(tmp_path):
    file, _ = opened(tmp_path)
    file.sync()
    put(tmp_path / "known_objects", "stapler/a.jpg")
    (read,) = file.sync()
    assert read.home.photos == {"stapler": ("stapler/a.jpg",)}


def test_a_newer_format_is_refused(tmp_path):
    put(tmp_path / "known_objects", "stapler/a.jpg")
    (tmp_path / "known_objects" / "version.yaml").write_text("version: 2")
    with pytest.raises(InputError, match=r"version\.yaml"):
        HomeFolder.at(tmp_path).read()
