"""The types that every part shares. Nothing here imports the rest of the package."""
