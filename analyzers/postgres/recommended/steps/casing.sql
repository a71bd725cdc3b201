-- Lower case by the rules of the text's language, whatever the database's locale says of I.
-- `lang` is a language tag such as 'tr' or 'pt-BR'. The text must be composed (NFC).
CREATE OR REPLACE FUNCTION search_lower(body text, lang text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN replace(replace(
    lower(lower(
        translate(body, 'İI', CASE WHEN split_part(lang, '-', 1) IN ('tr', 'az') THEN 'iı' ELSE 'ii' END) COLLATE "C"
    ) COLLATE "default"),
    U&'i\0307', 'i'), 'ς', 'σ');
