"""Optional models that turn words into programs: an LLM, or a fine-tuned T5."""
