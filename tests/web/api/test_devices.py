from tests.records.playing import BOARD, OTHER_BOARD, SEED, contents


def test_a_preview_names_the_record_that_joining_would_destroy(site):
    phone = site.browser()
    phone.start("yakazu/25")
    site.clock.advance(1000)
    laptop, _ = site.solve(9000, "Ada", "yakazu/25")
    site.solve(9000, "Phone", BOARD, phone)
    code = laptop.call("me/code")["code"]
    before = contents(site.store)

    seen = phone.call("me/recover/preview", code=code)
    [change] = seen.pop("changes")
    assert change.pop("puzzle")["reference"] == "yakazu/25"
    lost = {"time_ms": 9000, "was_ranked": True, "was_best": True, "here": False}
    assert change == {"kind": "unranked"} | lost
    hers = {"name": "Ada", "goes_by": "Ada", "same_player": False, "solves": 1, "banned": False}
    hers |= {"name_lost": None, "here_goes_by": None, "merges": True, "groups": []}
    hers |= {"can_merge": True}
    assert seen == hers | {"name_lost": "Phone", "here_goes_by": "Phone", "merges": False}
    assert site.browser().call("me/recover/preview", code=code) == hers | {"changes": []}
    assert laptop.call("me/recover/preview", code=code)["same_player"]
    assert phone.refusal("me/recover/preview", code="WRONG") == (404, "no_such_code")
    assert contents(site.store) == before


def test_a_restored_attempt_never_displaces_the_other(site):
    ada, _ = site.solve(9000, "Ada")
    running = ada.start(OTHER_BOARD)
    copy = site.browser()
    for puzzle in (BOARD, OTHER_BOARD, SEED):
        copy.finish(copy.start(puzzle, cause="restored", elapsed_ms=10**6, assisted=True))
    copy.call("me/recover", code=ada.call("me/code")["code"])
    site.clock.advance(5000)
    assert ada.table() == [("Ada", 9000)]
    assert ada.finish(running)["ranked"]
    assert ada.start(SEED)["cause"] == "restored"


def test_parting_deletes_nothing_and_needs_a_way_back(site):
    ada, _ = site.solve(9000, "Ada")
    assert ada.refusal("me/part") == (409, "code_needed")
    code, solves = ada.call("me/code")["code"], ada.read("me")["solves"]
    before = contents(site.store)
    assert ada.call("me/part") == ada.call("me/part") == {"parted": True}
    assert contents(site.store) | {"browsers": before["browsers"]} == before
    assert (ada.read("me")["name"], ada.read("me")["solves"]) == (None, [])
    assert ada.table() == [("Ada", 9000)]
    assert ada.call("me/recover/preview", code=code)["solves"] == 1
    ada.call("me/recover", code=code)
    assert ada.read("me")["solves"] == solves
