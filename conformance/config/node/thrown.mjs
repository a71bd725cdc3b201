// Describes what the application threw, for thrown.py.

import { dirname, isAbsolute, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { inspect } from "node:util";

const OUR_FOLDER = dirname(fileURLToPath(import.meta.url));
// A frame of a stack, or the first line of a syntax error's.
const PLACE = /^(?:\s+at (?:async )?(?:.*? \()?)?((?:file:|\/|[A-Za-z]:\\).*?):(\d+)(?::\d+\)?)?$/gm;

export function pathOf(name) {
  return name.startsWith("file:") ? fileURLToPath(name) : name;
}

export function isApplications(file) {
  return isAbsolute(file) && dirname(file) !== OUR_FOLDER && !file.split(sep).includes("node_modules");
}

export function described(error) {
  if (typeof error?.stack !== "string") return { kind: "a value that is no Error", message: asText(error) };
  const message = asText(error.message);
  const places = [...error.stack.replace(message, "").matchAll(PLACE)];
  const place = places.map(([, name, line]) => ({ file: pathOf(name), line: Number(line) }));
  // The message for a missing variable or module holds its name, and no value.
  const name = /^(?:[\w$]+ is not defined|Cannot find (?:module|package) '[^']*'|Unknown file extension "\.\w+")/;
  return {
    kind: /^\w+$/.test(error.name) ? error.name : "Error",
    message,
    harmlessMessage: name.exec(message)?.[0],
    ...place.find(({ file }) => isApplications(file)),
  };
}

function asText(value) {
  return typeof value === "object" && value !== null ? inspect(value) : String(value ?? "");
}
