"""Checks a program, and runs it one request at a time. docs/programs.md describes both."""
