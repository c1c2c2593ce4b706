"""What the server needs of its machine. It mends what it can, and says what is left to do."""

import sys
from contextlib import suppress

from yakazu_web.engine.messages import Message
from yakazu_web.language.catalogue import text_of
from yakazu_web.records.hosts import readiness
from yakazu_web.records.storage.location import locate
from yakazu_web.web import limits
from yakazu_web.web.settings import Settings, backup_folder

if sys.platform != "win32":
    import resource

_FILES_WANTED = (16_384, 10_240)
"""macOS calls its hard limit infinite, but may refuse more than the second."""
_OWN_FILES = 64
_FILES_OF_A_PROCESS = 4
_FEWEST_CONNECTIONS = 32


class StartError(Exception):
    """Its text is one line, for the host."""

    def __init__(self, sentence: Message) -> None:
        super().__init__(text_of(sentence))
        self.sentence = sentence


def prepare(settings: Settings) -> tuple[Settings, list[Message]]:
    """The settings that will work here, and any advice. Raises StartError or DatabaseError."""
    advice = []
    if sys.platform == "win32" and settings.workers > 1:
        # Only a selector loop can share a listener there. See `windows`.
        settings = settings.model_copy(update={"workers": 1})
        advice.append(Message("host-serve-one-worker"))
    _allow_more_files()
    if (most := most_connections(settings)) < _FEWEST_CONNECTIONS:
        raise StartError(Message("host-serve-no-files"))
    if most < limits.ADDRESS_CONNECTIONS:
        advice.append(Message("host-serve-few-files", connections=str(most)))
    location = locate(settings.database)
    return settings, advice + readiness.prepare(location, settings.workers, backup_folder(settings))


def most_connections(settings: Settings) -> int:
    """Each takes an open file, and must leave enough for the database and the solvers."""
    if sys.platform == "win32":
        return limits.MAX_CONNECTIONS
    files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    if files == resource.RLIM_INFINITY:
        return limits.MAX_CONNECTIONS
    processes = 3 * settings.solvers + 2  # See `solving.pool`.
    return min(limits.MAX_CONNECTIONS, files - _OWN_FILES - _FILES_OF_A_PROCESS * processes)


def _allow_more_files() -> None:
    if sys.platform == "win32":
        return
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in _FILES_WANTED:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if soft == resource.RLIM_INFINITY or soft >= allowed:
            return
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
            return
