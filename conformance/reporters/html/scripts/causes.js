// The causes of some failures, ranked.

const CAUSES_IN_VIEW = 4;

/** Those with new failures come first, then those that lose most queries. A check may stand for `count` of them. */
function rankedCauses(checks) {
  const causes = new Map();
  for (const check of checks.filter(({ cause, folded }) => cause && !folded)) {
    if (!causes.has(check.cause)) causes.set(check.cause, { cause: check.cause, fresh: 0, lost: 0, falseHits: 0, other: 0, targets: new Set() });
    const item = causes.get(check.cause);
    const count = check.count ?? 1;
    item[{ recall: "lost", precision: "falseHits" }[check.check] ?? "other"] += count;
    if (check.new && data.hasBaseline) item.fresh += count;
    item.targets.add(check.target);
  }
  const rest = (item) => item.falseHits + item.other;
  return Array.from(causes.values()).sort((a, b) => b.fresh - a.fresh || b.lost - a.lost || rest(b) - rest(a) || (a.cause < b.cause ? -1 : 1));
}

function causeItem({ cause, fresh, lost, falseHits, other, targets }, filters, most) {
  const advice = data.advice.filter(([target, name]) => name === cause && targets.has(target));
  const remedies = Map.groupBy(advice.filter(([, , , remedy]) => remedy), ([, , , remedy]) => remedy);
  const costs = [lost && `${lost.toLocaleString("en")} lost`, falseHits && counted(falseHits, "false hit"), other && counted(other, "other failure")];
  const fill = element("span");
  fill.style.width = `${most && (100 * lost) / most}%`;
  return element(
    "li",
    {},
    element(
      "a",
      { href: fragment({ ...filters, cause }) },
      element("b", {}, element("bdi", {}, visible(cause))),
      element("small", {}, fresh && [element("span", "status fail", `${fresh.toLocaleString("en")} new`), " "], costs.filter(Boolean).join(", ")),
    ),
    element("div", "meter", fill),
    advice.length && element("p", {}, prose(advice[0][2])),
    remedies.size &&
      element(
        "details",
        {},
        element("summary", {}, "Remedy"),
        Array.from(remedies, ([remedy, own]) => element("p", {}, element("b", {}, visible(own.map(([target]) => target).join(", ")), ": "), prose(remedy))),
      ),
  );
}

/** Each cause links to its own findings among those that pass `filters`. */
function showCauses(container, checks, filters) {
  const causes = rankedCauses(checks);
  const most = Math.max(...causes.map(({ lost }) => lost));
  const list = (items) => element("ul", "causes", items.map((item) => causeItem(item, filters, most)));
  const more = causes.slice(CAUSES_IN_VIEW);
  container.replaceChildren(causes.length ? list(causes.slice(0, CAUSES_IN_VIEW)) : element("p", "muted", "No check fails here."));
  if (more.length) container.append(element("details", {}, element("summary", {}, `${more.length} more`), list(more)));
  isolateRightToLeft(container);
  return causes;
}
