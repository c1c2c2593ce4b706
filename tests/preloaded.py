"""What every server would load for itself, loaded once for all that `forking` starts."""

import gc
from importlib import import_module

gc.disable()
for name in ("cli", "web.server", "web.app"):
    import_module(f"yakazu_web.{name}")
import_module("yakazu_web.web.pages").load_languages()
import_module("alembic.command")
# multiprocessing runs pytest's own script again in each fork.
import_module("pytest")
gc.freeze()
gc.enable()
