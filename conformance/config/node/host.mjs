// Loads one of the application's files and calls its functions. Each line of input is a request from module.py.

import { createInterface } from "node:readline";
import { load, loadedSources } from "./loading.mjs";
import { described } from "./thrown.mjs";

const REPLY_MARK = process.argv[2];
// A batch is cut off after this long, so that the time limit is one of each call, and a signal is soon heeded.
const BATCH_MILLISECONDS = 300;

let exported;
/** The functions that calls have returned, by number, each with its clean-up. */
const resources = new Map();
let resourcesMade = 0;

async function answer(request) {
  if ("load" in request) {
    const { module, ...fault } = await load(request.load, request.transpiles);
    exported = module;
    return { ...fault, sources: await loadedSources() };
  }
  if ("find" in request) return { type: typeof find(request.find).value, exports: exportNames() };
  if ("close" in request) return close(request.close);
  return { outcomes: await callEach(request.call, request.calls) };
}

/** Gives the value of a name such as `search.build`, and the object that holds it. */
function find(name) {
  // CommonJS puts all its exports under `default`, and compiled ES modules have another `default` inside.
  const roots = exported.default?.__esModule ? [exported.default] : [exported, exported.default];
  const member = ({ value }, key) => ({ owner: value, value: value?.[key] });
  const found = roots.map((root) => name.split(".").reduce(member, { value: root }));
  return found.find(({ value }) => value !== undefined) ?? {};
}

function exportNames() {
  const names = [exported, exported.default].flatMap((root) => Object.keys(Object(root)));
  return [...new Set(names)].filter((name) => !["__esModule", "module.exports"].includes(name));
}

async function callEach(address, calls) {
  const { owner, value: called } = resources.get(address) ?? find(address);
  const deadline = performance.now() + BATCH_MILLISECONDS;
  const outcomes = [];
  for (const parameters of calls) {
    try {
      outcomes.push(await outcomeOf(await called.apply(owner, parameters)));
    } catch (error) {
      return [...outcomes, { thrown: described(error) }];
    }
    if (performance.now() > deadline) break;
  }
  return outcomes;
}

async function outcomeOf(result) {
  const isFunction = typeof result === "function";
  // A string has a method `search` too.
  if (isFunction || (typeof result === "object" && typeof result?.search === "function")) {
    resources.set(++resourcesMade, { owner: result, value: isFunction ? result : result.search });
    return { resource: resourcesMade };
  }
  let value = result;
  if (typeof result === "object" && !Array.isArray(result) && isIterable(result)) {
    value = [];
    for await (const item of result) value.push(item);
  }
  // It is copied now, since the next call may fill the same array again.
  const json = JSON.stringify(value, (_, part) => (typeof part === "bigint" ? Number(part) : part));
  return { value: JSON.parse(json ?? "null") };
}

function isIterable(value) {
  return Boolean(value?.[Symbol.iterator] ?? value?.[Symbol.asyncIterator]);
}

async function close(number) {
  const { owner } = resources.get(number);
  resources.delete(number);
  try {
    await (owner.close ?? owner[Symbol.asyncDispose] ?? owner[Symbol.dispose])?.call(owner);
    return {};
  } catch (error) {
    return { thrown: described(error) };
  }
}

/** The application may have left a timer running, so the process does not end by itself. */
async function end() {
  for (const number of resources.keys()) await close(number);
  process.exit();
}

let answering = Promise.resolve();
// An index that is being built has no `close` yet. Python kills the process if this takes long.
process.on("SIGTERM", () => Promise.race([answering, new Promise((done) => setTimeout(done, 500))]).then(end));

const write = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);
for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
  answering = answer(JSON.parse(line));
  const reply = JSON.stringify(await answering);
  // A logger may write to file descriptor 1 itself, and leave a line unfinished.
  await new Promise((written) => write(`\n${REPLY_MARK}${reply}\n`, written));
}
await end();
