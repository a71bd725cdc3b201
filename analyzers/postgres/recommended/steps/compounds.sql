-- The listed word that a piece of a compound stands for, with its linking letters or, in the last piece, its ending.
CREATE OR REPLACE FUNCTION search_headword(piece text, lang text, is_last boolean) RETURNS text
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
DECLARE
    ending text[];
    word text;
BEGIN
    FOREACH ending SLICE 1 IN ARRAY search_endings(lang, is_last) LOOP
        CONTINUE WHEN right(piece, length(ending[1])) <> ending[1];
        word := left(piece, length(piece) - length(ending[1])) || ending[2];
        IF (word = piece OR length(word) > 2) AND search_listed(word, lang, 'words') THEN
            EXIT WHEN search_listed(piece, lang, CASE WHEN is_last THEN 'suffixes' ELSE 'prefixes' END);
            RETURN word;
        END IF;
    END LOOP;
    RETURN NULL;
END $$;

-- The parts of each compound in a folded text, for the index only. A word is cut only where listed words cover all of
-- it, and into the fewest, so that Schwein holds no Wein and Gartenteich no Ente.
CREATE OR REPLACE FUNCTION search_parts(body text, lang text) RETURNS text
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE SET search_path FROM CURRENT AS $$
DECLARE
    word text;
    size int;
    first_cut int;
    -- By the number of letters covered: the lowest cost, and where the last piece starts and what word it is.
    cost float8[];
    starts int[];
    headwords text[];
    headword text;
    price float8;
    cut int;
    parts text[] := '{}';
BEGIN
    lang := split_part(lang, '-', 1);
    IF search_endings(lang, true) IS NULL THEN
        RETURN '';
    END IF;
    FOR word IN SELECT (regexp_matches(body, '[a-z]{5,}', 'g'))[1] LOOP
        size := length(word);
        -- A short word that itself forms compounds is seldom one.
        CONTINUE WHEN size > 80 OR (size < 7 AND search_listed(word, lang, 'words'));
        cost := '[0:0]={0}';
        starts := '{}';
        headwords := '{}';
        -- No cut falls inside a prefix: Transport is not Tran and Sport.
        first_cut := CASE WHEN search_listed(left(word, 5), lang, 'prefixes') THEN 6 ELSE 2 END;
        FOR start IN 0 .. size - 2 LOOP
            CONTINUE WHEN cost[start] IS NULL;
            FOR stop IN greatest(start + 2, first_cut) .. least(start + 30, size - (start = 0)::int) LOOP
                headword := search_headword(substr(word, start + 1, stop - start), lang, stop = size);
                -- Short words turn up by chance, so they cost more, and two letters never stand in the middle.
                CONTINUE WHEN headword IS NULL OR (length(headword) = 2 AND start > 0 AND stop < size);
                price := cost[start] + 1 + 2.0 / length(headword) + 0.1 * abs(stop - start - length(headword));
                IF price < coalesce(cost[stop], 'infinity') THEN
                    cost[stop] := price;
                    starts[stop] := start;
                    headwords[stop] := headword;
                END IF;
            END LOOP;
        END LOOP;
        cut := size;
        WHILE starts[cut] IS NOT NULL LOOP
            parts := parts || ARRAY[
                headwords[cut],
                substr(word, starts[cut] + 1, cut - starts[cut]),
                CASE WHEN starts[cut] > 0 THEN substr(word, starts[cut] + 1) END,
                CASE WHEN length(headwords[cut]) < size THEN nullif(search_parts(headwords[cut], lang), '') END];
            cut := starts[cut];
        END LOOP;
    END LOOP;
    RETURN array_to_string(parts, ' ');
END $$;
