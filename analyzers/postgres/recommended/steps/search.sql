-- A text's words and unspaced runs in lower case, each with what stands before it. Punctuation is listed by code
-- point, because the database's own idea of a letter changes with its locale and leaves out most vowel signs.
CREATE OR REPLACE FUNCTION search_words(body text, lang text) RETURNS TABLE (word text, is_run boolean, gap text)
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
DECLARE
    letter CONSTANT text := '[^\u0001-\u002f\u003a-\u0040\u005b-\u0060\u007b-\u00bf\u00d7\u00f7\u037e\u055a-\u055f'
        '\u0589\u05be\u05c0\u05c3\u05c6\u060c\u061b\u061e\u061f\u066a-\u066d\u06d4\u0964\u0965\u0e3f\u0e4f\u0e5a\u0e5b'
        '\u0f0b-\u0f14\u104a\u104b\u1361-\u1368\u1680\u17d4-\u17da\u2000-\u2bff\u2e00-\u2e7f\u3000-\u303f\u30a0\u30fb'
        '\ufd3e\ufd3f\ufe10-\ufe6f\ufff9-\uffff\U0001f000-\U0001faff' || search_unspaced_letters() || ']';
    pattern CONSTANT text := format(
        '([%1$s][%1$s\u200c]*)'
        '|((?:[\u05d0-\u05ea]+")?%2$s+(?:[''\u200c]%2$s+)*|[\u2600-\u27bf\U0001f300-\U0001f3fa\U0001f400-\U0001faff])'
        '|(.)', search_unspaced_letters(), letter);
    found_part text[];
BEGIN
    body := search_unmarked(search_lower(search_normal_form(search_visible(body, U&'\200c')), lang));
    gap := '';
    FOR found_part IN SELECT regexp_matches(replace(body, 'l·l', 'll'), pattern, 'g') LOOP
        IF found_part[3] IS NULL THEN
            is_run := found_part[1] IS NOT NULL;
            word := coalesce(replace(found_part[1], U&'\200c', ''), left(found_part[2], 255));
            RETURN NEXT;
            gap := '';
        ELSE
            gap := left(gap || found_part[3], 3);
        END IF;
    END LOOP;
END $$;

