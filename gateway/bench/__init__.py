"""`hearth bench`: cases played through the real path, with a transport that sends nothing."""
