"""Keeps read-only targets out of the commands that index documents."""

from collections.abc import Collection

from conformance.model.errors import some_of
from conformance.run.session import Session


def without_read_only(sessions: list[Session], asked_for: Collection[str]) -> list[Session]:
    """Leaves out the targets that only `measure` takes, unless they were asked for by name or there is no other."""
    return [session for session in sessions if asked_for or not session.deployed] or sessions


def read_only_notice(targets: list[str]) -> str:
    return f"Left out, since only `conformance measure` takes a read-only target: {some_of(targets)}."
