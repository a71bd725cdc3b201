# pip install django 'psycopg[binary]', set DATABASE_URL, and run `django-admin migrate --run-syncdb --settings
# shop.settings --pythonpath .` here. Then run `conformance check`, or `pytest conformance.yaml` with pytest-django.
cases: [cases.yaml]
targets:
  shop:
    backend: retriever
    build: shop_search:build
    languages: [de]
