import pytest

from embodied_dialog.core.files import InputError
from embodied_dialog.perception.people.pose import PoseEstimator
from embodied_dialog.perception.people.pose_files import pose_folder


@pytest.fixture(scope="session")
def estimator():
    try:
        return PoseEstimator(pose_folder())
    except InputError as error:
        pytest.skip(str(error))
