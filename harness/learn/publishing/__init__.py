"""`harness propose --publish`: proposals as pull requests, and their outcomes in the ledger."""
