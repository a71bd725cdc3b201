// The filters, and the findings that pass them.

const CASES_PER_PAGE = 25;
const MOST_CASES_PRINTED = 300;
const STATUS_FILTERS = {
  new: [data.hasBaseline ? "new" : "fail, gated", (check) => check.new],
  ungated: ["fail, not gated", (check) => check.ungated],
  failing: ["fail or known", (check) => ["fail", "known"].includes(check.status)],
};

/** A tag of the report means itself. Another means its variants: `zh` is `zh-Hans` and `zh-Hant`, and `zh-TW` the second. */
function languagesMeant(tag) {
  if (data.languages.includes(tag)) return [tag];
  const wanted = locale(tag);
  const isVariant = (other) => other?.language === wanted.language && (!/[-_]/.test(tag) || other.script === wanted.script);
  return wanted ? data.languages.filter((other) => isVariant(locale(other))) : [];
}

/** A test of a check for one filter. */
function passes([name, value]) {
  if (name === "disagree") return (check) => check.disagree;
  if (name === "status" && Object.hasOwn(STATUS_FILTERS, value)) return STATUS_FILTERS[value][1];
  if (name === "lang") {
    const languages = languagesMeant(value);
    return (check) => languages.includes(check.lang);
  }
  if (name === "q") {
    const words = folded(value).split(/\s+/).filter(Boolean);
    return (check, item) => words.every((word) => item && searchedText(check, item).includes(word));
  }
  return (check) => check[name] === value;
}

function searchedText(check, { id, why }) {
  const terms = () => (check.fields ?? []).flatMap(({ rows }) => rows.flatMap((side) => side.terms ?? [])).map(([, pieces]) => pieces.join(""));
  return (check.searched ??= folded([id, why, check.cause, check.detail, ...(check.texts ?? []).map(([, text]) => text), ...terms()].join("\n")));
}

/** The cases with only their checks that pass, and the groups that the cap left out, which have no text to search. */
function narrowed(filters) {
  const tests = Object.entries(filters).map(passes);
  const keep = (checks, item) => checks.filter((check) => tests.every((test) => test(check, item)));
  const cases = data.cases.map((item) => ({ ...item, checks: keep(item.checks, item) })).filter((item) => item.checks.length);
  const omitted = keep(data.omitted);
  return { cases, omitted, checks: [...cases.flatMap((item) => item.checks), ...omitted] };
}

const sizeOf = (checks) => checks.reduce((sum, check) => sum + (check.count ?? 1), 0);

function tally({ cases, omitted, checks }, { q, ...others }) {
  const all = sizeOf(checks);
  if (omitted.length) return `${counted(all, "finding")}, of which this report details ${(all - sizeOf(omitted)).toLocaleString("en")}`;
  const unsearched = q && sizeOf(narrowed(others).omitted);
  const found = all ? `${counted(all, "finding")} in ${counted(cases.length, "case")}` : "No finding passes these filters.";
  return unsearched ? `${found} (not searched: ${counted(unsearched, "finding")} without details)` : found;
}

function addOption(select, value) {
  const labels = {
    lang: () => languageName(value) && `${languageName(value)} (${value})`,
    status: () => STATUS_FILTERS[value]?.[0],
  };
  const option = element("option", { value }, visible(labels[select.name]?.() ?? value));
  select.add(option, Array.from(select.options).find((other) => other.value && other.text.localeCompare(option.text, "en") > 0));
}

/** Returns the function that shows the findings for some filters, and gives back those that it knows. */
function setUpFindings(form) {
  const controls = Array.from(form.elements).filter((control) => control.name);
  const selects = Array.from(document.querySelectorAll("select"));
  const everything = narrowed({}).checks;
  let listed = [];
  let drawnBeforePrint;

  /** Leaves the first `count` cases on the page. */
  function draw(count) {
    const cards = byId("cases").children;
    while (cards.length > count) cards[count].remove();
    byId("cases").append(...listed.slice(cards.length, count).map((item) => isolateRightToLeft(card(item))));
    const left = listed.length - cards.length;
    byId("more").hidden = byId("unprinted").hidden = !left;
    byId("more").textContent = `Show more (${counted(left, "case")} left)`;
    byId("unprinted").textContent = `Not printed: ${counted(left, "more case")}. Narrow the filters to print them.`;
  }

  function show(wanted) {
    const filters = Object.fromEntries(controls.map(({ name }) => [name, wanted.get(name)]).filter(([, value]) => value));
    for (const control of new Set([...controls, ...selects])) {
      const value = filters[control.name] ?? "";
      if (control.options && !Array.from(control.options).some((option) => option.value === value)) addOption(control, value);
      if (control.type === "checkbox") control.checked = Boolean(value);
      else if (control.value !== value) control.value = value;
    }
    const found = narrowed(filters);
    const { target, lang, trap } = filters;
    const cell = Object.fromEntries(Object.entries({ target, lang, trap }).filter(([, value]) => value));
    if (byId("causes")) {
      showCauses(byId("causes"), narrowed(cell).checks, cell);
      byId("causes-scope").replaceChildren(...visible(Object.values(cell).join(", ") || "all cases"));
    }
    const hasCauses = showCauses(byId("listed-causes"), found.checks, filters).length;
    byId("listed-causes").parentElement.hidden = !(hasCauses && Object.keys(filters).length && !filters.cause);
    byId("tally").textContent = tally(found, filters);
    byId("printed-filters").replaceChildren(...visible(Object.entries(filters).map((pair) => pair.join(": ")).join("; ")));
    listed = found.cases;
    draw(0);
    draw(CASES_PER_PAGE);
    return filters;
  }

  for (const select of selects) {
    const values = everything.map((check) => check[select.name]).filter(Boolean);
    if (select.name === "status") values.push(...Object.keys(STATUS_FILTERS).filter((name) => everything.some(STATUS_FILTERS[name][1])));
    for (const value of new Set(values)) addOption(select, value);
  }
  byId("more").addEventListener("click", () => {
    const drawn = byId("cases").children.length;
    draw(drawn + CASES_PER_PAGE);
    byId("cases").children[drawn].focus();
  });
  addEventListener("beforeprint", () => {
    drawnBeforePrint = byId("cases").children.length;
    draw(Math.max(drawnBeforePrint, MOST_CASES_PRINTED));
  });
  addEventListener("afterprint", () => draw(drawnBeforePrint));
  return show;
}
