"""Haystack's in-memory BM25L, which can give a positive score to a document that does not match."""

from haystack import Document
from haystack.components.retrievers.in_memory import InMemoryBM25Retriever
from haystack.document_stores.in_memory import InMemoryDocumentStore


def build(documents):
    store = InMemoryDocumentStore()
    store.write_documents([Document(id=str(at), content=text) for at, text in enumerate(documents)])
    retriever = InMemoryBM25Retriever(store)
    return lambda query: [(int(found.id), found.score) for found in retriever.run(query)["documents"]]
