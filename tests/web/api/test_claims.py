from tests.records.playing import BOARD, OTHER_BOARD, SEED
from tests.web.api.test_runs import play
from yakazu_web.records.moderation import commands
from yakazu_web.records.moderation.audit import audit

CHART = "yakazu/1"


def route(attempt, action):
    return f"attempts/{attempt['id']}/{action}"


def test_a_claim_without_a_name_uses_the_players_own_and_renames_nobody(site):
    ada, first = site.solve(9000)
    assert ada.refusal(route(first, "claim")) == (409, "name_needed")
    ada.call("me/name", name="Ada")
    commands.rename(site.store, "Ada", "Renamed")
    site.solve(9000, None, OTHER_BOARD, ada)
    assert ada.finish(first)["player"] == "Renamed"
    claimed = ada.call(route(first, "claim"))
    assert (claimed["name"], claimed["player"], claimed["unclaimed"]) == ("Renamed", "Renamed", 1)


def test_all_that_can_be_claimed_is_claimed_together(site):
    ada, hidden = site.solve(9000, None, OTHER_BOARD)
    commands.hide(site.store, ada.finish(hidden)["solve"])
    site.solve(1, None, "yakazu/2", ada)
    for puzzle in (BOARD, CHART, SEED):
        site.solve(9000, None, puzzle, ada)
    site.solve(8000)
    assert ada.refusal("me/claim") == (409, "name_needed")
    assert ada.call("me/claim", name="Ada") == {"name": "Ada", "claimed": 3}
    assert ada.call("me/claim") == {"name": "Ada", "claimed": 0}
    assert [ada.table(puzzle) for puzzle in (BOARD, CHART, SEED)] == [[("Ada", 9000)]] * 3
    assert audit(site.store).faults == []


def test_a_withdrawn_solve_is_private_stays_ranked_and_can_be_claimed_again(site):
    ada, _ = site.solve(9000, "Ada", CHART)
    bo, attempt = site.solve(8000, "Bo", CHART)
    assert ada.refusal(route(attempt, "withdraw")) == (404, "no_such_attempt")
    left = bo.call(route(attempt, "withdraw"))
    assert (left["ranked"], left["claimable"], left["name"]) == (True, True, None)
    assert (left["best"]["name"], left["player"], left["unclaimed"]) == ("Ada", "Bo", 0)
    assert bo.call(route(attempt, "withdraw")) == left
    assert ada.refusal(f"solves/{left['solve']}/replay") == (404, "no_such_solve")
    hall = ada.read("hall/yakazu")
    assert (hall["mine"]["bests"], hall["falls"], ada.read("lost")["lost"]) == (1, [], [])
    assert audit(site.store).faults == []
    bo.call(route(attempt, "claim"))
    assert ada.table(CHART) == [("Bo", 8000), ("Ada", 9000)]


def test_a_rival_is_told_once_however_often_a_claim_is_withdrawn_and_made(site):
    ada, _ = site.solve(9000, "Ada")
    bo, attempt = site.solve(8000, "Bo")

    def news_after_claiming_again():
        bo.call(route(attempt, "withdraw"))
        bo.call(route(attempt, "claim"))
        return [fall["beaten"]["solve"] for fall in ada.read("lost")["lost"]]

    [unseen] = news_after_claiming_again()
    ada.call("lost/seen", solves=[unseen])
    assert news_after_claiming_again() == news_after_claiming_again() == []
    bo.call(route(attempt, "withdraw"))
    site.solve(8500, "Cy")
    assert len(ada.read("lost")["lost"]) == 1


def test_a_solve_that_is_withdrawn_while_hidden_does_not_return_with_a_restore(site):
    ada, attempt = site.solve(9000, "Ada")
    commands.hide(site.store, 1)
    ada.call(route(attempt, "withdraw"))
    commands.restore(site.store, 1)
    assert (ada.table(), audit(site.store).faults) == ([], [])


def test_only_the_players_own_say_lets_later_solves_be_listed(site):
    ada, attempt = site.solve(9000)
    ada.call("me/name", name="Ada")
    play(site, 1, "Ada", ada)
    ada.call(route(attempt, "claim"))
    ada.call("me/claim")
    assert not ada.read("me")["lists_solves"]
    assert not ada.finish(attempt)["lists_solves"]

    assert ada.call(route(attempt, "claim"), lists_solves=True)["lists_solves"]
    assert ada.call(route(attempt, "claim"))["lists_solves"]
    assert ada.start(CHART)["lists_solves"]
    ada.call("me/listing", lists_solves=False)
    assert (ada.read("me")["lists_solves"], ada.table()) == (False, [("Ada", 9000)])


def test_a_refused_claim_is_no_say(site):
    site.solve(9000, "Ada")
    bo, attempt = site.solve(9000)
    assert bo.refusal(route(attempt, "claim"), name="Ada", lists_solves=True) == (409, "name_taken")
    assert not bo.read("me")["lists_solves"]
