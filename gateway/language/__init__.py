"""From words to tool calls, and from outcomes back to words. No I/O, but to read its pack."""
