"""The tools that agents get, and the MCP server that offers them. Only `server` imports the SDK, which is slow."""
