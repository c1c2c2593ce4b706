"""Fuzzes every API route that ends, over and over, looking for a 5xx or a reply off its schema.

    python -m benchmarks.server_fuzz [--postgres] [--minutes 10]

The method is in tests/web/fuzzing.py. The suite has a seeded, brief version.
"""

import random
import time
from collections import Counter
from itertools import cycle

from benchmarks.server_rig import options, set_up
from tests.conftest import Clock
from tests.web.fuzzing import described, fuzz
from tests.web.site import open_site


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--minutes", type=float, default=10)
    chosen = parser.parse_args()
    statuses, reached = Counter[int](), set()
    with (
        set_up(chosen.postgres) as (database, _),
        open_site(database, Clock(), rate_limits=False) as site,
    ):
        operations, end = (
            [*described(site.browser()).values()],
            time.monotonic() + 60 * chosen.minutes,
        )
        for operation in cycle(operations):
            if time.monotonic() > end:
                break
            found = fuzz(site, operation, examples=40, number=random.getrandbits(32))
            statuses += found
            reached |= {operation.label} if found[200] else set()
    print(f"{statuses.total()} requests: {dict(statuses.most_common())}")
    print(f"{len(reached)} of {len(operations)} operations succeeded at least once.")


if __name__ == "__main__":
    main()
