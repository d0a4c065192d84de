"""An OpenAI-compatible server on loopback that answers as a test tells it to."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

HANG = object()


def completion(content, finish_reason="stop", **message):
    choice = {"message": {"content": content, **message}, "finish_reason": finish_reason}
    return 200, json.dumps({"choices": [choice]})


def rejection(status, message, code=None, headers=()):
    return (
        status,
        json.dumps({"error": {"message": message, "param": None, "code": code}}),
        *headers,
    )


class FakeLlm(ThreadingHTTPServer):
    """It writes each of `programs`, and then the last again.

    `overrides` replaces the answer of a role.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.programs, self.overrides, self.requests, self.keys = ["pass"], {}, [], []
        self.hanging, self.hung_up = threading.Event(), threading.Event()
        self.refused = ()
        """The request's fields that it does not support."""
        self.unknown, self.complaint = (), "Unrecognized request argument supplied: {}"
        """Words that it refuses anywhere in a request, with no `param`, and what it says of one."""
        self.thinks = ""
        """'by default' or 'always'. Its thinking outlasts any `max_tokens`."""
        self.first = []
        """What it answers to the next requests, whatever they are."""

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def asked(self, role):
        return [request for request in self.requests if _role(request) == role]

    def answer(self, request):
        role = _role(request)
        for name in request.keys() & self.refused:
            return 400, json.dumps({"error": {"message": "Unsupported.", "param": name}})
        for word in self.unknown:
            if f'"{word}"' in json.dumps(request):
                return rejection(400, self.complaint.format(word))
        if self.first:
            return self.first.pop(0)
        told_not_to = self.thinks != "always" and request.get("reasoning_effort") == "none"
        if self.thinks and not told_not_to and "max_tokens" in request:
            return completion("", "length", reasoning="Let me see.")
        if role in self.overrides:
            return self.overrides[role]
        if role == "Summary":
            return completion(json.dumps({"summary": "All is quiet."}))
        return completion(self.programs.pop(0) if self.programs[1:] else self.programs[0])


def _role(request):
    """A program is the one answer that is not JSON."""
    form = request.get("response_format")
    return form["json_schema"]["name"] if form else "Plan"


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.requests.append(request)
        server.keys.append(self.headers["Authorization"])
        answer = server.answer(request) if self.path == "/v1/chat/completions" else (404, "")
        if answer is HANG:
            server.hanging.set()
            with suppress(OSError):
                self.rfile.read(1)
            server.hung_up.set()
            return
        self.send_response(answer[0])
        for header in answer[2:]:
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(answer[1].encode())

    def log_message(self, *_):
        pass
