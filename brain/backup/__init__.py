"""Backing up a workspace and restoring it, while others use it, on either kind of store."""
