"""Serves a page's files, with the headers that stop other sites from using any response."""

from importlib.resources import files

from starlette.responses import Response
from starlette.routing import Route

PRIVATE = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
HEADERS = PRIVATE | {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob: data:; frame-ancestors 'none'"
    )
}
_MEDIA_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript"}


def page_routes(package: str) -> list[Route]:
    """A route for each file in the package's `page` folder, and for those that all pages share."""
    routes = []
    for folder in (files(package) / "page", files("boardgen.web") / "page"):
        for file in folder.iterdir():
            if kind := _MEDIA_TYPES.get(file.name.rpartition(".")[2]):
                answer = Response(file.read_bytes(), media_type=kind, headers=HEADERS)
                path = "/" if file.name == "index.html" else f"/{file.name}"
                routes.append(Route(path, answer, methods=["GET"]))
    return routes
