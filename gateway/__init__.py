"""Hearth: an offline voice gateway for an MQTT home."""
