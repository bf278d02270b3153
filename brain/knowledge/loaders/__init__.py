"""The bundled loaders. Each module is a plugin."""
