"""Every language's record, in a file for each family. Adding a language or a rule takes one edit, in that file."""

from conformance.languages.records import (
    african,
    east_asian,
    iranian,
    nordic,
    other_european,
    romance,
    semitic,
    slavic,
    south_asian,
    turkic,
    uralic,
    west_germanic,
)

LANGUAGES = (
    *west_germanic.LANGUAGES,
    *nordic.LANGUAGES,
    *romance.LANGUAGES,
    *slavic.LANGUAGES,
    *uralic.LANGUAGES,
    *other_european.LANGUAGES,
    *turkic.LANGUAGES,
    *semitic.LANGUAGES,
    *iranian.LANGUAGES,
    *south_asian.LANGUAGES,
    *east_asian.LANGUAGES,
    *african.LANGUAGES,
)
