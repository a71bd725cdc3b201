"""A small working index for many languages, on the reference analyzers."""

from conformance.multilingual.fusion import Hit, InputError, fuse
from conformance.multilingual.index import Explanation, Index

__all__ = ["Explanation", "Hit", "Index", "InputError", "fuse"]
