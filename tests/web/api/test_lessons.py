from tests.records.playing import BOARD


def test_exercises_differ_and_leave_no_attempt(site):
    ada = site.browser()
    lesson = {"game": "kurodoko", "technique": "reach"}
    found = [ada.call("exercises", **lesson) for _ in range(4)]
    assert {each["step"]["technique"] for each in found} == {"reach"}
    assert len({each["board"] for each in found}) > 1
    assert ada.read("me/export.json")["attempts"] == []
    examples = [ada.call("exercises", **lesson, example=True) for _ in range(2)]
    assert examples[0] == examples[1]


def test_a_seed_gives_the_position_again_with_the_uses_that_a_learner_has_made(site):
    ada, lesson = site.browser(), {"game": "yakazu", "technique": "last_gap", "seed": "1"}
    first = ada.call("exercises", **lesson)
    rest = [[c, v] for c, v in enumerate(first["solution"]) if v and not first["entries"][c]]
    again = ada.call("exercises", **lesson, entered=rest)
    assert (again["board"], again["step"]) == (first["board"], first["step"])
    assert len(first["uses"]) < len(rest)
    assert {tuple(use["entries"][0]) for use in again["uses"]} == set(map(tuple, rest))


def test_a_lesson_that_does_not_exist_is_refused(site):
    ada = site.browser()
    assert ada.refusal("exercises", game="yakazu", technique="reach") == (422, "no_such_lesson")
    assert ada.refusal("exercises", game="chess", technique="reach") == (404, "unknown_game")
    assert ada.get("/yakazu/learn/reach").status_code == 404


def second_device(site, first, **found):
    second = site.browser()
    second.call("me/lessons", found=found)
    second.call("me/recover", code=first.call("me/code")["code"], merge=True)
    return second


def test_a_reset_holds_on_every_device_and_against_an_old_count(site):
    phone, old = site.browser(), {"yakazu/rules": 1, "yakazu/crossing": 2}
    phone.call("me/lessons", found={"yakazu/rules": 1, "kurodoko/rules": 1})
    laptop = second_device(site, phone)
    assert laptop.call("me/lessons")["found"] == {"yakazu/rules": 1, "kurodoko/rules": 1}
    resets = phone.call("me/lessons", reset="yakazu")["resets"]
    assert laptop.call("me/lessons", found=old)["found"] == {"kurodoko/rules": 1}
    assert laptop.call("me/lessons", found=old, resets=resets)["found"].items() > old.items()
    assert phone.refusal("me/lessons", reset="chess") == (404, "unknown_game")


def test_a_merge_keeps_the_higher_count_of_each_lesson(site):
    phone = site.browser()
    phone.call("me/lessons", found={"yakazu/crossing": 1, "yakazu/last_gap": 3})
    theirs = {"yakazu/crossing": 3, "yakazu/last_gap": 1, "yakazu/rules": 1}
    second_device(site, phone, **theirs)
    assert phone.call("me/lessons")["found"] == theirs | {"yakazu/last_gap": 3}


def test_asking_or_resetting_makes_no_player(site):
    ada = site.browser()
    assert ada.call("me/lessons") == ada.call("me/lessons", reset="yakazu")
    assert ada.read("me/players")["playing"]["id"] is None


def test_a_review_of_a_turned_board_names_its_rows_as_columns(site):
    ada = site.browser()
    attempt = ada.start()
    site.clock.advance(60_000)
    ada.finish(attempt, moves=[[1000, 1, 2], [2000, 2, 1], [3000, 2, 2], [4000, 3, 1]])
    [stall] = ada.call("review", puzzle=BOARD, transposed=True)["stalls"]
    hint = ada.call("hint", puzzle=BOARD, moves=[[0, 1, 2]], transposed=True)
    assert stall["step"] == hint["step"] != ada.call("review", puzzle=BOARD)["stalls"][0]["step"]


def test_a_review_gives_the_step_at_a_wrong_entry_and_at_a_long_pause(site):
    ada = site.browser()
    attempt = ada.start()
    site.clock.advance(60_000)
    ada.finish(attempt, moves=[[1000, 3, 2], [2000, 3, 1], [50_000, 1, 2], [51_000, 2, 2]])
    stalls = ada.call("review", puzzle=BOARD)["stalls"]
    assert [(s["move"], s["pause_ms"], s["entries"], s["step"]["technique"]) for s in stalls] == [
        (0, None, [0, 0, 0, 0], "last_gap"),
        (2, 48_000, [0, 0, 0, 1], "last_gap"),
    ]
