// Search terms that lose no language, in plain JavaScript.
//
// A word has a folded term, which decides what is found, and an exact one, which decides the order: kır before kir.
// Only documents get further terms: base forms, compound parts and single Chinese, Japanese, Korean and Thai letters.
// Folded terms are the same in every language, so a searcher's locale hides no document.

// The words that compounds are split into, by language, such as { de: ["apfel", "saft"] }.
const COMPOUND_PARTS = {};

// An ending and, after `>`, what replaces it. They are written folded.
const ENDINGS = {
  ar: "ات ات>ه ون ين ان ها هم نا ه ي ا",
  az: "lar ler i u a e in un da de dan den",
  da: "e en et er ene erne n t s",
  de: "e en er ern es n s innen",
  en: "s es ies>y ed d ing ing>e",
  es: "s es ces>z",
  fa: "ها هاي ان",
  fr: "s x e es aux>al",
  he: "ימ ות ות>ה ת>ה",
  it: "i>o i>e e>a",
  nb: "e en et er ene a n t s",
  nl: "e en s je jes",
  pt: "s es oes>ao ais>al ns>m",
  sv: "en et ar er na arna erna or>a n t s",
  tr: "lar ler i u a e si su in un da de ta te dan den tan ten gi>k",
};

const UNSPACED =
  "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー\\p{sc=Hangul}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}";
const RUN = new RegExp(`^[${UNSPACED}]`, "u");
const SPACED = `(?:(?![${UNSPACED}])[\\p{L}\\p{N}]\\p{M}*)+`;
const PIECE = new RegExp(`(?:(?=\\p{L})[${UNSPACED}]\\p{M}*|[〇])+|${SPACED}(?:'${SPACED})*`, "gu");
const OPTIONAL =
  /[\p{Default_Ignorable_Code_Point}\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0640\u064b-\u065f\u0670\u06d6-\u06ed]/gu;
const SAME_LETTER = Object.fromEntries(
  "ıi łl øo đd ðd ħh əe ßss æae œoe þth ςσ ёе ѝи ґг ךכ םמ ןנ ףפ ץצ أا إا آا ٱا ؤو ئي ىي یي ےي ةه ۀه ہه کك ँं"
    .split(" ")
    .map((pair) => [pair[0], pair.slice(1)]),
);
const ELIDED = /^(?:[cdjlmnst]|\w*qu|\w{0,2}[aeou]ll|un)'(?=[aeiouyh].)/;
const CLITICS = /^(?:ו?(?:כש|מש|ש)?(?:מה|[הבכלמ])?|[وف]?(?:لل|[بكل]?(?:ال)?))$/;
const LONGEST_ANALYSED = 64;

const primary = (lang) => lang.toLowerCase().split("-")[0];

/** A digit's value is its distance from the start of its script's digits, which come in sets of ten. */
function asciiDigit(digit) {
  let first = digit.codePointAt(0);
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first -= 1;
  return (digit.codePointAt(0) - first) % 10;
}

