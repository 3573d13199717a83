"""From words to tool calls, and from outcomes back to words. Reads its pack, and does no other I/O."""
