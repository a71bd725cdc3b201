-- What each Hebrew or Arabic word of the text may be without the one-letter words and pronouns attached to it.
-- For the index only: without a dictionary some of these are no words, which costs nothing until one is asked for.
CREATE OR REPLACE FUNCTION search_hosts(body text) RETURNS text
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
DECLARE
    -- Hebrew: and; that or when; a preposition; the.  Arabic: and or so; a preposition and the, or will.
    proclitics CONSTANT text := '^(\u05d5?(\u05dc?\u05db?\u05e9|\u05de\u05e9)?([\u05d1\u05db\u05dc]|\u05de?\u05d4?)'
        '|[\u0648\u0641]?([\u0628\u0643]?(\u0627\u0644)?|\u0644\u0644?|\u0633))$';
    -- Also the alef of the accusative, and a last hamza, which is often left out.
    pronoun CONSTANT text :=
        '^(...+?)(\u0647(?:\u0627|\u0645\u0627?|\u0646)?|\u0643(?:\u0645\u0627?|\u0646)?|\u0646\u0627|[\u064a\u0627\u0621])$';
    word text;
    clitics text;
    host text;
    bare text;
    hosts text[] := '{}';
BEGIN
    FOR word IN SELECT (regexp_matches(body, '[\u05d0-\u05ea\u0621-\u064a]{3,}', 'g'))[1] LOOP
        FOR size IN 0 .. least(5, length(word) - 2) LOOP
            clitics := left(word, size);
            host := substr(word, size + 1);
            CONTINUE WHEN clitics !~ proclitics;
            -- An Arabic word has three letters or more, unless the article shows where it starts.
            CONTINUE WHEN ascii(word) >= 1536 AND length(host) < 3 AND (size < 2 OR right(clitics, 1) <> U&'\0644');
            CONTINUE WHEN right(clitics, 1) = U&'\0633' AND strpos(U&'\064a\062a\0646\0627\0623', left(host, 1)) = 0;
            hosts := hosts || nullif(host, word);
            IF right(clitics, 2) = U&'\0644\0644' THEN
                -- After the preposition li the article loses its alef, and its lam too before a third one.
                hosts := hosts || ARRAY[U&'\0627\0644' || host, U&'\0644' || host];
            END IF;
            bare := (regexp_match(host, pronoun))[1];
            hosts := hosts || bare;
            IF right(bare, 1) = U&'\062a' THEN
                hosts := hosts || (left(bare, -1) || U&'\0629');
            END IF;
        END LOOP;
    END LOOP;
    RETURN array_to_string(hosts, ' ');
END $$;
