"""LangChain's BM25Retriever gives four documents and no scores. By default it only splits at spaces."""

from langchain_community.retrievers import BM25Retriever


def build(documents):
    retriever = BM25Retriever.from_texts(documents, metadatas=[{"position": at} for at in range(len(documents))])
    return lambda query: [found.metadata["position"] for found in retriever.invoke(query)]
