// Says of each [document, query] on standard input whether an example's own search finds it, in an index of its own.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [file, field] = process.argv.slice(2);
const { build } = await import(pathToFileURL(file));
const found = [];
for (const [text, query] of JSON.parse(readFileSync(0, "utf8"))) {
  const built = await build([field ? { title: "", body: "", [field]: text } : text]);
  found.push((await (built.search ?? built)(query)).length > 0);
  built.close?.();
}
console.log(JSON.stringify(found));
