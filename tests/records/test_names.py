import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from yakazu_web.records.errors import RecordError
from yakazu_web.records.names import read_name


@pytest.mark.parametrize(
    "name",
    [
        "A",
        "x" * 24,
        "<i>é</i>",
        "'; DROP TABLE players;--",
        "李雷",
        "محمد",
        "प्रिया",
        "علی\u200cمحمد",
        "👩\u200d🔬",
        "❤\ufe0f",
        "\ufdfa" * 24,
    ],
)
def test_a_name_in_any_script_is_shown_as_typed(name):
    assert read_name(name).shown == name


def test_spare_spaces_go_and_accents_join_their_letters():
    assert read_name("  Zoe\u0308 \u00a0 B ").shown == "Zoë B"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Straße", "STRASSE"),
        ("é", "E\u0301"),
        ("Ada", "\uff21\uff44\uff41"),
        ("\ufb01n", "FIN"),
        ("Ada", "A\u200bd\u00ada\u3164"),
        ("Zoë", "Zoe\u200d\u0308"),
        ("Ada L", "ada\u2800l"),
        ("ΟΔΟΣ", "οδος"),
    ],
)
def test_these_are_one_name(one, other):
    assert read_name(one).key == read_name(other).key


@pytest.mark.parametrize(("one", "other"), [("Zoe", "Zoë"), ("Ada L", "AdaL")])
def test_these_are_two_names(one, other):
    assert read_name(one).key != read_name(other).key


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        *[(blank, "looks blank") for blank in ["", "  ", "\u3164", "\u200b", "\u2800", "\u0301"]],
        *[(f"a{c}b", "control characters") for c in "\0\n\t\x1b\x85\u2028\ud800"],
        *[(f"a{c}b", "direction") for c in "\u202e\u2066\u200f"],
        ("x" * 25, "up to 24 characters; this has 25"),
    ],
    ids=ascii,
)
def test_a_refusal_gives_its_reason(name, reason):
    with pytest.raises(RecordError, match=reason):
        read_name(name)


@pytest.mark.slow
@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(st.text(max_size=24))
def test_a_name_as_shown_is_the_same_name(text):
    try:
        name = read_name(text)
    except RecordError:
        reject()
    assert read_name(name.shown) == name
