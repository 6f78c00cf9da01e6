"""Measurements that the docs quote. Each module is a plain function that returns its figures."""
