"""The best of Tantivy's own tokenizers and filters for each language. Register one with `Index.register_tokenizer`."""

from functools import partial

from tantivy import Filter, TextAnalyzer, TextAnalyzerBuilder, Tokenizer


def stemming(language: str) -> TextAnalyzer:
    """The built-in `en_stem`, with another language's stemmer."""
    builder = TextAnalyzerBuilder(Tokenizer.simple()).filter(Filter.remove_long(40)).filter(Filter.lowercase())
    return builder.filter(Filter.stemmer(language)).build()


def ngrams() -> TextAnalyzer:
    """Single letters and pairs, for scripts without spaces."""
    return TextAnalyzerBuilder(Tokenizer.ngram(1, 2)).filter(Filter.lowercase()).build()


arabic = partial(stemming, "arabic")
danish = partial(stemming, "danish")
german = partial(stemming, "german")
greek = partial(stemming, "greek")
english = partial(stemming, "english")
spanish = partial(stemming, "spanish")
finnish = partial(stemming, "finnish")
french = partial(stemming, "french")
hungarian = partial(stemming, "hungarian")
italian = partial(stemming, "italian")
norwegian = partial(stemming, "norwegian")
dutch = partial(stemming, "dutch")
portuguese = partial(stemming, "portuguese")
romanian = partial(stemming, "romanian")
russian = partial(stemming, "russian")
swedish = partial(stemming, "swedish")
tamil = partial(stemming, "tamil")
turkish = partial(stemming, "turkish")
