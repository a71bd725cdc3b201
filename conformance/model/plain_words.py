"""Made-up words for probes, which no analyzer has a reason to get wrong. None is a stop word in any language."""

# It is short and has no ending, so it survives a stemmer or a length limit that only one side has.
PLAIN_WORD = "kolv"
SECOND_WORD = "bemlup"
