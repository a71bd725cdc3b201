// What a user does at a search box. Each action ends when the page is idle, and says what it then shows.
(() => {
  const { settle, errors } = conformanceIdle;
  const MOST_HITS = 100;
  // A page may go on drawing tens of thousands of hits, one timer each.
  const MOST_AWAITED = 500;
  let isLeaving = false;
  let pressedBox = null;
  let linksBeforeTyping = [];

  addEventListener("beforeunload", () => (isLeaving = true));
  // The browser sends a form in a later task, which may come after the page looks idle.
  let submitted = null;
  addEventListener("submit", (event) => (submitted = event), true);

  const shown = (selector) => (selector ? [...document.querySelectorAll(selector)] : []).filter((e) => e.checkVisibility());
  const takesText = (element) => element?.matches("input:not([type=button], [type=submit], [type=checkbox]), textarea");
  const boxIn = (site) => shown(site.box).find(takesText) ?? (pressedBox?.checkVisibility() ? pressedBox : null);

  // `results` may name the links, something in each link, or something around them.
  function links(site) {
    const found = shown(site.results).flatMap((hit) => hit.closest("a[href]") ?? [...hit.querySelectorAll("a[href]")]);
    return [...new Set(found)].filter((link) => link.checkVisibility());
  }

  const drawn = (site) => document.querySelectorAll(site.results).length;
  const idle = (site) => settle(() => Math.min(drawn(site), MOST_AWAITED));

  function enter(box, text) {
    const key = { key: text ? [...text].at(-1) : "Backspace", keyCode: text ? 65 : 8, bubbles: true };
    box.focus();
    box.select();
    box.dispatchEvent(new KeyboardEvent("keydown", key));
    document.execCommand(text ? "insertText" : "delete", false, text);
    box.dispatchEvent(new KeyboardEvent("keyup", key));
  }

  async function showMore(site) {
    let count = -1;
    while (count < (count = links(site).length) && count) {
      const [button] = shown(site.more);
      const [list] = shown(site.scrolls);
      if (!button && !list) break;
      if (count >= MOST_HITS) return true;
      button?.click();
      // A list grows when its end is reached, so it must be left first.
      for (const top of list ? [0, list.scrollHeight] : []) {
        list.scrollTo({ top, behavior: "instant" });
        list.dispatchEvent(new Event("scroll"));
        await idle(site);
      }
      await idle(site);
    }
    const total = Number(shown(site.total)[0]?.textContent.match(/\d+/)?.[0]);
    return shown(site.more).length > 0 || total > new Set(links(site).map((link) => link.pathname)).size;
  }

  const actions = {
    look() {},
    open(site) {
      if (boxIn(site)) return;
      // `box` may name the button that opens the box, which then has the focus.
      const [button] = [...shown(site.opener), ...shown(site.box)];
      button?.click();
      return button && idle(site).then(() => takesText(document.activeElement) && (pressedBox = document.activeElement));
    },
    clear(site) {
      if (boxIn(site)?.value) enter(boxIn(site), "");
    },
    type(site, text) {
      linksBeforeTyping = links(site).map((link) => [link, link.href]);
      enter(boxIn(site), text);
    },
    // Does what loading the results page does, without loading it again.
    resubmit(site, text) {
      linksBeforeTyping = [];
      history.replaceState(null, "", `?${new URLSearchParams({ [boxIn(site).name]: text })}`);
      (0, eval)(site.resubmit);
    },
  };

  self.conformanceBox = {
    get isLeaving() {
      return isLeaving || (submitted !== null && !submitted.defaultPrevented);
    },
    async act(action, site, text) {
      await actions[action](site, text);
      await idle(site);
      const hasMore = action !== "clear" && (await showMore(site));
      const box = boxIn(site);
      const hits = links(site);
      const isLeftOver = (link) => linksBeforeTyping.some(([old, href]) => old === link && href === link.href);
      return {
        hits: hits.map((link) => link.href),
        hasMore: hasMore || drawn(site) > MOST_AWAITED,
        mayBeDrawing: drawn(site) > MOST_AWAITED,
        hasLeftOvers: hits.some(isLeftOver),
        hasBox: Boolean(box) && !box.disabled,
        // Enter in another kind of box could post a comment.
        maySubmit: box?.form?.method !== "post" || box.matches("[type=search], [role=search] *, search *"),
        asksPassword: shown("input[type=password]").length > 0,
        isLeaving: this.isLeaving,
        errors: errors.splice(0),
      };
    },
  };
})();
