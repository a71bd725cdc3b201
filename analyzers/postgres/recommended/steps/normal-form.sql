-- One spelling for composed and decomposed letters, full and half width, ligatures, apostrophes and digits.
CREATE OR REPLACE FUNCTION search_normal_form(body text) RETURNS text
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
BEGIN
    IF octet_length(body) = length(body) THEN
        RETURN replace(body, '`', '''');
    END IF;
    -- NFKC would make a space of the acute accent, and join the signs to the word before them.
    body := translate(body, U&'`\00b4\2018\2019\201b\02bb\02bc\2032\05f3\05f4\201c\201d\309b\309c\2122\2120',
                            repeat('''', 9) || repeat('"', 3) || U&'\3099\309a  ');
    body := normalize(body, NFKC);
    -- Hebrew gershayim and Thai sara ae, where they are typed as two characters.
    IF strpos(body, '''''') > 0 THEN
        body := regexp_replace(body, '([\u05d0-\u05ea])''''(?=[\u05d0-\u05ea])', '\1"', 'g');
    END IF;
    body := replace(body, U&'\0e40\0e40', U&'\0e41');
    IF body !~ '[\u0660-\u17e9]' THEN
        RETURN body;
    END IF;
    -- The digits of the Arabic, Indic and South-East Asian scripts.
    RETURN translate(body,
        U&'\0660\0661\0662\0663\0664\0665\0666\0667\0668\0669\06f0\06f1\06f2\06f3\06f4\06f5\06f6\06f7\06f8\06f9'
          '\0966\0967\0968\0969\096a\096b\096c\096d\096e\096f\09e6\09e7\09e8\09e9\09ea\09eb\09ec\09ed\09ee\09ef'
          '\0a66\0a67\0a68\0a69\0a6a\0a6b\0a6c\0a6d\0a6e\0a6f\0ae6\0ae7\0ae8\0ae9\0aea\0aeb\0aec\0aed\0aee\0aef'
          '\0b66\0b67\0b68\0b69\0b6a\0b6b\0b6c\0b6d\0b6e\0b6f\0be6\0be7\0be8\0be9\0bea\0beb\0bec\0bed\0bee\0bef'
          '\0c66\0c67\0c68\0c69\0c6a\0c6b\0c6c\0c6d\0c6e\0c6f\0ce6\0ce7\0ce8\0ce9\0cea\0ceb\0cec\0ced\0cee\0cef'
          '\0d66\0d67\0d68\0d69\0d6a\0d6b\0d6c\0d6d\0d6e\0d6f\0e50\0e51\0e52\0e53\0e54\0e55\0e56\0e57\0e58\0e59'
          '\0ed0\0ed1\0ed2\0ed3\0ed4\0ed5\0ed6\0ed7\0ed8\0ed9\1040\1041\1042\1043\1044\1045\1046\1047\1048\1049'
          '\17e0\17e1\17e2\17e3\17e4\17e5\17e6\17e7\17e8\17e9',
        repeat('0123456789', 15));
END $$;
