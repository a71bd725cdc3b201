import { exactTerms, foldedTerms, indexTerms, pieces } from "./terms.mjs";

/** `new MiniSearch({ ...multilingual({ lang: "tr" }), fields: ["title", "text"] })` */
export default function multilingual({ lang = "und" } = {}) {
  return {
    tokenize: (text) => pieces(text, lang),
    processTerm: (piece) => indexTerms(piece, lang),
    searchOptions: { processTerm: foldedTerms, combineWith: "AND" },
  };
}

/** Finds what `index.search` finds, and puts exact spellings first. `mode` is `all`, `any` or `prefix`. */
export function search(index, text, { mode = "all" } = {}) {
  const asked = { queries: [text], combineWith: mode === "any" ? "OR" : "AND" };
  const unfinished = mode === "prefix" ? { prefix: (_term, at, terms) => at === terms.length - 1 } : {};
  const exact = { processTerm: exactTerms, prefix: false, fuzzy: false };
  return index.search({
    combineWith: "OR",
    queries: [
      { ...asked, ...unfinished },
      { ...asked, ...exact },
    ],
  });
}
