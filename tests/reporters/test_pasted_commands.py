"""No Windows shell runs here, so its form is compared with Microsoft's rules for arguments."""

import pytest

from conformance.model import shell


@pytest.mark.parametrize(
    ("argument", "posix", "windows"),
    [
        ("mine/tr/c1", "mine/tr/c1", "mine/tr/c1"),
        ("a&b", "'a&b'", '"a&b"'),
        ("my cases\\", "'my cases\\'", '"my cases\\\\"'),
        ('a\\"b', "'a\\\"b'", '"a\\\\""b"'),
        ("", "''", '""'),
    ],
)
def test_a_command_is_quoted_for_the_platform(monkeypatch, argument, posix, windows):
    for is_windows, quoted in ((False, posix), (True, windows)):
        monkeypatch.setattr(shell, "IS_WINDOWS", is_windows)
        assert shell.command_line(["conformance", argument]) == f"conformance {quoted}"
