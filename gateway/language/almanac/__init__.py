"""Answers from the calendar, the world's clocks, the sun and chance. None needs the internet."""
