"use strict";
// Users' text enters the page only as text nodes. The URL's fragment is the one record of the filters.

const CASES_PER_PAGE = 25;
const STATUS_LABELS = {
  fail: "✕ Failed",
  known: "● Known",
  fixed: "✓ Fixed",
  error: "! Error",
  unsupported: "– Unsupported",
};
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

const tag = (text) => element("span", "tag", visible(text));
const row = (label, ...content) => [element("dt", {}, label), element("dd", {}, content)];
const formTag = (text) => text !== text.normalize("NFC") && tag(text === text.normalize("NFD") ? "NFD" : "not NFC");
const glyph = (character) => (isInvisible(character) ? "" : /\p{M}/u.test(character) ? `◌${character}` : character);

function characterTable(text, lang) {
  const rows = Array.from(text, (character) =>
    element(
      "tr",
      {},
      element("td", { className: "glyph", lang }, glyph(character)),
      element("td", {}, element("code", {}, codePoint(character))),
      element("td", "name", nameOf(character)),
      element("td", {}, element("code", { title: "UTF-8 bytes" }, bytesOf(character))),
    ),
  );
  return element("table", "characters", element("tbody", {}, rows));
}

function textRow([label, text, lang]) {
  const hidden = Array.from(new Set(text)).filter(isInvisible).join("");
  return row(label, element("bdi", { className: "text", lang }, visible(text)), formTag(text), hidden && characterTable(hidden, lang));
}

function term([state, pieces], lang) {
  const spelled = pieces.map((piece, at) => (at % 2 ? element("mark", {}, visible(piece)) : visible(piece)));
  const content = pieces.join("") ? element("bdi", { lang }, spelled) : element("i", {}, "empty term");
  return element("span", `term ${state}`, content);
}

function termRow({ label, terms, more, only }, lang) {
  if (!terms?.length) return row(label, element("i", "muted", terms ? "no terms" : "not shown by the engine"));
  const list = element("div", "terms", terms.map((item) => term(item, lang)), more && element("small", {}, `and ${more} more`));
  return row(label, list, only && characterTable(only, lang));
}

/** Built when first opened: it is by far the largest part of a finding. */
function codePoints(check) {
  const details = element("details", "code-points", element("summary", {}, "Code points and bytes"));
  const fill = () => {
    const texts = check.texts.map(([label, text, lang]) => element("div", {}, element("h5", {}, label), characterTable(text, lang)));
    const terms = (check.fields ?? []).flatMap(({ name, rows }) =>
      rows
        .filter((side) => side.terms?.length)
        .map((side) => {
          const lines = side.terms.map((item) =>
            element("tr", {}, element("td", {}, term(item, check.lang)), element("td", "bytes", element("code", {}, bytesOf(item[1].join(""))))),
          );
          const heading = element("h5", {}, visible(`${side.label} of ${name}, in UTF-8`));
          return element("div", {}, heading, element("table", "characters", element("tbody", {}, lines)));
        }),
    );
    details.append(element("div", "columns", texts, terms));
  };
  details.addEventListener("toggle", fill, { once: true });
  return details;
}

function finding(check) {
  const fields = check.fields ?? [];
  const fieldRows = ({ name, rows }) => [
    fields.length > 1 && row(element("b", {}, "Field"), element("code", {}, visible(name))),
    rows.map((side) => termRow(side, check.lang)),
  ];
  const [, , explanation, remedy] = data.advice.find(([target, cause]) => target === check.target && cause === check.cause) ?? [];
  return element(
    "div",
    "finding",
    element("h4", {}, element("span", `status ${check.status}`, STATUS_LABELS[check.status]), check.headline, [check.check, ...(check.tags ?? [])].map(tag)),
    element("div", "sides", element("dl", {}, (check.texts ?? []).map(textRow)), element("dl", {}, fields.map(fieldRows))),
    element(
      "dl",
      {},
      check.detail && row("Detail", prose(check.detail)),
      check.cause && row("Cause", element("b", {}, visible(check.cause)), explanation && [": ", prose(explanation)]),
      remedy && row("Remedy", prose(remedy)),
      check.disagree && row("Passes on", visible(check.passesOn.join(", "))),
    ),
    check.texts && codePoints(check),
  );
}

function replay(command) {
  const code = element("code", {}, visible(command));
  const button = element("button", { type: "button", ariaLabel: "Copy the replay command" }, "Copy");
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(command);
      button.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(code); // Pages served over plain HTTP have no clipboard.
    }
  });
  return element("div", "replay", element("span", "muted", "Replay"), code, button);
}

