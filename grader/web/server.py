"""Listening on a port, and what holds for every request."""

import errno
import socket
from collections.abc import Callable, Sequence
from contextlib import suppress
from ipaddress import ip_address

import uvicorn
from starlette.middleware.trustedhost import TrustedHostMiddleware

from grader.course.errors import WrongCall
from grader.course.references import paths_of
from grader.exercises.loading import BANK
from grader.web.app import application
from grader.web.shelf import HOMEWORK, PRACTICE
from grader.web.site import Site
from grader.words import counted

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "content-security-policy": _POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",  # an address may have a student's id in it
}


def serve(
    references: Sequence[str], host: str, port: int, tell: Callable[[str], None], *, author: bool
) -> None:
    """Until Ctrl-C. Raises `WrongCall` if there is nothing to serve, or nowhere to do it."""
    if author and not _is_loopback(host):
        raise WrongCall("--author shows every key, so it is only for this machine. Drop --host.")
    paths = paths_of(references or [BANK])
    with _listening(host, port) as listener:
        site = Site(paths, tell, for_author=author)
        if not author and all(entry.fault for entry in site.shelf.entries.values()):
            raise WrongCall("There is nothing to serve.")
        name, app = f"[{host}]" if ":" in host else host, application(site)
        if author:  # or any web page could read the keys, by pointing its own name at this machine
            app.add_middleware(TrustedHostMiddleware, [name, "localhost"], www_redirect=False)
        tell(f"Serving {_contents(site)} at http://{name}:{listener.getsockname()[1]}/")
        with suppress(KeyboardInterrupt):
            uvicorn.Server(_configuration(app)).run([listener])


def _configuration(app: Callable[..., object]) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        http="h11",  # httptools sets no limit on the size of headers
        ws="none",
        headers=[*_HEADERS.items()],
        server_header=False,
        proxy_headers=False,
        access_log=False,
        log_level="error",
        timeout_graceful_shutdown=2,
    )


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


def _listening(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    if not host.strip():
        raise WrongCall("--host needs an address, such as 0.0.0.0 for every network.")
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise WrongCall(f"Port {port} is in use. Choose another with --port.") from None
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise WrongCall(f"Cannot listen on {host}, port {port} ({cause}).") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # a body follows its headers
    return listener


def _contents(site: Site) -> str:
    nouns = {PRACTICE: "problem", HOMEWORK: "assignment"}
    counts = {noun: sum(not x.fault for x in site.shelf.under(k)) for k, noun in nouns.items()}
    return " and ".join(counted(n, noun) for noun, n in counts.items() if n) or "no problems yet"
