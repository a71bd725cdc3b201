# The defaults: lunr has one built-in pipeline, for English. The profile `lunr-languages` adds the usual plugins.
languages: all
