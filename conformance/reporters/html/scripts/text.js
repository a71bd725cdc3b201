"use strict";
// Users' text enters the page only as text nodes.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const invisible = new Set(data.invisible);
const languageNames = new Intl.DisplayNames("en", { type: "language", fallback: "none", languageDisplay: "standard" });

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), typeof properties === "string" ? { className: properties } : properties);
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

const hex = (number, width) => number.toString(16).toUpperCase().padStart(width, "0");
const codePoint = (character) => `U+${hex(character.codePointAt(0), 4)}`;
const nameOf = (character) => data.names[character.codePointAt(0)];
const bytesOf = (text) => Array.from(new TextEncoder().encode(text), (byte) => hex(byte, 2)).join(" ");
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const isInvisible = (character) => invisible.has(character.codePointAt(0));

function languageName(tag) {
  try {
    return languageNames.of(tag);
  } catch {
    return undefined; // Not a tag that the browser accepts.
  }
}

/** The text as nodes, with a badge for each invisible character. Runs stay whole, so that letters join. */
function visible(text) {
  const nodes = [""];
  for (const character of text) {
    if (isInvisible(character)) {
      nodes.push(element("span", { className: "invisible", dir: "ltr", title: nameOf(character) }, codePoint(character)), "");
    } else {
      nodes[nodes.length - 1] += character;
    }
  }
  return nodes;
}

function prose(sentence) {
  const parts = sentence.split("`");
  const nodes = parts.length % 2 ? parts.map((part, at) => (at % 2 ? element("code", {}, visible(part)) : visible(part))) : visible(sentence);
  return element("span", { dir: "ltr" }, nodes);
}

const RTL = "\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}";
const RTL_LETTER = new RegExp(`[${RTL}]`, "gu");
// Whole: a quoted text; or words with what joins them, such as a space, a hyphen or an acronym's quotation mark.
const QUOTED_OR_RTL = new RegExp(
  `((?<=(?:^|[\\s([{=])")[^"]*(?:"(?=\\p{L})[^"]*)*(?="(?!\\p{L}))|[${RTL}]+(?:[- "'’.\\u200c\\u200d\\u2010\\u2011][${RTL}]+|-\\d+)*)`,
  "u",
);
const hasRightToLeft = (text) => text.search(RTL_LETTER) >= 0;

/** The language, with its likely script. */
function locale(tag) {
  try {
    return new Intl.Locale(tag.replaceAll("_", "-")).maximize();
  } catch {
    return undefined;
  }
}

/** By the language, or else by most of the letters. The first letter, by which a browser goes, may start a brand's name. */
function direction(text, lang) {
  if (!hasRightToLeft(text)) return "ltr";
  if (/^(Arab|Hebr|Syrc|Thaa|Nkoo|Adlm)$/.test(locale(lang)?.script)) return "rtl";
  return 2 * text.match(RTL_LETTER).length >= (text.match(/\p{L}/gu)?.length ?? 0) ? "rtl" : "ltr";
}

/** In English or in code, right-to-left words would otherwise swap places across a comma or an arrow. */
function isolateRightToLeft(root) {
  const nodes = [];
  for (const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); walker.nextNode(); ) nodes.push(walker.currentNode);
  for (const node of nodes.filter(({ data: text }) => hasRightToLeft(text))) {
    const own = node.parentElement.closest("bdi");
    if (own) {
      const language = own.closest("[lang], [data-lang]");
      own.dir = direction(own.textContent.replace(/U\+[0-9A-F]{4,6}/g, ""), language?.dataset.lang ?? language?.lang);
    } else if (!node.parentElement.closest("option, noscript")) {
      const isolated = (run) => (hasRightToLeft(run) ? element("bdi", { dir: direction(run) }, run) : run);
      node.replaceWith(element("span", {}, node.data.split(QUOTED_OR_RTL).map(isolated)));
    }
  }
  return root;
}

const IGNORED = new RegExp(`[\\u0300-\\u036f\\u1ab0-\\u1aff\\u1dc0-\\u1dff\\p{Cf}${data.optionalMarks}]`, "gu");

/** Without case and accents. It ends in capitals, where ς and σ are one letter. */
function folded(text) {
  const bare = text.normalize("NFKD").toLowerCase().replace(IGNORED, "");
  return bare.replace(/[^\0-\x7f]/g, (letter) => data.plainLetters[letter] ?? letter).toUpperCase();
}
