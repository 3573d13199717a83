"""The guard on risky changes, and the dispatcher that sends and confirms every command."""
