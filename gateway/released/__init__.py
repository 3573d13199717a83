"""Keeps programs working that were written against a release. Hearth itself uses none of it."""
