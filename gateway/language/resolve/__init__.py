"""Finds the devices that the words of a target mean."""
