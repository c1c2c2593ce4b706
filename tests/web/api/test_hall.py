from tests.records.playing import OTHER_BOARD, SEED
from yakazu_web.records.moderation import commands

CHART = "yakazu/1"


def rows(leaders):
    return [(leader["place"], leader["name"], leader["count"]) for leader in leaders]


def news(falls):
    return [(fall["beaten"]["name"], fall["best"]["name"]) for fall in falls]


def test_the_hall_counts_each_game_apart_and_shows_a_puzzles_latest_fall(site):
    ada, _ = site.solve(9000, "Ada", CHART)
    site.solve(9000, "Ada", "yakazu/2024-01-01", ada)
    site.solve(9000, "Ada", "kurodoko/1", ada)
    site.solve(8000, "Bo", CHART)
    site.solve(7000, "Cy", CHART)
    site.solve(7000, "Equal", CHART)
    site.solve(1000, None, CHART)
    hall = ada.read("hall/yakazu")
    assert rows(hall["bests"]) == [(1, "Ada", 1), (1, "Cy", 1)]
    assert rows(hall["ranked"])[:2] == [(1, "Ada", 2), (2, "Cy", 1)]
    assert news(hall["falls"]) == [("Bo", "Cy")]
    assert hall["mine"] == {"name": "Ada", "bests": 1, "ranked": 2}
    other = site.browser().read("hall/kurodoko")
    assert (rows(other["bests"]), other["falls"], other["mine"]) == ([(1, "Ada", 1)], [], None)


def test_a_lost_best_is_news_until_it_is_seen_or_won_back(site):
    ada, _ = site.solve(9000, "Ada", CHART)
    site.solve(9000, "Ada", OTHER_BOARD, ada)
    assert ada.read("lost") == {"lost": []}
    bo, _ = site.solve(8000, "Bo", CHART)
    [shown] = ada.read("lost")["lost"]
    site.solve(8000, "Cy", OTHER_BOARD)
    seen = [shown["beaten"]["solve"]]
    assert bo.call("lost/seen", solves=seen) == {"lost": []}
    assert news(ada.read("lost")["lost"]) == [("Ada", "Cy"), ("Ada", "Bo")]

    [left] = ada.call("lost/seen", solves=seen)["lost"]
    assert left["puzzle"]["reference"] == OTHER_BOARD
    commands.hide(site.store, left["best"]["solve"])
    assert ada.read("lost") == {"lost": []}
    assert news(ada.read("hall/yakazu")["falls"]) == [("Ada", "Bo")]


def test_every_route_tells_a_player_the_same_of_their_hidden_solve(site):
    ada, attempt = site.solve(9000, "Ada", "yakazu/1")
    commands.hide(site.store, 1)
    result = ada.start("yakazu/1")["result"]
    assert (result["hidden"], result["place"], result["claimable"]) == (True, None, False)
    finished = {"best": None, "cause": None, "player": "Ada", "lists_solves": False, "rated": None}
    assert ada.finish(attempt) == result | finished
    assert ada.read("atlas/yakazu")["charts"][0]["mine"]["result"] == result
    assert ada.read("records", puzzle="yakazu/1")["mine"]["result"] == result
    assert ada.read("me")["solves"][0]["result"] == result


def test_a_board_that_is_not_offered_to_all_has_a_table_and_news_but_is_not_in_the_hall(site):
    ada, _ = site.solve(9000, "Ada", SEED)
    assert ada.read("me")["games"]["kurodoko"]["bests"] == 0
    bo, _ = site.solve(8000, "Bo", SEED)
    assert bo.read("hall/kurodoko") == {"bests": [], "ranked": [], "falls": [], "mine": None}
    assert ada.table(SEED) == [("Bo", 8000), ("Ada", 9000)]
    assert news(ada.read("lost")["lost"]) == [("Ada", "Bo")]
    assert bo.read("me")["games"]["kurodoko"]["bests"] == 1
