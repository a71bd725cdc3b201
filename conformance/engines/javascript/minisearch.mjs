// MiniSearch: terms from `toJSON`, and from each term that `search` looks up.

import { POSITION, serve, SetupError } from "./adapter.mjs";

const OPTIONS = ["fields", "tokenize", "processTerm", "searchOptions", "extractField", "stringifyField"];

async function setUp(library, exported = {}, context) {
  const MiniSearch = library.default ?? library;
  const given = typeof exported === "function" ? await exported(context) : exported;
  if (given === null || typeof given !== "object" || typeof given.addAll === "function" || Array.isArray(given)) {
    throw new SetupError("the module must export the options that the application passes to new MiniSearch()");
  }
  const names = Object.keys(given);
  if (names.length && !names.some((name) => OPTIONS.includes(name))) {
    throw new SetupError(`the module's export has none of MiniSearch's options, only: ${names.join(", ")}`);
  }
  if (!MiniSearch.prototype.executeQuerySpec) {
    throw new SetupError("this MiniSearch is too old; run: npm install minisearch@7");
  }
  const own = (name) => given[name] ?? MiniSearch.getDefault(name);
  const options = {
    ...given,
    fields: given.fields ?? ["text"],
    idField: POSITION,
    extractField: (document, field) => (field === POSITION ? document[POSITION] : own("extractField")(document, field)),
    tokenize: own("tokenize"),
    processTerm: own("processTerm"),
  };
  return {
    MiniSearch,
    options,
    fields: options.fields,
    search: (...asked) => searchWith(names.length ? (given.searchOptions ?? {}) : undefined, ...asked),
  };
}

/** `own` are the application's `searchOptions`. Only where it exports no options at all is a prefix search assumed. */
function searchWith(own, index, text, { mode }) {
  const asked = { combineWith: mode === "any" ? "OR" : (own?.combineWith ?? "AND") };
  if (mode === "prefix" && !own) asked.prefix = (_term, at, terms) => at === terms.length - 1;
  return index.search(text, asked);
}

function index(first, fill) {
  const { MiniSearch, fields } = first;
  const searched = first.options.searchOptions?.fields ?? fields;
  let side = first; // Each document is analysed with the options of its own language.
  const built = new MiniSearch({
    ...first.options,
    tokenize: (...text) => side.options.tokenize(...text),
    processTerm: (...term) => side.options.processTerm(...term),
  });
  const filled = [];
  fill((setup, record, position) => {
    const document = { ...record, [POSITION]: position };
    side = setup;
    built.add(document);
    for (const field of searched)
      if (first.options.extractField(document, field) != null) filled.push([position, field]);
  });
  side = first;
  const saved = built.toJSON();
  const byLocale = new Map([[first, built]]);
  return {
    filled,
    *postings() {
      for (const [term, byField] of saved.index) {
        for (const field of fields) {
          for (const id of Object.keys(byField[saved.fieldIds[field]] ?? {}))
            yield [saved.documentIds[id], field, term];
        }
      }
    },
    watching(setup, lookups, search) {
      if (!byLocale.has(setup)) byLocale.set(setup, MiniSearch.loadJSON(JSON.stringify(saved), setup.options));
      const asked = byLocale.get(setup);
      asked.executeQuerySpec = (spec, options) => {
        lookups.add(spec.term, options?.fields ?? setup.options.searchOptions?.fields ?? setup.fields, spec);
        return MiniSearch.prototype.executeQuerySpec.call(asked, spec, options);
      };
      return search(asked);
    },
  };
}

await serve({
  package: "minisearch",
  assumedQuery: "The query was assumed: `search` with the exported `searchOptions`; AND, unless they have `combineWith`.",
  setUp,
  index,
});
