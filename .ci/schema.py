"""Prints the app's /openapi.json, from which check-js makes the browser's types."""

import json
from contextlib import closing
from tempfile import TemporaryDirectory

from yakazu_web.web.app import create_app
from yakazu_web.web.settings import Settings

with TemporaryDirectory() as folder:
    app = create_app(Settings.model_validate({"database": f"{folder}/empty.sqlite3"}))
    with closing(app.state.store), closing(app.state.pool):
        print(json.dumps(app.openapi()))
