"""Any two requests about one player, sent at the same moment, get anything but a 500."""

import random
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations_with_replacement
from threading import Barrier

import pytest

from tests.records.playing import BOARD, OTHER_BOARD, SEED, TICKET, winning_moves
from tests.web.racing import Race
from yakazu_web.records.moderation.audit import audit
from yakazu_web.records.storage.tidying import delete_unused


def requests_of(site, number, rivals_solve):
    """For a new player who is in the middle of everything: each request, as a route and a body."""
    ada, claimed = site.solve(5000, f"Ada {number}", "yakazu/1")
    other, unclaimed = site.solve(4000, puzzle=BOARD)[0], site.solve(5000, browser=ada)[1]
    running, run = ada.start(OTHER_BOARD), ada.call("runs/yakazu")
    club = f"sets/{ada.call('sets', title='Club', puzzles=[SEED, BOARD])['id']}"
    race = Race(site, deal="yakazu/5x5-easy")
    race.call(ada, "join", name="Ada")
    race.begin()
    finish = {"ticket": TICKET, "moves": winning_moves(OTHER_BOARD)}
    return ada, [
        ("attempts", {"puzzle": f"yakazu/4x4-easy#{number}", "ticket": TICKET}),
        ("attempts", {"puzzle": SEED, "ticket": TICKET}),
        (f"attempts/{running['id']}/finish", finish),
        (f"attempts/{unclaimed['id']}/claim", {"name": f"Ada L {number}"}),
        (f"attempts/{claimed['id']}/withdraw", {}),
        ("hint", {"puzzle": OTHER_BOARD, "moves": []}),
        ("review", {"puzzle": BOARD}),
        (f"solves/{rivals_solve}/report", {}),
        (f"solves/{rivals_solve}/replay", {}),
        ("me/name", {"name": f"Lovelace {number}"}),
        ("me/claim", {}),
        ("me/code", {}),
        ("me/recover", other.call("me/code") | {"merge": True}),
        ("me/switch", {"player": None}),
        ("me/part", {}),
        ("me/forget", {"confirm": True}),
        ("sets", {"title": "Another", "puzzles": [OTHER_BOARD]}),
        (f"{club}/join", {"name": "Ada"}),
        (f"{club}/edit", {"title": "Edited", "puzzles": [OTHER_BOARD]}),
        (f"{club}/delete", {}),
        ("rooms", {"deal": "yakazu/5x5-easy", "name": "Ada"}),
        (f"{race.path}/moves", {"round": 1, "moves": race.solution}),
        (f"{race.path}/leave", {}),
        ("runs/yakazu", {}),
        (f"runs/{run['id']}/solve", {"number": 1, "moves": winning_moves(run["boards"][0])}),
    ]


PAIRS = list(combinations_with_replacement(range(24), 2))
# Recovering, handing over and forgetting each delete a player from under the other request.
RISKIEST = [pair for pair in PAIRS if {12, 13, 14} & set(pair)]


@pytest.mark.parametrize(
    "pairs",
    [random.Random(1).sample(RISKIEST, 4), pytest.param(RISKIEST, marks=pytest.mark.slow)],
    ids=["sample", "riskiest"],
)
def test_no_two_requests_at_once_give_a_500_or_a_wrong_count(site, pairs):
    rival, _ = site.solve(9000, "Rival", "yakazu/2")
    [record] = rival.read("records", puzzle="yakazu/2")["records"]
    line, failures = Barrier(3), []

    def at_once(work, *arguments, **named):
        line.wait()
        return work(*arguments, **named)

    with ThreadPoolExecutor(3) as threads:
        for number, pair in enumerate(pairs):
            ada, requests = requests_of(site, number, record["solve"])
            chosen = [requests[index] for index in pair]
            sent = [threads.submit(at_once, ada.post, f"/api/{to}", json=it) for to, it in chosen]
            threads.submit(at_once, delete_unused, site.store).result()
            statuses = [it.result().status_code for it in sent]
            if max(statuses) >= 500:
                failures.append(([to for to, _ in chosen], statuses))
    assert failures == []
    assert audit(site.store)[1] == []
