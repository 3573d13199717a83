"""The broker connection, and the adapters that turn topics into devices."""
