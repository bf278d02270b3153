"""The bundled columns. Each package is a plugin, and none imports another."""
