"""Answers for whatever the layers within raise, so that even a crash has the usual shape."""

from starlette.requests import Request
from starlette.types import Message, Receive, Scope, Send

from yakazu_web.web.errors import respond
from yakazu_web.web.middleware.scopes import Layer


class Failures(Layer):
    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = False

        async def watching(message: Message) -> None:
            nonlocal started
            started = True
            await send(message)

        try:
            await self.app(scope, receive, watching)
        except Exception as error:
            if started:
                raise
            response = await respond(Request(scope), error)
            await response(scope, receive, send)
