"""Lets a test call a module that the bundle does not export."""

from pathlib import PurePosixPath

from tests.js.messages import messages
from yakazu_web.resources import folder


def serve_source_modules(page):
    """The page can then import "/source/ui/share.js" and the like, as copies of its own modules."""

    def fulfil(route):
        name = route.request.url.partition("/source/")[2]
        in_static = (
            f"dist/shared/css/{PurePosixPath(name).name}" if name.endswith(".css") else f"js/{name}"
        )
        route.fulfill(path=folder("static") / in_static)

    page.route("**/source/**", fulfil)
    page.evaluate(
        """async (json) =>
          (await import("/source/core/messages.js")).addMessages(...JSON.parse(json))""",
        messages(),
    )
