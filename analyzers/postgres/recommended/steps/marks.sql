-- Drops the marks that writers may leave out without misspelling a word: Hebrew points and cantillation, Arabic
-- vowel marks and tatweel, and Cyrillic stress. The text must be composed (NFC).
CREATE OR REPLACE FUNCTION search_unmarked(body text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN regexp_replace(
    body,
    '[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0610-\u061a\u0640\u064b-\u065f\u0670\u06d6-\u06ed\u08d3-\u08ff]'
    '|([\u0400-\u04ff])[\u0300\u0301]',
    '\1', 'g');