/** Each word, and each run of a script without spaces, in lower case. */
export function pieces(text, lang) {
  const plain = text
    .replace(/[™℠]/g, " ")
    .replace(/[´`‘’ʻʼ′＇׳״]|(?<=\p{sc=Hebrew})["”](?=\p{sc=Hebrew})/gu, "'")
    .replace(new RegExp(`(?<![${UNSPACED}])\\u200b`, "gu"), " ")
    .normalize("NFKC")
    .replace(OPTIONAL, "")
    .normalize("NFC")
    .replace(/(?<=\p{sc=Cyrillic})[\u0300\u0301]|(?<=l)·(?=l)/giu, "")
    .replace(/\u0e4d([\u0e48-\u0e4b])/g, "$1\u0e4d") // The Thai am is typed in either order.
    .replace(/(?![0-9])\p{Nd}/gu, asciiDigit);
  const lower = /^(tr|az)$/.test(primary(lang)) ? plain.toLocaleLowerCase("tr") : plain.toLowerCase();
  return lower.replaceAll("i\u0307", "i").match(PIECE) ?? [];
}

const letters = (run) => run.match(/\P{M}\p{M}*/gu);

/** A word as it is, and a run as its overlapping pairs. */
function units(piece) {
  const each = RUN.test(piece) ? letters(piece) : [piece];
  return each.length > 1 ? each.slice(1).map((letter, at) => each[at] + letter) : each;
}

/** Latin and Greek lose their accents. Elsewhere a mark makes another letter, as in й and が, and stays. */
function fold(word) {
  return word
    .replace(/[\p{sc=Latin}\p{sc=Greek}]\p{M}*/gu, (letter) => letter.normalize("NFD").replace(/\p{M}/gu, ""))
    .replace(/[\u093c\u09bc]/g, "") // The nukta is often left out.
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
    .replace(/[^\0-\x7f]/gu, (letter) => SAME_LETTER[letter] ?? letter);
}

/** l'hôtel is about hôtel, and Ankara'da about Ankara. In O'Connor and outside Latin the apostrophe joins. */
function core(word) {
  const bare = fold(word.replace(/^[اٱ]ل(?=.{3})/, "")).replace(ELIDED, "");
  return /^\w{2,}(?=')|^\w(?='s$)/.exec(bare)?.[0] ?? bare.replaceAll("'", "");
}

export const foldedTerms = (piece) => units(piece).map(core);
export const exactTerms = (piece) => units(piece).map((unit) => `=${unit}`);

function withoutEnding(word, lang) {
  return (ENDINGS[lang]?.split(" ") ?? []).flatMap((rule) => {
    const [ending, instead = ""] = rule.split(">");
    return word.endsWith(ending) && word.length - ending.length >= 3 ? word.slice(0, -ending.length) + instead : [];
  });
}

/** What may be left of a Hebrew or Arabic word without its conjunction, preposition and article. */
function withoutClitics(word) {
  return [1, 2, 3, 4, 5]
    .filter((n) => word.length - n >= 2 && CLITICS.test(word.slice(0, n)))
    .map((n) => word.slice(n));
}

const partsByLanguage = new Map(
  Object.entries(COMPOUND_PARTS).map(([lang, words]) => [lang, new Set(words.map(fold))]),
);

/** The listed words of every division that covers the whole word, with or without linking letters. */
function compoundParts(word, lang) {
  const listed = partsByLanguage.get(lang);
  const partsUpTo = new Map(listed ? [[0, []]] : []);
  for (let end = 3; listed && end <= word.length; end += 1) {
    for (const [start, before] of [...partsUpTo]) {
      const piece = word.slice(start, end);
      const forms =
        end < word.length ? [piece, `${piece}e`, piece.replace(/[ens]$/, ""), piece.replace(/e[nrs]$/, "")] : [piece];
      const found = forms.filter((form) => form.length >= 3 && listed.has(form));
      if (found.length) partsUpTo.set(end, [...new Set([...(partsUpTo.get(end) ?? []), ...before, ...found])]);
    }
  }
  return partsUpTo.get(word.length) ?? [];
}

function variants(word, lang) {
  const folded = fold(word);
  let found = [
    core(word),
    ...withoutClitics(folded.replaceAll("'", "")),
    ...folded.split("'").filter((part) => part.length > 3),
  ];
  // Müller is also typed Mueller, and Mueller may stand for Müller.
  if (lang === "de")
    found.push(core(word.normalize("NFD").replaceAll("\u0308", "e")), core(word.replace(/(?<![aeq])([aou])e/g, "$1")));
  for (let round = /^(tr|az)$/.test(lang) ? 3 : 1; round > 0; round -= 1) {
    found = [...new Set([...found, ...found.flatMap((form) => withoutEnding(form, lang))])];
  }
  return [...found, ...found.flatMap((form) => compoundParts(form, lang))];
}

export function indexTerms(piece, lang) {
  const own = [...foldedTerms(piece), ...exactTerms(piece)];
  if (RUN.test(piece)) return letters(piece).length > 1 ? [...own, ...letters(piece).map(fold)] : own;
  return piece.length > LONGEST_ANALYSED ? own : [...new Set([...own, ...variants(piece, primary(lang))])];
}