function card({ id, why, place, replay: command, checks }) {
  return element(
    "article",
    { className: "panel case", tabIndex: -1 },
    element(
      "header",
      {},
      element("h3", {}, element("bdi", {}, visible(id)), element("small", {}, " on "), element("bdi", {}, visible(checks[0].target))),
      why && element("p", "why", isolatedRuns(why)),
      place && element("p", "place muted", visible(place)),
    ),
    checks.map(finding),
    command && replay(command),
  );
}

/** In an English sentence, right-to-left words would otherwise swap places across a comma or an arrow. */
function isolatedRuns(sentence) {
  const runs = sentence.split(/([\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+(?:[ \u200c][\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+)*)/);
  return runs.map((run, at) => (at % 2 ? element("bdi", {}, visible(run)) : visible(run)));
}

function setUpFindings(form) {
  const controls = Array.from(form.elements).filter((control) => control.name);
  const everything = [...data.cases.flatMap((item) => item.checks), ...data.omitted];
  let waiting = [];

  function addOption(select, value) {
    const labels = {
      lang: () => languageName(value) && `${languageName(value)} (${value})`,
      status: () => (value === "failing" ? "fail or known" : value),
    };
    select.append(element("option", { value }, visible(labels[select.name]?.() ?? value)));
  }

  function matches(check, filters) {
    return filters.every(([name, value]) => {
      if (name === "disagree") return check.disagree;
      if (name === "status" && value === "failing") return ["fail", "known"].includes(check.status);
      return check[name] === value;
    });
  }

  function showPage() {
    const cards = waiting.splice(0, CASES_PER_PAGE).map(card);
    byId("cases").append(...cards);
    byId("more").hidden = !waiting.length;
    byId("more").textContent = `Show more (${counted(waiting.length, "case")} left)`;
    return cards;
  }

  function showFindings() {
    const wanted = new URLSearchParams(location.hash.slice(1));
    for (const control of controls) {
      const value = wanted.get(control.name) ?? "";
      if (control.type === "checkbox") {
        control.checked = Boolean(value);
      } else {
        if (!Array.from(control.options).some((option) => option.value === value)) addOption(control, value);
        control.value = value;
      }
    }
    const filters = chosen();
    waiting = data.cases
      .map((item) => ({ ...item, checks: item.checks.filter((check) => matches(check, filters)) }))
      .filter((item) => item.checks.length);
    const detailed = waiting.reduce((sum, item) => sum + item.checks.length, 0);
    const omitted = data.omitted.reduce((sum, group) => sum + (matches(group, filters) ? group.count : 0), 0);
    byId("tally").textContent = omitted
      ? `${counted(detailed + omitted, "finding")}, of which this report details ${detailed.toLocaleString("en")}`
      : detailed
        ? `${counted(detailed, "finding")} in ${counted(waiting.length, "case")}`
        : "No finding passes these filters.";
    byId("cases").replaceChildren();
    showPage();
  }

  const chosen = () => Array.from(new FormData(form)).filter(([, value]) => value);
  const isFiltered = () => location.hash.includes("=");

  function follow() {
    showFindings();
    if (!isFiltered()) return;
    byId("findings-heading").focus({ preventScroll: true });
    byId("findings").scrollIntoView();
  }

  function record(filters) {
    history.replaceState(null, "", `#${new URLSearchParams(filters).toString() || "findings"}`);
    showFindings();
  }

  for (const select of form.querySelectorAll("select")) {
    const values = new Set(everything.map((check) => check[select.name]).filter(Boolean));
    if (select.name === "status") values.add("failing");
    for (const value of Array.from(values).sort()) addOption(select, value);
  }
  form.addEventListener("change", () => record(chosen()));
  byId("clear").addEventListener("click", () => record([]));
  byId("more").addEventListener("click", () => showPage()[0].focus());
  addEventListener("hashchange", follow);
  // A link to the filters already in force changes no fragment, and must still lead to them.
  addEventListener("click", (event) => isFiltered() && event.target.closest("a")?.hash === location.hash && follow());
  follow();
}

function setUpTheme(button) {
  const choose = (dark) => {
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    button.ariaPressed = String(dark);
  };
  const system = matchMedia("(prefers-color-scheme: dark)");
  system.addEventListener("change", () => choose(system.matches));
  button.addEventListener("click", () => choose(button.ariaPressed !== "true"));
  button.hidden = false;
  choose(system.matches);
}

for (const label of document.querySelectorAll("[data-language]")) {
  const name = languageName(label.dataset.language);
  if (name) label.replaceChildren(`${name} `, element("small", {}, label.dataset.language));
}
setUpTheme(byId("theme"));
if (byId("filters")) setUpFindings(byId("filters"));
