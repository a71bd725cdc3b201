-- Lower-case text as it is typed in a hurry, or on another keyboard. Indic vowel signs are letters, and so are the
-- marks of й, ї and ў, so they stay.
CREATE OR REPLACE FUNCTION search_fold(body text) RETURNS text
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
BEGIN
    IF octet_length(body) = length(body) THEN
        RETURN body;
    END IF;
    IF body ~ '[\u00c0-\u04ff\u1e00-\u1fff]' THEN
        body := regexp_replace(normalize(body, NFD), '([^\u0400-\u04ff\u0300-\u036f])[\u0300-\u036f]+', '\1', 'g');
        body := translate(normalize(body, NFC), 'ıłøđðħŧŋəǝёѐѝґ', 'iloddhtneeееиг');
        body := replace(replace(replace(replace(body, 'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe'), 'þ', 'th');
    END IF;
    IF body ~ '[\u0590-\u0dff]' THEN
        -- Hebrew: final letters, and a vav or yod that only some writers double.
        body := translate(body, U&'\05da\05dd\05df\05e3\05e5', U&'\05db\05de\05e0\05e4\05e6');
        body := regexp_replace(body, '([\u05d5\u05d9])\1', '\1', 'g');
        -- Arabic script: hamza seats, final dots, and the same letters from a Persian or an Urdu keyboard.
        body := translate(replace(body, U&'\0626\0648', U&'\0648\0648'),
            U&'\0622\0623\0625\0671\0624\0626\0649\06cc\06d2\06d3\0629\06c0\06c1\06c2\06c3\06be\06a9',
            U&'\0627\0627\0627\0627\0648\064a\064a\064a\064a\064a\0647\0647\0647\0647\0647\0647\0643');
        -- Indic scripts: chandrabindu, and a nasal before a stop, as anusvara; no nukta; khanda ta as it once was.
        body := replace(body, U&'\09ce', U&'\09a4\09cd');
        body := translate(body, U&'\0901\093c\09bc\0a3c\0abc\0b3c', U&'\0902');
        body := regexp_replace(body, '[\u0919\u091e\u0923\u0928\u092e]\u094d(?=[\u0915-\u0918\u091a-\u091d\u091f-\u0922'
            '\u0924-\u0927\u092a-\u092d])', U&'\0902', 'g');
    END IF;
    IF body ~ '[\u30a1-\u30f6]' THEN
        body := translate(body,
            'ァアィイゥウェエォオカガキギクグケゲコゴサザシジスズセゼソゾタダチヂッツヅテデトドナニ'
            'ヌネノハバパヒビピフブプヘベペホボポマミムメモャヤュユョヨラリルレロヮワヰヱヲンヴヵヶ',
            'ぁあぃいぅうぇえぉおかがきぎくぐけげこごさざしじすずせぜそぞただちぢっつづてでとどなに'
            'ぬねのはばぱひびぴふぶぷへべぺほぼぽまみむめもゃやゅゆょよらりるれろゎわゐゑをんゔかけ');
    END IF;
    RETURN body;
END $$;
