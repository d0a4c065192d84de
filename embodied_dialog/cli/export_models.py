"""`export-models`: gets the models of a camera's backend ready, for a robot that has no torch."""

from embodied_dialog.cli import options
from embodied_dialog.core.files import InputError
from embodied_dialog.perception.backends import Backend, BackendName, exports_for, pose_files
from embodied_dialog.perception.hub_models.cache import model_folder
from embodied_dialog.perception.recognition.models import RecognitionSettings


def export_models(
    perception: options.Perception = BackendName.ONNX, checkpoint: options.Checkpoint = None
) -> None:
    """Download or make the ONNX models for a real camera, and print where each is kept."""
    backend = Backend.named(*options.chosen_backend(perception, checkpoint))
    if not (exports := exports_for(backend)):
        raise InputError(f"the backend {backend.name} has nothing to export")
    exports |= {} if checkpoint else RecognitionSettings().exports
    for kind, name in exports.items():
        print(f"{kind}: {model_folder(name, kind)}", flush=True)
    if folder := pose_files(backend):
        print(f"pose: {folder}")
