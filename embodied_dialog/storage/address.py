"""Resolves the database's URL, and hides its password in messages."""

import os
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from embodied_dialog.core.files import InputError, user_path

DATABASE_VARIABLE = "EMBODIED_DIALOG_DATABASE"
NO_DATABASE = "none"
_DRIVERS = {
    "sqlite": "sqlite",
    "postgresql": "postgresql+psycopg",
    "postgres": "postgresql+psycopg",
}
# It quotes nothing of what was given, where a password could stand anywhere.
_UNUSABLE = (
    "the database should be a file, 'none', or like postgresql://USER:PASSWORD@HOST/NAME, "
    "with any @ in the password written %40"
)


def database_url(given: str = "") -> URL | None:
    """`given` is a URL or an SQLite file. Without it the environment says, or else the default."""
    text = (given or os.environ.get(DATABASE_VARIABLE, "")).strip()
    if text.lower() == NO_DATABASE:
        return None
    if not any(sign in text for sign in ("://", "password=")) and not (":" in text and "@" in text):
        data = Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share")
        path = Path(text) if text else data / "embodied_dialog" / "conversations.db"
        return URL.create("sqlite", database=str(user_path(path)))
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise InputError(_UNUSABLE) from None
    driver = _DRIVERS.get(url.get_backend_name())
    if driver is None or (driver != "sqlite" and "@" in f"{url.host}{url.database}"):
        raise InputError(_UNUSABLE)
    return url.set(drivername=driver)


def shown(url: URL) -> str:
    if url.drivername == "sqlite":
        return url.database or ":memory:"
    return str(URL.create("postgresql", url.username, None, url.host, url.port, url.database))


def without_secrets(text: str, url: URL) -> str:
    queried = (v for key, values in url.normalized_query.items() if "pass" in key for v in values)
    for secret in filter(None, (url.password, *queried)):
        text = text.replace(secret, "***").replace(quote(secret, safe=""), "***")
    return text
