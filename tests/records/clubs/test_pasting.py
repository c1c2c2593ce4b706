import pytest

from yakazu_web.records.clubs.pasting import read
from yakazu_web.records.errors import RecordError

ADA_AND_BO = ["Ada Lee", "Bo Chen"]


@pytest.mark.parametrize(
    ("text", "names", "left_out"),
    [
        ("Ada Lee\nBo Chen", ADA_AND_BO, []),
        ("\ufeff Ada\u00a0Lee \r\n\r\nBo  Chen\r\n", ADA_AND_BO, []),
        ("Ada Lee, Bo Chen,", ADA_AND_BO, []),
        ("Ada Lee\tBo Chen", ADA_AND_BO, []),
        ("1. Ada Lee\n2) Bo Chen", ADA_AND_BO, []),
        ("• Ada Lee\n- Bo Chen", ADA_AND_BO, []),
        ("Ada Lee <ada@example.org>; Bo Chen <bo@example.org>", ADA_AND_BO, []),
        ("Ada\tLee\t\nBo\tChen\t\n\t\t\n", ADA_AND_BO, []),
        ("1\tAda\tLee\t7B\n2\tBo\tChen\t7C", ADA_AND_BO, ["1", "7B"]),
        ("Ada Lee,a@example.org\nBo Chen,b@example.org", ADA_AND_BO, ["a@example.org"]),
        ("Name\nAda Lee\nBo Chen", ADA_AND_BO, ["Name"]),
        (
            "Vorname;Nachname;Haus\nAda;Lee;Rot\nBo;Chen;Blau",
            ADA_AND_BO,
            ["Vorname", "Nachname", "Haus", "Rot"],
        ),
        ('"Lee, Ada",12\n"Chen, Bo",13', ["Lee, Ada", "Chen, Bo"], ["12"]),
        ("Lee, Ada\nChen, Bo", ["Lee Ada", "Chen Bo"], []),
        ("Ada, Bo, Cy,\nDi, Ed", ["Ada", "Bo", "Cy", "Di", "Ed"], []),
        ("さくら、はると\uff0cゆい", ["さくら", "はると", "ゆい"], []),
        ("氏名\t組\n山田　花子\t2", ["山田 花子"], ["氏名", "組", "2"]),
        ("A\tOak\nB\tOak\nC\tOak\nD\tOak", ["A", "B", "C", "D"], ["Oak"]),
        ("Ada, Bo, Cy\nDi, Ed, Flo", ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"], []),
        ("Ada\tLee\t7B\ta@example.org", ["Ada Lee"], ["7B", "a@example.org"]),
        ("A <a@b.org>; B <b@b.org>;\nC <c@b.org>; D <d@b.org>;", ["A", "B", "C", "D"], []),
        ("Ada Lee\tF\nBo Chen\tM", ADA_AND_BO, ["F"]),
        ("Student\tName\n1041\tAda Lee\n1042\tBo Chen", ADA_AND_BO, ["Student", "Name", "1041"]),
        ("Class 7B\nName\nAda Lee\nBo Chen", ADA_AND_BO, ["Class 7B", "Name"]),
        ("Name", [], ["Name"]),
        ("101\n102", ["101", "102"], []),
        ("Pupil 1\nPupil 2", ["Pupil 1", "Pupil 2"], []),
        ('"Ada\nBo', ["Ada", "Bo"], []),
        ("Ada\t1\n\t2\nBo\t3", ["Ada", "Bo"], ["1", "2"]),
        (" \n\t", [], []),
    ],
)
def test_names_are_read_as_teachers_paste_them(text, names, left_out):
    found = read(text)
    assert found == {"names": [{"name": it, "problem": None} for it in names], "left_out": left_out}


def test_a_name_that_cannot_be_used_stays_in_the_list_with_the_reason():
    problems = [it["problem"] for it in read(f"Emma\nemma\n{'x' * 30}\nNul\0l")["names"]]
    assert problems[0] is None
    for problem, cause in zip(problems[1:], ("twice", "up to 24", "control"), strict=True):
        assert cause in problem


@pytest.mark.parametrize("text", ["Ada\n" * 1001, "Ada\n" + "x\t" * 200])
def test_far_more_than_a_club_holds_is_refused(text):
    with pytest.raises(RecordError, match="200"):
        read(text)


def test_a_long_line_of_broken_addresses_is_one_name_that_is_too_long():
    [found] = read("<@" * 50_000)["names"]
    assert "up to 24" in found["problem"]
