-- Drops soft hyphens, joiners, direction marks and variation selectors. A zero-width space or non-joiner may or
-- may not part two words, so it becomes `soft_break`.
CREATE OR REPLACE FUNCTION search_visible(body text, soft_break text DEFAULT '') RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN regexp_replace(
    regexp_replace(
        body,
        '[\u00ad\u034f\u061c\u180b-\u180f\u200d-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff'
        '\U000e0000-\U000e01ef]',
        '', 'g'),
    '[\u200b\u200c]+', soft_break, 'g');
