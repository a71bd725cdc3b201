"""The connection: its errors in plain words, and the scratch collections that are made through it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from bson import json_util
from bson.errors import BSONError
from pymongo import MongoClient, ReadPreference, WriteConcern
from pymongo.collection import Collection
from pymongo.errors import ConfigurationError, ConnectionFailure, InvalidURI, OperationFailure, PyMongoError
from pymongo.read_concern import ReadConcern

from conformance import (
    ConformanceError,
    RejectedError,
    ScratchSpace,
    ServerFaultError,
    TimedOutError,
    UnreachableError,
    uninterrupted,
)
from conformance.engines.mongodb.definition import TextIndex, text_index_among
from conformance.engines.mongodb.settings import Json

INDEX_NAME = "text"
_DEFAULT_DATABASE = "conformance"
_ELSEWHERE = "`scratch_database` can name another database for scratch collections"
_TIME_LIMITS = {"serverSelectionTimeoutMS": 3_000, "connectTimeoutMS": 3_000, "socketTimeoutMS": 120_000}
# The server's error codes.
_LOGIN_REFUSED, _NO_RIGHT, _TIMED_OUT, _REFUSED_BY_ATLAS = 18, 13, 50, 8000
# A wrong value, a request that does not parse, a wrong type, no text index, a wrong index, and no plan for a query.
_REJECTED = {2, 9, 14, 27, 67, 197, 291}


def as_bson(value: Any) -> Any:
    """Turns the values in Extended JSON into the driver's own. A text stays as it is, whatever it holds."""
    try:
        return json_util.loads(json.dumps(value))
    except (BSONError, ValueError, TypeError, LookupError, ArithmeticError) as error:
        raise ConformanceError(f"a value such as `$oid` or `$date` is not Extended JSON: {error}") from None


class Server(ScratchSpace):
    def __init__(self, dsn: str, scratch_database: str | None = None) -> None:
        super().__init__()
        limits: Json = {name: limit for name, limit in _TIME_LIMITS.items() if name.lower() not in dsn.lower()}
        try:
            # The index cuts a long term at a byte, which may be inside a letter.
            self._client: MongoClient[Json] = MongoClient(dsn, unicode_decode_error_handler="replace", **limits)
            self.database = self._client.get_default_database(_DEFAULT_DATABASE)
            self.names_database = self._client.get_default_database("-").name != "-"
            # Whatever the application's own options are, a scratch document must be found as soon as it is written.
            self._scratch = self._client.get_database(
                scratch_database or self.database.name,
                read_preference=ReadPreference.PRIMARY,
                write_concern=WriteConcern(w=1),
                read_concern=ReadConcern("local"),
            )
        except OSError as error:
            raise ConformanceError(f"cannot read a file that `dsn` names: {error.strerror}") from None
        except (PyMongoError, ValueError, TypeError) as error:
            raise _unusable_address(error) from None
        self._has_answered = self._is_lost = False

    @contextmanager
    def trying_to(self, action: str) -> Iterator[None]:
        """Turns the driver's errors into ours. `action` ends a sentence that starts with "cannot"."""
        try:
            yield
        except ConnectionFailure as error:
            self._is_lost = True
            reason = str(error).partition(" (configured timeouts")[0].partition(", Timeout:")[0]
            if self._has_answered:
                raise ServerFaultError(f"the connection to MongoDB was lost: {reason}") from None
            raise UnreachableError(f"cannot reach MongoDB: {reason}") from None
        except OperationFailure as error:
            raise _refusal(error, action) from None
        except ConfigurationError as error:
            raise _unusable_address(error) from None
        except PyMongoError as error:
            raise ServerFaultError(f"cannot {action}: {error}") from None
        self._has_answered = True

    def version(self) -> str:
        with self.trying_to("read the server's version"):
            return str(self.database.command("buildInfo")["version"])

    def text_index(self, collection: str) -> TextIndex | None:
        with self.trying_to(f"list the indexes of {self.database.name}.{collection} (`listIndexes`)"):
            return text_index_among(json.loads(json_util.dumps(list(self.database[collection].list_indexes()))))

    def live_text_index(self, collection: str) -> TextIndex:
        if index := self.text_index(collection):
            return index
        raise ConformanceError(
            f"the database `{self.database.name}` has no collection `{collection}` with a text index; "
            "the database is the one that `dsn` names after its hosts"
        )

    def new_collection(self, index: TextIndex) -> Collection[Json]:
        """The marker is a comment in the collection's validator, so the two come into being together."""
        specification = as_bson({"key": index.key, **index.options(), "name": INDEX_NAME})
        with self.trying_to(f"create a collection in `{self._scratch.name}` (`createCollection`); {_ELSEWHERE}"):
            name = self.new(lambda name, marker: self._scratch.command("create", name, validator={"$comment": marker}))
        try:
            with self.trying_to(f"create an index in `{self._scratch.name}` (`createIndex`)"):
                uninterrupted(lambda: self._scratch.command("createIndexes", name, indexes=[specification]))
        except RejectedError as error:
            raise ConformanceError(f"MongoDB refuses the text index: {error.message}") from None
        return self._scratch[name]

    def drop(self, name: str) -> None:
        """Leaves a lost server to `close`, so that a run waits for it only once more."""
        if not self._is_lost:
            super().drop(name)

    def delete(self, name: str) -> None:
        with self.trying_to(f"drop a collection in `{self._scratch.name}` (`dropCollection`); {_ELSEWHERE}"):
            self._scratch.drop_collection(name)

    def markers(self) -> list[tuple[str, str]]:
        with self.trying_to(f"list the collections of `{self._scratch.name}` (`listCollections`)"):
            listed = list(self._scratch.list_collections(filter={"name": {"$regex": f"^{self.prefix}"}}))
        return [(one["name"], str(one["options"].get("validator", {}).get("$comment"))) for one in listed]

    def close(self) -> None:
        self._is_lost = False
        with self._client:
            self.drop_all()


def _unusable_address(error: Exception) -> ConformanceError:
    """The driver's own words about a wrong address may quote a part of its password."""
    if "DNS" in str(error) and not isinstance(error, InvalidURI):
        return UnreachableError("cannot reach MongoDB: the DNS has no answer for the host of `dsn`")
    if "wire version" in str(error):
        return ConformanceError(str(error))
    return ConformanceError(
        "the connection string, or the name of its database, is not valid; check its options, and write the signs "
        "of a user name or password as percent codes"
    )


def _refusal(error: OperationFailure, action: str) -> ConformanceError:
    message = str((error.details or {}).get("errmsg", error)).rpartition(":: caused by :: ")[2]
    if error.code == _LOGIN_REFUSED or (error.code == _REFUSED_BY_ATLAS and "bad auth" in message):
        return ConformanceError("MongoDB refused the login; check the user, the password and `authSource` in `dsn`")
    if error.code == _NO_RIGHT and "requires authentication" in message:
        return ConformanceError("MongoDB wants a login; put the user and the password in `dsn`")
    if error.code == _NO_RIGHT:
        return ConformanceError(f"the user has no right to {action}")
    if error.code == _TIMED_OUT:
        return TimedOutError(f"MongoDB took too long to {action}")
    if error.code in _REJECTED:
        return RejectedError(message.rpartition("\n")[2].strip() or message)
    return ServerFaultError(f"cannot {action}: {message}")
