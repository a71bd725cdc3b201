from conformance.reference.disk_cache import cached


def test_a_result_is_kept_until_its_code_changes_or_its_file_is_damaged(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    assert cached("x", ("lexicon.py",), lambda: 1) == 1
    assert cached("x", ("lexicon.py",), lambda: 2) == 1
    (file,) = tmp_path.rglob("*.gz")
    file.write_bytes(file.read_bytes()[:-5])
    assert cached("x", ("lexicon.py",), lambda: 3) == 3
    assert cached("x", ("hebrew.py",), lambda: 4) == 4


def test_a_cache_folder_that_cannot_be_made_only_costs_time(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    assert [cached("x", (), lambda n=n: n) for n in (1, 2)] == [1, 2]
