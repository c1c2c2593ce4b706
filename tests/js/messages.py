"""The messages that the browser's modules name, as `support.js` takes them."""

import json
from functools import cache

from tests.language.sources import script_keys
from yakazu_web.language.catalogue import locale
from yakazu_web.language.scripts import patterns_for


@cache
def messages() -> str:
    return json.dumps([locale(), patterns_for(script_keys())])


if __name__ == "__main__":
    print(messages())
