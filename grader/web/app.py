"""The routes. An address is only ever looked up on the shelf, and never becomes a path."""

from __future__ import annotations

import asyncio
import random
from collections.abc import Awaitable, Callable
from enum import Enum, auto
from functools import cache
from urllib.parse import parse_qsl, quote, urlencode

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from grader.exercises.errors import ProblemError
from grader.reports.pages import page
from grader.reports.prose import phrase
from grader.web import authors, homework, practice
from grader.web.shelf import HOMEWORK, PRACTICE, Entry
from grader.web.site import Site
from grader.web.visits import Refusal, Visit

MAX_BODY_BYTES, MAX_QUERY_BYTES, MAX_FIELDS = 256_000, 2_000, 1_000

_SCRIPTS = "answers", "asking", "author", "editor", "homework", "practice", "worksheet"
_STATIC = {"site.css": "text/css", **{f"{name}.js": "text/javascript" for name in _SCRIPTS}}
_NO_SUCH_PAGE = "There is no such page here."
_FAULTY = "This cannot be shown, because its file has a fault. Please tell your instructor."

Job = Callable[[Visit], str | Response]


class Pace(Enum):
    QUICK = auto()
    SLOW = auto()
    SLOW_FOR_PROOFS = auto()


def application(site: Site) -> Starlette:
    problem, assignment = f"/{PRACTICE}/{{topic}}/{{name}}", f"/{HOMEWORK}/{{name}}"
    routes = [
        Route("/up", _up),
        _route("POST", problem, "/check", practice.check, Pace.SLOW_FOR_PROOFS),
        _route("POST", problem, "/read", practice.read, Pace.SLOW_FOR_PROOFS),
        _route("GET", problem, "", practice.show, Pace.SLOW if site.for_author else Pace.QUICK),
        _route("GET", problem, "/solution", practice.solution, Pace.SLOW),
        _route("GET", problem, "/data", practice.data, Pace.QUICK),
        _route("POST", assignment, "/read", homework.read, Pace.QUICK),
        _route("GET", assignment, "", homework.show, Pace.QUICK),
        _route("POST", assignment, "/sheet", homework.sheet, Pace.QUICK),
        _route("GET", assignment, "/data", homework.data, Pace.QUICK),
        Route("/", _home),
        Route("/another", _another),
        Route("/static/{name}", _static),
    ]
    if site.for_author:
        routes += [
            _route("GET", problem, "/findings", authors.findings, Pace.SLOW),
            _route("GET", assignment, "/findings", authors.findings, Pace.SLOW),
            Route("/edition", _edition),
        ]
    troubles = Refusal, ProblemError, HTTPException, ClientDisconnect
    app = Starlette(
        routes=routes,
        exception_handlers=dict.fromkeys(troubles, _trouble),
        lifespan=site.running,
        max_body_size=MAX_BODY_BYTES,
    )
    app.router.redirect_slashes = False
    app.state.site = site
    return app


def _route(method: str, address: str, action: str, job: Job, pace: Pace) -> Route:
    async def endpoint(request: Request) -> Response:
        site, entry = _site(request), _entry(request, address.format(**request.path_params))
        form = _fields(await request.body()) if method == "POST" else {}
        visit = Visit(site.source_of(entry), site.for_author, _query(request), form)
        work: Awaitable[str | Response]
        if pace is Pace.SLOW or (pace is Pace.SLOW_FOR_PROOFS and entry.proofs & form.keys()):
            work = _while_wanted(site.slow.run(job, visit), request)
        else:
            work = site.quick.run(job, visit)
        return HTMLResponse(reply) if isinstance(reply := await work, str) else reply

    return Route(address + action, endpoint, methods=[method])


async def _while_wanted(work: Awaitable[str | Response], request: Request) -> str | Response:
    """A slow job leaves the queue when its page is left, as an author's is at each save."""
    task = asyncio.ensure_future(work)
    while not (await asyncio.wait([task], timeout=0.2))[0]:
        if await request.is_disconnected():
            task.cancel()
            raise ClientDisconnect
    return task.result()


def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


def _entry(request: Request, address: str) -> Entry:
    site = _site(request)
    if not (entry := site.shelf.entries.get(address)):
        raise Refusal(404, _NO_SUCH_PAGE)
    if entry.fault and not site.for_author:  # once it is mended, it may turn out to be homework
        raise entry.fault.with_traceback(None)
    return entry


def _query(request: Request) -> dict[str, str]:
    if len(query := request.scope["query_string"]) > MAX_QUERY_BYTES:
        raise Refusal(414, "This address is too long.")
    return _fields(query)


def _fields(encoded: bytes) -> dict[str, str]:
    try:
        return dict(parse_qsl(encoded.decode(errors="replace"), max_num_fields=MAX_FIELDS))
    except ValueError:
        raise Refusal(413, "This request has too many fields.") from None


async def _up(_request: Request) -> Response:
    return Response(status_code=204)


async def _edition(request: Request) -> Response:
    return PlainTextResponse(str(_site(request).edition))


async def _home(request: Request) -> Response:
    site = _site(request)
    listed = {section: _listed(site, section) for section in (PRACTICE, HOMEWORK)}
    return _page(site, "web/home.html", 200, phrase=phrase, **listed)


async def _another(request: Request) -> Response:
    """Any problem of the `topic`, but not the one just done if there are others."""
    query = _query(request)
    topic = {"topic": query["topic"]} if "topic" in query else {}
    urls = {x.url for x in _listed(_site(request), PRACTICE) if {*topic.values()} <= {*x.topics}}
    if not urls:
        raise Refusal(404, "There are no problems on this topic.")
    url = random.choice(sorted(urls - {query.get("after", "")} or urls))
    return RedirectResponse(f"{url}?{urlencode(topic)}".rstrip("?"), 303)


def _listed(site: Site, section: str) -> list[Entry]:
    return [entry for entry in site.shelf.under(section) if site.for_author or not entry.fault]


async def _static(request: Request) -> Response:
    if (name := request.path_params["name"]) not in _STATIC:
        raise Refusal(404, _NO_SUCH_PAGE)
    return Response(_static_text(name), media_type=_STATIC[name])


@cache
def _static_text(name: str) -> str:
    return page(f"web/{name}")


async def _trouble(request: Request, error: Exception) -> Response:
    """The words of a fault may quote a key or a seed, so students get none of them."""
    site, status, reason, fault = _site(request), 400, "The request was cut short.", None
    match error:
        case Refusal():
            status, reason = error.status, error.reason
        case HTTPException():
            status = error.status_code
            reason = _NO_SUCH_PAGE if status == 404 else f"{error.detail}."
        case ProblemError() if site.for_author:
            status, reason, fault = 500, "The file has a fault.", authors.locate(error)
        case ProblemError():
            status, reason = 500, _FAULTY
            site.tell_once(str(error))
    findings = f"{quote(request.scope['path'])}/findings"
    return _page(site, "web/trouble.html", status, reason=reason, fault=fault, findings=findings)


def _page(site: Site, template: str, status: int, **context: object) -> Response:
    edition = site.edition if site.for_author else None
    return HTMLResponse(page(template, edition=edition, **context), status)
