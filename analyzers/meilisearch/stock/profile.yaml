# A new index's own settings: typo tolerance and prefix search are on, and there are no stop words.
field: text
