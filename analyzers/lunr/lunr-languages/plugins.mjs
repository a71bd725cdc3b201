const PLUGINS = "ar da de el es fa fi fr he hi hu hy it ja kn ko nl no pl pt ro ru sa sv ta te th tr vi zh".split(" ");
// Alone, these drop every word in Latin letters.
const NEED_ENGLISH = ["ar", "kn", "ru", "te"];
const NAMES = { nb: "no", nn: "no" };
const combined = new Map();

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
  if (!lunr[name]) require(`lunr-languages/lunr.${name}`)(lunr);
  if (NEED_ENGLISH.includes(name) && !combined.has(name)) combined.set(name, lunr.multiLanguage("en", name));
  builder.use(combined.get(name) ?? lunr[name]);
}
