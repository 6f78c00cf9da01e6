"""The part of the sample site that the second release was the first to store.

It is written against that release, so it uses its names.
"""
