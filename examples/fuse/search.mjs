import Fuse from "fuse.js";

export function build(documents) {
  const fuse = new Fuse(documents, { threshold: 0.2, ignoreLocation: true, ignoreDiacritics: true, includeScore: true });
  // Fuse.js gives a distance, where 0 is best.
  return (query) => fuse.search(query).map((hit) => [hit.refIndex, -hit.score]);
}
