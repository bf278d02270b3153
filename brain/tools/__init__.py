"""The bundled tools of the tool column. Each module is a plugin."""
