import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";

const PLUGINS = "ar da de el es fa fi fr he hi hu hy it ja kn ko nl no pl pt ro ru sa sv ta te th tr vi zh".split(" ");
// Alone, these drop every word in Latin letters.
const NEED_ENGLISH = ["ar", "kn", "ru", "te"];
// These keep their stemmers on the global object, where the later one would replace the earlier.
const NEED_OWN_GLOBAL = ["ar", "he"];
// Their tokenizers give plain strings, on which the pipeline throws. Both scripts put spaces between words.
const NEED_LUNRS_TOKENIZER = ["kn", "te"];
const NAMES = { nb: "no", nn: "no" };
const combined = new Map();

function load(name, require) {
  const id = `lunr-languages/lunr.${name}`;
  if (!NEED_OWN_GLOBAL.includes(name)) return require(id);
  const module = { exports: {} };
  runInNewContext(readFileSync(require.resolve(id), "utf8"), { module, exports: module.exports });
  return module.exports;
}

export default function (builder, { lunr, lang, require }) {
  const [primary] = lang.split("-");
  const name = NAMES[primary] ?? primary;
  if (!PLUGINS.includes(name)) return;
  if (!lunr.stemmerSupport) {
    require("lunr-languages/lunr.stemmer.support")(lunr);
    require("lunr-languages/lunr.multi")(lunr);
    require("lunr-languages/tinyseg")(lunr);
    lunr.wordcut = require("lunr-languages/wordcut");
  }
  if (!lunr[name]) load(name, require)(lunr);
  if (NEED_LUNRS_TOKENIZER.includes(name)) delete lunr[name].tokenizer;
  if (NEED_ENGLISH.includes(name) && !combined.has(name)) combined.set(name, lunr.multiLanguage("en", name));
  builder.use(combined.get(name) ?? lunr[name]);
}
