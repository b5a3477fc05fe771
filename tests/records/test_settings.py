import pytest

from harness.errors import InvalidInput
from harness.records.settings import READERS, SETTINGS_FILE, Settings, load_settings


def test_each_setting_has_a_reader():
    assert set(READERS) == set(Settings._fields)


def test_no_file_and_an_empty_one_give_the_defaults(repo):
    assert load_settings(repo.tree()) == Settings()
    assert load_settings(repo.write({SETTINGS_FILE: "# none\n"}).tree()) == Settings()


def test_values_as_typed(repo):
    repo.write({SETTINGS_FILE: b"format: 1\r\nScan-Timeout: '2.5'\r\ncommand_timeout: 60\r\n"})
    assert load_settings(repo.tree()) == Settings(scan_timeout=2.5, command_timeout=60)


def test_every_fault_is_named(repo):
    repo.write({SETTINGS_FILE: "scan_timout: 1\ncommand_timeout: 0\nformat: 2\n"})
    with pytest.raises(InvalidInput) as caught:
        load_settings(repo.tree())
    assert str(caught.value).replace(SETTINGS_FILE, "").splitlines() == [
        ":1: unknown key 'scan_timout'. Did you mean 'scan_timeout'?",
        ":2: 'command_timeout' must be a number from 0.1 to 21,600.",
        ":3: this release reads only 'format: 1'. Upgrade harness.",
    ]
