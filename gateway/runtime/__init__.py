"""Plumbing: child processes, tasks, systemd, memory, checksums and the network."""
