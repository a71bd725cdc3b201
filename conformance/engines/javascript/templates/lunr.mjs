import { exactTerms, foldedTerms, indexTerms, pieces } from "./terms.mjs";

/** A lunr plugin: `this.use(multilingual, { lunr, lang: "tr" })`. Search with `search` below, not `index.search`. */
export default function multilingual(builder, { lunr, lang = "und" }) {
  builder.pipeline.reset();
  builder.searchPipeline.reset();
  builder.tokenizer = (value) =>
    pieces(String(value ?? ""), lang).flatMap((piece) => indexTerms(piece, lang).map((term) => new lunr.Token(term)));
}

/** `mode` is `all` (every word is required), `any`, or `prefix` (the last word may be unfinished). */
export function search(index, text, { lang = "und", mode = "all" } = {}) {
  const found = pieces(text, lang);
  const folded = found.flatMap(foldedTerms);
  if (!folded.length) return []; // lunr answers an empty query with every document.
  return index.query((query) => {
    const { OPTIONAL, REQUIRED } = query.constructor.presence;
    folded.forEach((term, at) => {
      const star = mode === "prefix" && at === folded.length - 1 ? "*" : "";
      query.term(term + star, { presence: mode === "any" ? OPTIONAL : REQUIRED });
    });
    query.term(found.flatMap(exactTerms), { boost: 3 });
  });
}
