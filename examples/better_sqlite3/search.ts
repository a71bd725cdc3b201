import { type Note, Notes } from "./src/notes.js";

export function build(documents: Note[]) {
  const notes = new Notes(":memory:");
  documents.forEach((note, position) => notes.add(position, note));
  return { search: (query: string) => notes.search(query).map((hit) => [hit.id, hit.score]), close: () => notes.close() };
}
