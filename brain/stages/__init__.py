"""The five stages, L1 to L5. Each module is a plugin."""
