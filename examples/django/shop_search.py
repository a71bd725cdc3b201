"""The shop's own search, on products that are rolled back afterwards."""

import os
from contextlib import contextmanager

import django
from django.db import transaction

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "shop.settings")
django.setup()


@contextmanager
def build(documents):
    from shop.models import Product
    from shop.search import search_products

    with transaction.atomic():
        products = Product.objects.bulk_create(Product(name=text) for text in documents)
        positions = {product.pk: at for at, product in enumerate(products)}
        yield lambda query: [(positions[p.pk], p.rank) for p in search_products(query).filter(pk__in=positions)]
        transaction.set_rollback(True)
