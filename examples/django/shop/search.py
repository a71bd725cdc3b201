from django.contrib.postgres.search import SearchQuery, SearchRank, SearchVector

from shop.models import Product


def search_products(text):
    vector = SearchVector("name", config="german")
    query = SearchQuery(text, config="german")
    return Product.objects.annotate(terms=vector, rank=SearchRank(vector, query)).filter(terms=query).order_by("-rank")
