"""Digests, the self-model and tuning: how harness's own agents get better."""
