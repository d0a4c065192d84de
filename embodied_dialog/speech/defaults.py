"""The default speech models."""

WHISPER = "openai/whisper-base.en"
VOICE = "en_US-ljspeech-medium"
NONE = "none"
"""In place of a voice or a device."""
