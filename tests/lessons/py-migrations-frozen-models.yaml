why: Migrations take models from apps.get_model and never import app.models, which keeps changing.
language: python
kind: pattern
expect: constraint
reflections:
- proposal: This breaks on a fresh database the day someone adds a column to Product.
  signal: failure
  paths:
  - app/migrations/0004_slugs.py
  bad:
  - |-
    from app.models import Product


    def forwards(apps, editor):
        for product in Product.objects.all():
  good:
  - |-
    def forwards(apps, editor):
        Product = apps.get_model("app", "Product")
        for product in Product.objects.all():
- proposal: historical model, not the live one
  signal: failure
  paths:
  - app/migrations/0005_currency.py
  bad:
  - from app.models import Order
  good:
  - Order = apps.get_model("app", "Order")
- proposal: Can we not import the models from a migration? That's what `apps` is passed in for.
  signal: failure
  paths:
  - app/migrations/0006_customers.py
  bad:
  - |-
    from app import models


    def forwards(apps, editor):
        models.Customer.objects.filter(test=True).delete()
  good:
  - |-
    def forwards(apps, editor):
        apps.get_model("app", "Customer").objects.filter(test=True).delete()
- proposal: This one will break on a fresh database too, 0006 has to run first.
  signal: failure
  paths:
  - app/migrations/0007_index.py
  bad:
  - dependencies = [("app", "0003_prices")]
  good:
  - dependencies = [("app", "0006_customers")]
files:
  app/migrations/0004_slugs.py: |
    def forwards(apps, editor):
        Product = apps.get_model("app", "Product")
        for product in Product.objects.all():
            product.slug = product.name.lower()
            product.save()
  app/migrations/0005_currency.py: |
    def forwards(apps, editor):
        Order = apps.get_model("app", "Order")

        Order.objects.update(currency="EUR")
  app/migrations/0006_customers.py: |
    def forwards(apps, editor):
        apps.get_model("app", "Customer").objects.filter(test=True).delete()
  app/migrations/0007_index.py: |
    dependencies = [("app", "0006_customers")]
  app/models.py: |
    class Product:
        objects = None


    class Order:
        objects = None


    class Customer:
        objects = None


    class Voucher:
        objects = None
  app/views.py: |
    from app.models import Product


    def catalogue():
        return Product.objects.all()
catches:
  app/migrations/0008_vouchers.py: |
    from app.models import (
        Customer,
        Voucher,
    )


    def forwards(apps, editor):
        for customer in Customer.objects.all():
            Voucher.objects.create(owner=customer)
passes:
  app/migrations/0008_vouchers.py: |
    from django.db import models

    code = models.CharField(max_length=12)


    def forwards(apps, editor):
        apps.get_model("app", "Voucher").objects.update(code="")
  app/vouchers.py: |
    from app.models import Voucher


    def vouchers():
        return Voucher.objects.all()
