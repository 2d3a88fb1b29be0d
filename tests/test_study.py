import tomllib

import pytest
import tomli_w

from cardodds_gui.odds import InputError
from cardodds_gui.questions import VIEWS, LongestSuit, Shapes, Splits
from cardodds_gui.storage.examples import examples
from cardodds_gui.storage.settings import Settings, load_settings, save_settings
from cardodds_gui.storage.study import Study, read_toml
from tests.reference import DATA

STUDY = 'format = 1\nview = "bridge/splits"\n\n[inputs]\nmissing = 4\nvacant = [13, 11]\n'


@pytest.mark.parametrize("study", [*examples().values(), *(Study(v()) for v in VIEWS.values())])
def test_a_study_reads_back_as_it_was(study):
    assert Study.from_stored(tomllib.loads(tomli_w.dumps(study.stored()))) == study


def test_every_view_has_an_example():
    assert {study.question.view for study in examples().values()} == set(VIEWS)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_any_editors_file_opens(encoding):
    data = f"# café\n{STUDY}".replace("\n", "\r\n").encode(encoding)
    assert Study.from_stored(read_toml(data)).question == Splits(missing=4, vacant=(13, 11))


@pytest.mark.parametrize(
    ("old", "new", "sentence"),
    [
        ("format = 1", "format = 2", "in format 2"),
        ("format = 1", "", "no format number"),
        ("splits", "squeeze", "no view called"),
        ("missing", "mising", "no input called “mising”"),
        ("= 4", "= 40", "from 1 to 13, not 40"),
        ("[inputs]", "[inputs", "damaged"),
        ("[inputs]", "[input]", "no key called “input”"),
    ],
)
def test_a_bad_study_gets_a_sentence(old, new, sentence):
    with pytest.raises(InputError, match=sentence):
        Study.from_stored(read_toml(STUDY.replace(old, new).encode()))


def test_settings_read_back_as_they_were(tmp_path):
    questions = (Splits(other_suits="♥ 5-3"), LongestSuit(at_least=None, compare_decks=None))
    settings = Settings(1100, 700, True, "calypso", "dark", "odds", 3, questions)
    save_settings(settings, tmp_path / "new" / "settings.toml")
    assert load_settings(tmp_path / "new" / "settings.toml") == settings


def test_settings_in_format_1_open_whole(caplog):
    settings = load_settings(DATA / "settings-format-1.toml")
    assert (settings.width, settings.tab, settings.notation) == (1100, "calypso", "odds")
    assert len(settings.questions) == 7
    assert Shapes(decks=2, lifetime=(100, 40, 60), hide_shapes_under=1.5) in settings.questions
    assert not caplog.records


@pytest.mark.parametrize(
    "damage", [b"\x00\xff\xfe junk", b"studies = 3\nwidth = []", b"a = " + b"[" * 5000]
)
def test_damaged_settings_give_the_defaults_and_are_kept(tmp_path, damage):
    path = tmp_path / "settings.toml"
    path.write_bytes(damage)
    assert load_settings(path) == Settings()
    assert (tmp_path / "settings.unread.toml").read_bytes() == damage


def test_one_bad_setting_spares_the_others(tmp_path):
    path = tmp_path / "settings.toml"
    save_settings(
        Settings(width=1100, tab="calypso", questions=(Splits(missing=6), Shapes())), path
    )
    path.write_text(path.read_text().replace("1100", "-5").replace("decks = 4", "decks = 99"))
    assert load_settings(path) == Settings(tab="calypso", questions=(Splits(missing=6),))
