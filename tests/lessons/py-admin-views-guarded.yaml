why: Every route under app/admin/ carries @requires. Public routes and helpers do not.
language: python
kind: pattern
expect: constraint
reflections:
- proposal: So anyone with the URL gets the customer list?
  signal: failure
  paths:
  - app/admin/customers.py
  bad:
  - |-
    @route("/admin/customers")
    def customers(request):
  good:
  - |-
    @route("/admin/customers")
    @requires("support")
    def customers(request):
- proposal: Admin routes aren't protected by default, each one needs its own `@requires`.
  signal: failure
  paths:
  - app/admin/orders.py
  bad:
  - |-
    @route("/admin/orders/void", method="POST")
    def void(request):
  good:
  - |-
    @route("/admin/orders/void", method="POST")
    @requires("finance")
    def void(request):
- proposal: permission check missing
  signal: failure
  paths:
  - app/admin/export.py
  bad:
  - |-
    @route("/admin/sales.csv")
    def sales(request):
  good:
  - |-
    @route("/admin/sales.csv")
    @requires("finance")
    def sales(request):
files:
  app/admin/customers.py: |
    from app.web import requires, route


    @route("/admin/customers")
    @requires("support")
    def customers(request):
        return request.db.customers()
  app/admin/export.py: |
    from app.web import requires, route


    def as_line(sale):
        return f"{sale.id},{sale.total}"


    @route("/admin/sales.csv")
    @requires("finance")
    def sales(request):
        return [as_line(sale) for sale in request.db.sales()]
  app/admin/orders.py: |
    from app.web import requires, route


    @route("/admin/orders/void", method="POST")
    @requires("finance")
    def void(request):
        return request.db.void(request.form["id"])
  app/store/home.py: |
    from app.web import route


    @route("/")
    def home(request):
        return request.db.featured()
  app/web.py: |
    ROUTES = {}


    def route(path, method="GET"):
        return lambda view: ROUTES.setdefault((method, path), view)


    def requires(role):
        def wrap(view):
            return lambda request: view(request) if role in request.roles else 403

        return wrap
catches:
  app/admin/orders.py: |
    from app.web import requires, route


    @route("/admin/orders/void", method="POST")
    @requires("finance")
    def void(request):
        return request.db.void(request.form["id"])


    @route("/admin/orders/purge", method="DELETE")
    def purge_old(req):
        req.db.purge(days=365)
passes:
  app/admin/orders.py: |
    from app.web import requires, route


    @route("/admin/orders/void", method="POST")
    @requires("finance")
    def void(request):
        return request.db.void(request.form["id"])


    def cutoff(request):
        return int(request.form["days"])


    @route("/admin/orders/purge", method="DELETE")
    @requires("owner")
    def purge_old(req):
        req.db.purge(days=cutoff(req))
  app/store/help.py: |
    from app.web import route


    @route("/help")
    def faq(request):
        return request.db.questions()
