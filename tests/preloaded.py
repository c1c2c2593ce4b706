"""What every server would load for itself, loaded once for all that `forking` starts."""

import gc
from importlib import import_module

gc.disable()
for name in ("alembic.command", "yakazu_web.cli", "yakazu_web.web.server", "yakazu_web.web.app"):
    import_module(name)
import_module("yakazu_web.language.catalogue").catalogue("en")
# multiprocessing runs pytest's own script again in each fork.
import_module("pytest")
gc.freeze()
gc.enable()
