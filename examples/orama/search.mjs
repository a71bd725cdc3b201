import { create, insertMultiple, search } from "@orama/orama";

export async function build(documents) {
  const index = create({ schema: { title: "string", body: "string" }, language: "german" });
  await insertMultiple(index, documents.map((document, position) => ({ ...document, id: String(position) })));
  return async (term) => {
    const { hits } = await search(index, { term, boost: { title: 2 }, limit: 20 });
    return hits.map((hit) => [Number(hit.id), hit.score]);
  };
}
