// The URL's fragment is the one record of the filters. Each change of them is a step that Back undoes.

/** `at` names a section, which a link needs only if it is not the findings. */
function fragment({ at = "findings", ...filters }) {
  const query = new URLSearchParams(Object.entries(filters).filter(([, value]) => value)).toString();
  return !query ? `#${at}` : at === "findings" ? `#${query}` : `#${query}&at=${at}`;
}

function setUpNavigation(form) {
  const showFindings = setUpFindings(form);
  const sectionLinks = Array.from(document.querySelectorAll("nav a"), (link) => [link, link.hash.slice(1)]);
  let filters = {};
  let isTyping = false;

  function show() {
    filters = showFindings(new URLSearchParams(location.hash.slice(1)));
    for (const [link, at] of sectionLinks) link.href = fragment({ ...filters, at });
  }

  function goToSection() {
    const wanted = location.hash.slice(1);
    const section = byId(wanted.includes("=") ? (new URLSearchParams(wanted).get("at") ?? "findings") : wanted);
    if (!section) return;
    const heading = section.querySelector("h2") ?? section;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
    section.scrollIntoView();
  }

  // Links are drawn anew with each change, so one is remembered by where it leads.
  const placeOf = (node) => ({ id: node.closest("[id]")?.id, href: node.getAttribute("href") });

  function returnTo({ id, href }) {
    const node = href ? Array.from((byId(id) ?? document).querySelectorAll("a")).find((link) => link.getAttribute("href") === href) : byId(id);
    const details = node?.closest("details");
    if (details) details.open = true;
    node?.focus({ preventScroll: true });
  }

  function go(hash, from) {
    if (hash !== location.hash) {
      history.replaceState(placeOf(from), "");
      history.pushState(null, "", hash);
    }
    show();
    isTyping = false;
  }

  function choose(control, chosen) {
    const hash = fragment({ ...chosen, at: control.closest("section").id });
    // A word is one step, however many letters it has.
    if (isTyping && control.name === "q") {
      history.replaceState(history.state, "", hash);
      show();
    } else {
      go(hash, control);
      history.replaceState(placeOf(control), "");
    }
    isTyping = control.name === "q";
  }

  function arrive() {
    isTyping = false;
    show();
    if (history.state) returnTo(history.state);
    else goToSection();
  }

  const valueOf = (control) => (control.type !== "checkbox" || control.checked ? control.value : "");
  const record = ({ target, isComposing }) => isComposing || choose(target, { ...filters, [target.name]: valueOf(target) });
  addEventListener("change", (event) => event.target.name !== "q" && record(event));
  for (const type of ["input", "compositionend"]) byId("filter-q").addEventListener(type, record);
  form.addEventListener("submit", (event) => event.preventDefault());
  byId("clear").addEventListener("click", ({ target }) => choose(target, {}));
  addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(link.hash, link);
    goToSection();
  });
  addEventListener("popstate", arrive);
  arrive();
}
