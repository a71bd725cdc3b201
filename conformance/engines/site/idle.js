// Tells when a page or a worker has nothing left to do. It runs before the site's own scripts.
//
// It counts unfinished work: requests, their bodies, modules and workers. When only timers are left, the clock jumps
// to the next one. So a debounce costs no time, and no request's timeout fires early.
(function trackWork() {
  const NAME = "conformanceIdle";
  if (self[NAME]) return;
  // Timers that are further off are not part of a search, and an endless chain of them is left here.
  const HORIZON_MS = 5000;
  // A longer timer that outlasts a wait is the page's own polling, which must not be sped up.
  const POLLING_MS = 1000;
  const FRAME_MS = 16;
  const isPage = "document" in self;
  const native = {
    setTimeout: setTimeout.bind(self),
    clearTimeout: clearTimeout.bind(self),
    now: performance.now.bind(performance),
    postToPort: MessagePort.prototype.postMessage,
    postToPage: isPage ? null : postMessage.bind(self),
  };
  const unfinished = new Set();
  const errors = [];
  let events = 0;

  function track(promise) {
    const ended = promise.then(end, end);
    function end() {
      unfinished.delete(ended);
      events++;
    }
    unfinished.add(ended);
  }

  function wrap(owner, name, wrapper) {
    if (typeof owner?.[name] === "function") owner[name] = new Proxy(owner[name], { apply: wrapper });
  }

  function trackCalls(owner, ...names) {
    for (const name of names) {
      wrap(owner, name, (call, that, given) => {
        const promise = Reflect.apply(call, that, given);
        track(promise);
        // A rejection that the site leaves unhandled must stay so.
        return promise.then((value) => value);
      });
    }
  }

  const firstOf = (target, ...kinds) =>
    new Promise((resolve) => kinds.forEach((kind) => target.addEventListener(kind, resolve, { once: true })));

  // Requests, and other work that the browser does on the side

  trackCalls(self, "fetch");
  trackCalls(Response.prototype, "arrayBuffer", "blob", "bytes", "json", "text");
  trackCalls(Blob.prototype, "arrayBuffer", "bytes", "text");
  trackCalls(ReadableStreamDefaultReader.prototype, "read");
  trackCalls(WebAssembly, "compile", "compileStreaming", "instantiate", "instantiateStreaming");
  trackCalls(self.SubtleCrypto?.prototype, "decrypt", "digest", "importKey");
  trackCalls(self.CacheStorage?.prototype, "match", "open");
  trackCalls(self.Cache?.prototype, "match", "put");
  trackCalls(self.Scheduler?.prototype, "postTask", "yield");
  wrap(XMLHttpRequest.prototype, "send", (send, request, given) => {
    Reflect.apply(send, request, given);
    if (request.readyState !== XMLHttpRequest.DONE) track(firstOf(request, "loadend"));
  });
  wrap(IDBFactory.prototype, "open", (open, that, given) => {
    const request = Reflect.apply(open, that, given);
    track(firstOf(request, "success", "error", "blocked"));
    return request;
  });
  wrap(IDBDatabase.prototype, "transaction", (begin, that, given) => {
    const transaction = Reflect.apply(begin, that, given);
    track(firstOf(transaction, "complete", "abort"));
    return transaction;
  });
  // React and others cut their work into messages to themselves.
  const countCall = (call, that, given) => (events++, Reflect.apply(call, that, given));
  wrap(MessagePort.prototype, "postMessage", countCall);
  wrap(self, "postMessage", countCall);

  // The clock

  const timers = new Map();
  let skipped = 0;
  let lastTimer = 0;
  const now = () => native.now() + skipped;

  function setTimer(id, callback, delay, repeats) {
    delay = Math.max(Number(delay) || 0, 1);
    function fire() {
      const { isPolling } = timers.get(id);
      clearTimer(id);
      if (repeats) timers.get(setTimer(id, callback, delay, true)).isPolling = isPolling;
      try {
        callback();
      } catch (error) {
        reportError(error);
      }
    }
    timers.set(id, { delay, due: now() + delay, fire, handle: native.setTimeout(fire, delay) });
    return id;
  }

  function clearTimer(id) {
    native.clearTimeout(timers.get(Number(id))?.handle);
    timers.delete(Number(id));
  }

  const called = (code, given) => () => (typeof code === "function" ? code.apply(self, given) : (0, eval)(code));
  self.setTimeout = (code, delay, ...given) => setTimer(++lastTimer, called(code, given), delay);
  self.setInterval = (code, delay, ...given) => setTimer(++lastTimer, called(code, given), Math.max(delay || 0, 4), true);
  self.clearTimeout = self.clearInterval = clearTimer;
  performance.now = now;
  const nativeDate = Date.now;
  Date.now = () => nativeDate() + Math.ceil(skipped);
  self.Date = new Proxy(Date, {
    construct: (kind, given, made) => Reflect.construct(kind, given.length ? given : [kind.now()], made),
  });

  // Workers. Each runs this script too, and answers a question that queues behind the page's own messages.

  const workers = new Map();

  function withThisScript(address) {
    const url = new URL(address, document.baseURI);
    if (url.protocol.startsWith("http")) {
      url.search += `${url.search && "&"}${NAME}`; // tab.py knows it by this.
      return url;
    }
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.send();
    return URL.createObjectURL(new Blob([`(${trackWork})();`, request.responseText], { type: "text/javascript" }));
  }

  function watchWorkers() {
    self.Worker = class extends Worker {
      constructor(address, options) {
        super(withThisScript(address), options);
        workers.set(this, () => {});
        this.addEventListener("message", (event) => {
          if (!event.data?.[NAME]) return void events++;
          event.stopImmediatePropagation();
          errors.push(...event.data[NAME].map((error) => ({ ...error, inWorker: true })));
          workers.get(this)?.();
        });
        this.addEventListener("error", (event) => {
          if (event instanceof ErrorEvent) return;
          errors.push({ message: `the worker ${address} could not be loaded`, inWorker: true });
          this.terminate();
        });
      }
      postMessage(...given) {
        events++;
        super.postMessage(...given);
      }
      terminate() {
        workers.get(this)?.();
        workers.delete(this);
        super.terminate();
      }
      [NAME]() {
        super.postMessage(NAME);
        return new Promise((resolve) => workers.set(this, resolve));
      }
    };
  }

  function answerThePage() {
    addEventListener("message", async (event) => {
      if (event.data !== NAME) return;
      event.stopImmediatePropagation();
      await settle();
      native.postToPage({ [NAME]: errors.splice(0) });
    });
  }

  // Scripts. One that has arrived may not have run yet, and `import()` cannot be wrapped.

  let trackArrivedScripts = () => {};

  function watchScripts() {
    const loadOf = new Map();
    const arrived = [];
    new MutationObserver((changes) => {
      for (const node of changes.flatMap((change) => [...change.addedNodes])) {
        if (node.localName === "script" && node.src) loadOf.set(node.src, firstOf(node, "load", "error"));
      }
    }).observe(document, { childList: true, subtree: true });
    const resources = new PerformanceObserver((list) => arrived.push(...list.getEntries()));
    resources.observe({ type: "resource" });
    trackArrivedScripts = () => {
      for (const { name, initiatorType } of [...arrived.splice(0), ...resources.takeRecords()]) {
        if (initiatorType !== "script" || name.includes(NAME)) continue;
        // With no element it is a module, which runs once however often it is imported.
        track(loadOf.get(name) ?? import(name));
      }
    };
  }

  // Waiting

  const channel = new MessageChannel();
  const waiting = [];
  channel.port1.onmessage = () => waiting.shift()();
  const nextTask = () => new Promise((resolve) => (waiting.push(resolve), native.postToPort.call(channel.port2, 0)));

  async function onlyTimersAreLeft() {
    let before;
    do {
      before = events;
      trackArrivedScripts();
      await Promise.all([...unfinished, ...[...workers.keys()].map((worker) => worker[NAME]())]);
      await nextTask();
      await nextTask();
    } while (events !== before || unfinished.size);
  }

  // The horizon moves on whenever `progress` gives a new value, as while a long list is drawn one timer at a time.
  async function settle(progress = () => 0) {
    await onlyTimersAreLeft();
    let [reached, left] = [progress(), HORIZON_MS];
    for (;;) {
      const awaited = [...timers.values()].filter((timer) => !timer.isPolling);
      const next = awaited.reduce((first, timer) => (first?.due <= timer.due ? first : timer), null);
      const wait = Math.max(next?.due - now(), 0);
      if (!next || wait > left) break;
      skipped += wait;
      left -= Math.max(wait, 1);
      next.fire();
      await onlyTimersAreLeft();
      if (progress() !== reached) [reached, left] = [progress(), HORIZON_MS];
    }
    for (const timer of timers.values()) timer.isPolling = timer.delay > POLLING_MS;
  }

  const describe = (error) => (error instanceof Error ? `${error.name}: ${error.message}` : String(error));
  addEventListener("error", (event) => {
    errors.push({ message: event.error ? describe(event.error) : event.message, script: event.filename });
  });
  addEventListener("unhandledrejection", ({ reason }) => {
    errors.push({ message: describe(reason), script: reason?.stack?.match(/https?:\S+/)?.[0] });
  });

  // An observer first reports after the next real frame. Lazy lists fill in their hits then.
  function watchObservers() {
    const nextFrame = requestAnimationFrame.bind(self);
    wrap(IntersectionObserver.prototype, "observe", (observe, that, given) => {
      Reflect.apply(observe, that, given);
      track(new Promise((resolve) => nextFrame(() => nextFrame(resolve))));
    });
  }

  if (isPage) {
    watchObservers();
    self.requestAnimationFrame = (callback) => setTimer(++lastTimer, () => callback(now()), FRAME_MS);
    self.requestIdleCallback = (callback) =>
      setTimer(++lastTimer, () => callback({ didTimeout: false, timeRemaining: () => FRAME_MS }), FRAME_MS);
    self.cancelAnimationFrame = self.cancelIdleCallback = clearTimer;
    watchWorkers();
    watchScripts();
  } else {
    answerThePage();
  }
  self[NAME] = { settle, errors };
})();
