"""Running cases with known answers against a workspace, and comparing one run with another."""
