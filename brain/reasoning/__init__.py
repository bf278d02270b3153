"""Reasoning as retrieval, assembly and verification: every step is a quote from a gene."""
