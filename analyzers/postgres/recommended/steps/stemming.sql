-- One word's stem: a light one in Arabic and Hebrew script, else PostgreSQL's own for the language.
-- A stop word stays, since it may be a word of a title or of another language. So does a word whose stem is too short.
CREATE OR REPLACE FUNCTION search_stem(word text, lang text) RETURNS text
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
DECLARE
    stem text;
BEGIN
    IF ascii(word) NOT BETWEEN 1488 AND 1791 THEN
        stem := (ts_lexize(('pg_catalog.' || ('{
            "bs": "serbian", "ca": "catalan", "da": "danish", "de": "german", "el": "greek", "en": "english",
            "es": "spanish", "eu": "basque", "fi": "finnish", "fr": "french", "ga": "irish", "hi": "hindi",
            "hr": "serbian", "hu": "hungarian", "hy": "armenian", "id": "indonesian", "it": "italian",
            "lt": "lithuanian", "nb": "norwegian", "ne": "nepali", "nl": "dutch", "nn": "norwegian",
            "no": "norwegian", "pt": "portuguese", "ro": "romanian", "ru": "russian", "sr": "serbian",
            "sv": "swedish", "ta": "tamil", "tr": "turkish"
        }'::jsonb ->> lang) || '_stem')::regdictionary, word))[1];
    ELSIF lang IN ('fa', 'ur', 'ps', 'ckb') THEN
        -- The Persian plural.
        stem := regexp_replace(word, '\u0647\u0627\u064a{0,2}$', '');
    ELSE
        -- The article with what stands before it, then the regular plural and feminine endings.
        stem := regexp_replace(word, '^(\u05d5?\u05d4|[\u0648\u0641]?([\u0628\u0643]?\u0627|\u0644)\u0644)(?=...)', '');
        stem := regexp_replace(stem, '(...)(\u05d9\u05de|\u0627\u062a|[\u0648\u064a]\u0646|\u0647)$', '\1');
    END IF;
    RETURN CASE WHEN length(stem) >= 3 THEN stem ELSE word END;
END $$;
