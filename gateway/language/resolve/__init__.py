"""From the words of a target to the devices that they mean."""
