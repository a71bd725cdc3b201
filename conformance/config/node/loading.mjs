// Imports the application's file, through its own tsx or jiti where Node.js cannot run it as it is.

import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { described, isApplications, pathOf } from "./thrown.mjs";

// What Node.js says of TypeScript, and of imports that are written for a bundler.
const NEEDS_TRANSPILER = /MODULE_NOT_FOUND|UNKNOWN_FILE_EXTENSION|UNSUPPORTED_DIR_IMPORT|TYPESCRIPT|ATTRIBUTE_MISSING/;

const TRANSPILERS = {
  async tsx(entry, file, tsconfig) {
    if (tsconfig) process.env.TSX_TSCONFIG_PATH ??= tsconfig; // It would look only in the working folder.
    await import(pathToFileURL(entry));
    return import(pathToFileURL(file));
  },
  async jiti(entry, file, tsconfig) {
    const options = { fsCache: false, jsx: true, sourceMaps: true, tsconfigPaths: tsconfig ?? false };
    return createRequire(file)(entry).createJiti(file, options).import(file);
  },
};

/** Gives `{ module }`, or else what was thrown and what may help. */
export async function load(file, transpiles) {
  const [name, entry] = transpilerOf(file);
  try {
    if (transpiles && name) return { module: await TRANSPILERS[name](entry, file, nearest("tsconfig.json", file)) };
    return { module: await import(pathToFileURL(file)) };
  } catch (error) {
    const mayHelp = NEEDS_TRANSPILER.test(error?.code) || error instanceof SyntaxError;
    const advice = adviceFor(error, !name && mayHelp && (transpiles || !(error instanceof SyntaxError)));
    return { thrown: described(error), transpilerMayHelp: mayHelp && Boolean(name), advice };
  }
}

function transpilerOf(file) {
  const require = createRequire(file);
  for (const name of Object.keys(TRANSPILERS)) {
    try {
      const isTooOld = name === "jiti" && require("jiti/package.json").version.startsWith("1.");
      if (!isTooOld) return [name, require.resolve(name)];
    } catch {
      // It is not installed.
    }
  }
  return [];
}

function adviceFor(error, lacksTranspiler) {
  const missing = /^Cannot find (?:module|package) '((?:@[\w.-]+\/)?\w[\w.-]*)(?:\/[^']*)?'/.exec(error?.message);
  const tsx = "TypeScript and a bundler's imports need tsx in the application: npm install --save-dev tsx";
  if (!missing) return lacksTranspiler ? tsx : undefined;
  const install = `if that is a package, run in the application: npm install ${missing[1]}`;
  return lacksTranspiler ? `${install}; a path from tsconfig.json needs tsx` : install;
}

function nearest(name, file) {
  const folder = dirname(file);
  if (folder === file) return undefined;
  return existsSync(join(folder, name)) ? join(folder, name) : nearest(name, folder);
}

/** Gives the application's own files that have been loaded. Only the debugger can list ES modules. */
export async function loadedSources() {
  const names = Object.keys(createRequire(import.meta.url).cache);
  if (process.features.inspector) {
    const session = new (await import("node:inspector")).Session();
    session.connect();
    session.on("Debugger.scriptParsed", ({ params }) => names.push(params.url));
    session.post("Debugger.enable");
    session.disconnect();
  }
  return [...new Set(names.map(pathOf))].filter((file) => isApplications(file) && existsSync(file));
}
