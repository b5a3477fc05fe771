"""Make CI enforce what is declared, and declare what it enforces."""
