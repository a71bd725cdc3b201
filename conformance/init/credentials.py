"""Addresses as a configuration may hold them: with `${NAME}` where a secret stood."""

import re

from conformance.init.draft import Draft, Variable

_USER_INFO = re.compile(r"(?<=://).*@", re.DOTALL)
_PASSWORD_PARAMETER = re.compile(r"password\s*=", re.IGNORECASE)


def variable(draft: Draft, name: str, meaning: str) -> str:
    """`${NAME}`, which the user is told to set to `meaning`."""
    draft.variables[name] = meaning
    return Variable(f"${{{name}}}")


def url_keys(draft: Draft, url: str, prefix: str = "SEARCH") -> dict[str, str]:
    """The key `url`, and `username` and `password` as variables if the URL held them."""
    keys = {"url": _USER_INFO.sub("", url)}
    if keys["url"] != url:
        keys["username"] = variable(draft, f"{prefix}_USERNAME", "the user name in the URL that you gave")
        keys["password"] = variable(draft, f"{prefix}_PASSWORD", "the password in the URL that you gave")
    return keys


def dsn_value(draft: Draft, dsn: str, name: str = "DATABASE_URL") -> str:
    """A DSN with a password becomes one variable. One without is the variable's default."""
    user_info = _USER_INFO.search(dsn)
    if (user_info and ":" in user_info[0]) or _PASSWORD_PARAMETER.search(dsn) or "}" in dsn:
        return variable(draft, name, "the DSN that you gave")
    return Variable(f"${{{name}:-{dsn}}}")
