from conformance.corpus.excerpts import excerpt, excerpt_for_search, excerpt_with

FILLER = "lorem ipsum " * 20


def test_an_excerpt_is_cut_between_words_and_joins_near_spans():
    text = "alpha beta gamma delta epsilon zeta"
    assert excerpt(text, [(11, 16)], reach=7) == "beta gamma delta"
    assert excerpt(text, [(17, 22), (11, 16)], reach=7) == "beta gamma delta"
    assert excerpt(text, [(11, 16)], reach=7, marks_cuts=True) == "…beta gamma delta…"
    assert excerpt(text, [(11, 16)], marks_cuts=True) == text


def test_a_piece_is_quoted_where_it_stands_alone():
    quoted = excerpt_with(f"Eisen {FILLER}Eis {FILLER}", ["Eis", "Straße"]).split()
    assert ("Eis" in quoted, "Eisen" in quoted, quoted[-1]) == (True, False, "Straße")


def test_a_search_is_quoted_in_any_case_or_form():
    quoted = excerpt_for_search(f"{FILLER}GÄRTEN\n{FILLER}", "gartens")
    assert quoted == "…lorem ipsum lorem ipsum GÄRTEN lorem ipsum lorem ipsum…"