-- A word without what an apostrophe attaches to it: l'hôtel, Ankara'da, teacher's.
CREATE OR REPLACE FUNCTION search_exact(word text, lang text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN replace(
    CASE
        WHEN strpos(word, '''') = 0 THEN word
        WHEN lang IN ('tr', 'az') THEN regexp_replace(word, '([^'']{2}|[0-9])''.*', '\1')
        WHEN lang IN ('fr', 'it', 'ca') THEN regexp_replace(word,
            '^([cdjlmnstv]|(jus|lors|puis|quoi)?qu|un|quest|(a|co|da|de|ne|su|que)ll|(d?a|de|ne|su)?gl)''', '')
        ELSE regexp_replace(word, '''s$', '')
    END,
    U&'\200c', '');

-- What both sides make of a word: first its folded spelling, then its stems.
CREATE OR REPLACE FUNCTION search_forms(word text, lang text) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
DECLARE
    spelt CONSTANT text := translate(word, U&'''"\200c', '');
    folded CONSTANT text := search_fold(spelt);
    forms text[] := ARRAY[folded];
    stem text;
BEGIN
    -- A stemmer expects the accents, and a searcher may not type them.
    FOREACH stem IN ARRAY ARRAY[search_stem(folded, lang), search_stem(nullif(spelt, folded), lang)] LOOP
        stem := search_fold(stem);
        IF stem <> ALL (forms) THEN
            forms := forms || stem;
        END IF;
    END LOOP;
    RETURN array_remove(forms, '');
END $$;

-- The other words that the index holds for one: respellings, pieces, compound parts and hosts of clitics.
CREATE OR REPLACE FUNCTION search_readings(word text, lang text) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
DECLARE
    folded CONSTANT text := search_fold(translate(word, U&'''"\200c', ''));
    readings text[] := ARRAY[word];
BEGIN
    IF lang NOT IN ('tr', 'az', 'vi') AND translate(word, 'äöüåøđ', '') <> word THEN
        readings := readings || replace(replace(replace(replace(replace(replace(
            word, 'ä', 'ae'), 'ö', 'oe'), 'ü', 'ue'), 'å', 'aa'), 'ø', 'oe'), 'đ', 'dj');
    ELSIF lang = 'az' THEN
        readings := readings || replace(word, 'ə', 'a');
    END IF;
    IF lang IN ('de', 'sv', 'da', 'nb', 'nn', 'no') THEN
        readings := readings || regexp_replace(word, '([ao]|[^aeq]u|^u)e|(a)a', '\1\2', 'g');
    END IF;
    -- Apostrophes part no Hebrew or Ukrainian word.
    IF word ~ '[0-9\u200c]|[a-z\u00df-\u024f]''|[\u05d0-\u06ff][a-z]' THEN
        readings := readings || ARRAY(
            SELECT (regexp_matches(word, '[0-9]+|[\u0590-\u06ff]+|[^0-9''"\u200c\u0590-\u06ff]+', 'g'))[1]);
    END IF;
    IF ascii(word) NOT BETWEEN 1488 AND 1791 THEN
        readings := readings || string_to_array(search_parts(search_fold(word), lang), ' ');
    ELSIF lang NOT IN ('fa', 'ur', 'ps', 'ckb') THEN
        readings := readings || string_to_array(search_hosts(folded), ' ');
    END IF;
    RETURN readings;
END $$;

CREATE OR REPLACE FUNCTION search_quoted(lexeme text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN '''' || replace(replace(lexeme, '\', '\\'), '''', '''''') || '''';

-- The index side. An exact spelling is marked with = and has weight A, a folded one has C, and all else D.
CREATE OR REPLACE FUNCTION search_vector(body text, lang text) RETURNS tsvector
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE COST 1000 SET search_path FROM CURRENT AS $$
DECLARE
    item record;
    place int := 0;
    lexemes text[] := '{}';
    terms text[];
    term text;
    exact text;
    reading text;
    last_unit text;
    closed text;
    previous text;
    may_be_open boolean;
BEGIN
    lang := split_part(lang, '-', 1);
    FOR item IN SELECT * FROM search_words(body, lang) LOOP
        IF item.is_run THEN
            -- Singles and pairs take turns, and a pair has the place of its first character.
            terms := string_to_array(search_pairs(item.word, true), ' ');
            -- Korean spacing varies, a line may break anywhere, and a dot parts the words of a foreign name.
            IF last_unit IS NOT NULL AND btrim(item.gap, E' \r\n・·') = '' THEN
                lexemes := lexemes || (search_quoted(search_fold(last_unit || terms[1])) || ':' || place);
            END IF;
            FOR number IN 1 .. cardinality(terms) LOOP
                place := place + number % 2;
                term := search_fold(terms[number]);
                lexemes := lexemes || (search_quoted(term) || ':' || place || 'C');
                IF term <> terms[number] THEN
                    lexemes := lexemes || (search_quoted('=' || terms[number]) || ':' || place || 'A');
                END IF;
            END LOOP;
            last_unit := terms[cardinality(terms)];
            closed := NULL;
            previous := NULL;
            CONTINUE;
        END IF;
        place := place + 1;
        last_unit := NULL;
        exact := search_exact(item.word, lang);
        terms := search_forms(exact, lang);
        lexemes := lexemes || (search_quoted('=' || exact) || ':' || place || 'A');
        lexemes := lexemes || (search_quoted(terms[1]) || ':' || place || 'C');
        may_be_open := lang = 'fa'
            OR (lang IN ('da', 'de', 'nb', 'nl', 'nn', 'no', 'sv') AND least(length(previous), length(exact)) > 3);
        -- Words that others write as one: e-mail, U.S.A., 1,000, a compound with a space, a Persian affix.
        closed := left(concat(CASE
            WHEN item.gap IN ('-', U&'\2010', U&'\05be', E'-\n') THEN closed
            WHEN item.gap = '.' AND length(exact) = 1 THEN closed
            WHEN item.gap IN ('.', ',') AND length(exact) = 3 AND ascii(exact) BETWEEN 48 AND 57 THEN closed
            WHEN item.gap = ' ' AND may_be_open THEN previous
        END, exact), 255);
        FOREACH reading IN ARRAY search_readings(item.word, lang) || closed LOOP
            IF reading <> exact THEN
                terms := terms || search_forms(reading, lang);
            END IF;
        END LOOP;
        previous := exact;
        FOREACH term IN ARRAY terms LOOP
            lexemes := lexemes || (search_quoted(term) || ':' || place);
        END LOOP;
    END LOOP;
    RETURN array_to_string(lexemes, ' ')::tsvector;
END $$;

-- The query side. `mode` is 'all' (every word), 'phrase', 'prefix' (the last word is unfinished), or 'rank': any exact
-- or folded term, for ts_rank to put the searcher's own spelling first.
CREATE OR REPLACE FUNCTION search_query(body text, lang text, mode text DEFAULT 'all') RETURNS tsquery
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE COST 1000 SET search_path FROM CURRENT AS $$
DECLARE
    -- A Korean particle, of which some also end nouns of two syllables, and the long vowel that ends a loanword.
    optional_ending CONSTANT text := '(?<=[가-힣])(에서|에게서?|한테서?|께서|부터|까지|처럼|보다|입니다|[을를은는에])[는은도만의]?$'
        '|(?<=[가-힣]{2})(으로|[이가과와로의도만])$|(?<=[ァ-ヶー]{3})ー$';
    item record;
    asked text[] := '{}';
    distance int := 1;
    terms text[];
    needed text;
    exact text;
    unfinished boolean;
BEGIN
    IF mode NOT IN ('all', 'phrase', 'prefix', 'rank') THEN
        RAISE EXCEPTION 'mode must be all, phrase, prefix or rank';
    END IF;
    lang := split_part(lang, '-', 1);
    FOR item IN
        SELECT *, ordinality = count(*) OVER () AS is_last FROM search_words(body, lang) WITH ORDINALITY
    LOOP
        unfinished := mode = 'prefix' AND item.is_last;
        IF item.is_run THEN
            needed := CASE WHEN mode = 'all' THEN regexp_replace(item.word, optional_ending, '') ELSE item.word END;
            terms := string_to_array(search_pairs(needed, false), ' ');
        ELSE
            terms := ARRAY[search_exact(item.word, lang)];
        END IF;
        FOR number IN 1 .. cardinality(terms) LOOP
            exact := terms[number];
            needed := array_to_string(ARRAY(
                SELECT search_quoted(form) || CASE WHEN unfinished AND number = cardinality(terms) THEN ':*' ELSE '' END
                FROM unnest(CASE
                    WHEN item.is_run THEN ARRAY[search_fold(exact)]
                    WHEN unfinished THEN (search_forms(exact, lang))[1:1]
                    ELSE search_forms(exact, lang)
                END || CASE WHEN mode = 'rank' THEN ARRAY['=' || exact] END) form), ' | ');
            CONTINUE WHEN needed = '';
            IF cardinality(asked) > 0 THEN
                asked := asked || CASE mode WHEN 'phrase' THEN '<' || distance || '>' WHEN 'rank' THEN '|' ELSE '&' END;
            END IF;
            asked := asked || ('(' || needed || ')');
            distance := 1;
        END LOOP;
        -- A run's last pair covers two places.
        IF item.is_run AND mode = 'phrase' AND strpos(search_pairs(item.word, true), ' ') > 0 THEN
            distance := 2;
        END IF;
    END LOOP;
    RETURN array_to_string(asked, ' ')::tsquery;
END $$;
