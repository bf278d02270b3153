"""The user's tables: read from sheets and databases, described, and kept for the data column."""

from brain.knowledge.tables.catalogue import TableFile, Tables

__all__ = ["TableFile", "Tables"]
