"""Access control for the console, whose users can drive the robot and read every conversation."""

import hashlib
import hmac
import ipaddress
import os
import re
import socket
from collections.abc import Iterable

from aiohttp import web
from aiohttp.typedefs import Handler

from embodied_dialog.core.files import InputError

TOKEN_VARIABLE = "EMBODIED_DIALOG_CONSOLE_TOKEN"
_SHORTEST_TOKEN = 16
_AUTHORITY = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+))(?::\d+)?")
_SIGN_IN = "/sign-in"
_PUBLIC = (_SIGN_IN, "/style.css", "/icon.svg")
_COOKIE_SECONDS = 30 * 24 * 3600
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Access:
    def __init__(self, host: str, names: Iterable[str] = ()) -> None:
        """`host` is the address to listen on, and `names` are more that the page may go by."""
        self.host = host
        self._token = os.environ.get(TOKEN_VARIABLE, "").strip()
        self._local = _is_loopback(host)
        self._names = {name.strip().lower() for name in names} - {""}
        # Another name means a proxy, and so visitors from elsewhere.
        open_to_others = not self._local or self._names
        if (open_to_others or self._token) and len(self._token) < _SHORTEST_TOKEN:
            where = f"on {host}" if not self._names else "that goes by other names"
            raise InputError(
                f"a console {where} needs a token: set {TOKEN_VARIABLE} to a secret of at least "
                f"{_SHORTEST_TOKEN} characters"
            )
        if not self._local:
            machine = socket.gethostname().lower()
            self._names |= {host.lower(), machine, f"{machine}.local"}
        # Cookies are shared between ports, where another console may have another token.
        self._pass = _digest(f"pass {self._token}")
        self._cookie = f"console_{_digest(self._pass)[:8]}"

    @web.middleware
    async def guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get("Host", "").lower()
        if not self._goes_by(host):
            raise web.HTTPForbidden(text="The console does not go by that name: see its `names`.")
        origin = request.headers.get("Origin")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            raise web.HTTPForbidden(text="Only the console's own page may ask for this.")
        if request.path == _SIGN_IN and request.method == "POST":
            return await self._sign_in(request)
        if request.path in _PUBLIC or self._admits(request):
            return await handler(request)
        if request.path in ("/", "/monitor"):
            raise web.HTTPSeeOther(_SIGN_IN)
        raise web.HTTPUnauthorized(text="Sign in with the console's token.")

    def _goes_by(self, host: str) -> bool:
        """Whether the Host header names this console. This guards against DNS rebinding."""
        if not (match := _AUTHORITY.fullmatch(host)):
            return False
        name = match[1] or match[2]
        if _is_loopback(name) or name in self._names:
            return True
        return not self._local and _address(name) is not None

    def _admits(self, request: web.Request) -> bool:
        bearer = request.headers.get("Authorization", "").removeprefix("Bearer ")
        cookie = request.cookies.get(self._cookie, "")
        return not self._token or _same(bearer, self._token) or _same(cookie, self._pass)

    async def _sign_in(self, request: web.Request) -> web.StreamResponse:
        if not _same(str((await request.post()).get("token", "")).strip(), self._token):
            raise web.HTTPSeeOther(f"{_SIGN_IN}#wrong")
        response = web.Response(status=303, headers={"Location": "/"})
        response.set_cookie(
            self._cookie, self._pass, httponly=True, samesite="Strict", max_age=_COOKIE_SECONDS
        )
        return response


def _address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None


def _is_loopback(name: str) -> bool:
    address = _address(name)
    return address.is_loopback if address else name == "localhost"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(_digest(given), _digest(secret))
