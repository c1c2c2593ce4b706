"""Every translation is whole and current, and each way of not being so is caught."""

import pytest
from fluent.syntax import FluentParser

from tests.language import translations
from tests.language.sources import server_uses
from yakazu_web.language import catalogue
from yakazu_web.language.current import languages


@pytest.mark.parametrize("language", languages()[1:])
def test_a_translation_matches_the_english(language):
    assert list(translations.faults(language)) == []


def test_messages_that_are_left_in_english_are_for_no_page():
    in_pages = {use.key for use in server_uses() if ".html:" in use.place}
    assert in_pages <= translations.wanted().keys()


@pytest.fixture
def faults_of(monkeypatch):
    """The faults of a French catalogue that holds one message, beside those that it lacks."""

    def faults(source, stamp=None):
        key = source.partition(" ")[0]
        known = key in translations.wanted()
        stamped = f"# {stamp or (known and translations.stamp(key))}\n{source}\n"
        real = catalogue.catalogue
        fake = lambda code: FluentParser().parse(stamped) if code == "fr" else real(code)  # noqa: E731
        monkeypatch.setattr(catalogue, "catalogue", fake)
        catalogue.messages_in.cache_clear()
        found = list(translations.faults("fr"))
        assert "missing: site-name" in found
        return [fault.partition(":")[0] for fault in found if not fault.startswith("missing")]

    yield faults
    catalogue.messages_in.cache_clear()


@pytest.mark.parametrize(
    ("source", "faults"),
    [
        ("quoted = « { $text } »", []),
        ("quoted = « { $texte } »", ["other placeholders"]),
        ("quoted = « »", ["other placeholders"]),
        ("quoted = <b>{ $text }</b>", ["other markup"]),
        ("level = { $level ->\n *[easy] facile\n }", ["a variant of $level is missing"]),
        ("no-such-key = Rien", ["unused"]),
    ],
)
def test_a_mismatch_is_named(faults_of, source, faults):
    assert faults_of(source) == faults


def test_a_message_made_from_other_english_is_stale(faults_of):
    assert faults_of("quoted = « { $text } »", stamp="en: 000000") == ["stale"]
