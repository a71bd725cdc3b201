-- The letters of the scripts without spaces between words: Chinese, Japanese, Korean, Thai, Lao, Khmer and Myanmar.
CREATE OR REPLACE FUNCTION search_unspaced_letters() RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN '\u0e01-\u0e3a\u0e40-\u0e4e\u0e81-\u0ece\u1000-\u103f\u1100-\u11ff\u1780-\u17d3\u3005-\u3007\u3041-\u309f'
    '\u30a1-\u30fa\u30fc-\u30ff\u3105-\u312f\u31f0-\u31ff\u3400-\u4dbf\u4e00-\u9fff\uac00-\ud7a3\uf900-\ufaff'
    '\U00020000-\U0003ffff';

-- Each run of those letters as overlapping pairs, so that a word is found wherever it stands: 北京市 as 北京 京市.
-- The index also takes the singles, for words of one character: 北 北京 京 京市 市.
CREATE OR REPLACE FUNCTION search_pairs(body text, with_singles boolean) RETURNS text
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE SET search_path FROM CURRENT AS $$
DECLARE
    -- A Thai or Lao consonant counts as one with the vowels and tones around it.
    unit_or_rest CONSTANT text := '([\u0e40-\u0e44\u0ec0-\u0ec4]?[' || search_unspaced_letters() || ']'
        || '[\u0e30-\u0e3a\u0e47-\u0e4e\u0eb0-\u0ebc\u0ec8-\u0ecd\u102b-\u103e\u17b6-\u17d3\u3099\u309a]{0,8})'
        || '|([^' || search_unspaced_letters() || ']+)';
    found_part text[];
    previous text;
    alone boolean;
    terms text[] := '{}';
BEGIN
    -- A tone mark is typed on either side of the ring of sara am.
    body := regexp_replace(body, '(\u0e4d)([\u0e48-\u0e4b])', '\2\1', 'g');
    FOR found_part IN SELECT regexp_matches(body || ' ', unit_or_rest, 'g') LOOP
        IF found_part[1] IS NULL THEN
            terms := terms || CASE WHEN alone AND NOT with_singles THEN previous END;
            terms := terms || nullif(btrim(found_part[2]), '');
        ELSE
            terms := terms || (previous || found_part[1]);
            terms := terms || CASE WHEN with_singles THEN found_part[1] END;
        END IF;
        alone := previous IS NULL;
        previous := found_part[1];
    END LOOP;
    RETURN array_to_string(terms, ' ');
END $$;
