"""Pretrained models from the Hugging Face hub, run by ONNX Runtime."""
