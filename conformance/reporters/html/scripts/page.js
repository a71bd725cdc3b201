// What every report needs: the theme, the names of languages and printing.

const THEME_KEY = "analyzer-conformance-theme";

/** A sandboxed page has no storage, and keeps its theme until it is reloaded. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function setUpTheme(button) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => (system.matches ? "dark" : "light");
  let chosen = withStorage((storage) => storage.getItem(THEME_KEY));
  const apply = () => {
    document.documentElement.dataset.theme = chosen ?? systemTheme();
    button.ariaPressed = String(document.documentElement.dataset.theme === "dark");
  };
  system.addEventListener("change", apply);
  button.addEventListener("click", () => {
    const theme = button.ariaPressed === "true" ? "light" : "dark";
    chosen = theme === systemTheme() ? null : theme;
    withStorage((storage) => (chosen ? storage.setItem(THEME_KEY, chosen) : storage.removeItem(THEME_KEY)));
    apply();
  });
  button.hidden = false;
  apply();
}

function nameLanguages() {
  for (const label of document.querySelectorAll("[data-language]")) {
    const name = languageName(label.dataset.language);
    if (name) label.replaceChildren(`${name} `, element("small", {}, label.dataset.language));
  }
  const nameIn = (node) => node.querySelector("[data-language]").textContent;
  for (const list of document.querySelectorAll(".by-language-name, .by-language-name-rows tbody")) {
    list.append(...Array.from(list.children).sort((a, b) => nameIn(a).localeCompare(nameIn(b), "en")));
  }
}

/** Paper cannot be unfolded. */
function setUpPrinting() {
  let closed = [];
  const setOpen = (open) => closed.forEach((details) => (details.open = open));
  addEventListener("beforeprint", () => {
    closed = Array.from(document.querySelectorAll("details:not([open], .code-points)"));
    setOpen(true);
  });
  addEventListener("afterprint", () => setOpen(false));
}

setUpTheme(byId("theme"));
nameLanguages();
isolateRightToLeft(document.querySelector("main"));
setUpPrinting();
if (byId("filters")) setUpNavigation(byId("filters"));
