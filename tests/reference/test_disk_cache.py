import gzip
import os
import pickle

import msgspec
import pytest

from conformance.reference import lexicon
from conformance.reference.disk_cache import cached

SMALL_LANGUAGE = "ms"


@pytest.fixture(autouse=True)
def cache_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))


def test_a_result_is_kept_until_its_code_changes_or_its_file_is_damaged(tmp_path):
    assert cached("x", ("lexicon.py",), int, lambda: 1) == 1
    assert cached("x", ("lexicon.py",), int, lambda: 2) == 1
    (file,) = tmp_path.rglob("*.gz")
    file.write_bytes(file.read_bytes()[:-5])
    assert cached("x", ("lexicon.py",), int, lambda: 3) == 3
    assert cached("x", ("hebrew.py",), int, lambda: 4) == 4


def test_a_cache_folder_that_cannot_be_made_only_costs_time(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    assert [cached("x", (), int, lambda n=n: n) for n in (1, 2)] == [1, 2]


def partners():
    return lexicon.Lexicon(SMALL_LANGUAGE).partners("kan", last=True)


def test_a_lexicons_long_words_are_kept(monkeypatch):
    built = partners()
    monkeypatch.delattr(lexicon, "_long_words")
    assert partners() == built != []


def test_a_bad_file_runs_no_code_and_is_rebuilt(tmp_path):
    class MakesAFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    partners()
    (file,) = tmp_path.rglob("*.gz")
    sound = gzip.decompress(file.read_bytes())
    hollow = {"by_start": {}}
    of_another_language = sound.replace(b"long-words-ms", b"long-words-de")
    for bad in (pickle.dumps(MakesAFolder()), b"", msgspec.msgpack.encode((file.name, hollow)), of_another_language):
        file.write_bytes(gzip.compress(bad, 1))
        partners()
        assert not (tmp_path / "ran").exists()
        assert gzip.decompress(file.read_bytes()) == sound
