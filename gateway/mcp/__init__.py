"""MCP both ways. The SDK is large, so these modules are imported only when they are used."""
