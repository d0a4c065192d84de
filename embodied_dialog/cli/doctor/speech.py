"""The checks of speech: its models, and the audio devices."""

from contextlib import closing
from importlib.util import find_spec

from embodied_dialog.cli.doctor.checks import Unavailable
from embodied_dialog.core.files import InputError
from embodied_dialog.ros import graph
from embodied_dialog.ros.parameters.file import ParameterFile
from embodied_dialog.speech import defaults

_LATER = "is not on this machine yet: --speech downloads it"


def whisper(file: ParameterFile) -> str:
    model = _setting(file, "model") or defaults.WHISPER
    from embodied_dialog.core.model_files import is_to_be_fetched
    from embodied_dialog.speech.whisper import Whisper

    if is_to_be_fetched(model, "config.json"):
        raise Unavailable(f"{model} {_LATER}")
    Whisper(model, None)
    return f"{model} loads"


def voice(file: ParameterFile) -> str:
    name = _setting(file, "voice") or defaults.VOICE
    from embodied_dialog.speech.piper import Piper, voice_is_to_be_fetched

    if voice_is_to_be_fetched(name):
        raise Unavailable(f"{name} {_LATER}")
    with closing(Piper(name)) as piper:
        piper.say("Hello.")
    return f"{name} speaks"


def microphone(file: ParameterFile) -> str:
    return _open("microphone", file)


def loudspeaker(file: ParameterFile) -> str:
    return _open("loudspeaker", file)


def _setting(file: ParameterFile, name: str) -> str:
    if not find_spec("faster_whisper"):
        raise Unavailable("speech is not installed: ./run chat --speech installs it")
    if (value := file.value(graph.SPEECH, name, "")) == defaults.NONE:
        raise Unavailable(f"it is '{value}'")
    return value


def _open(kind: str, file: ParameterFile) -> str:
    """Only a device that the parameters name has to be there."""
    name = _setting(file, kind)
    from embodied_dialog.speech.devices import Devices

    with closing(Devices(lambda event: None)) as devices:
        try:
            (devices.open_microphone if kind == "microphone" else devices.open_loudspeaker)(name)
        except InputError as error:
            if name:
                raise
            raise Unavailable(str(error)) from None
    return f"'{name}' opens" if name else "the default one opens"


CHECKS = (whisper, voice, microphone, loudspeaker)
