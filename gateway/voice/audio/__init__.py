"""Sound itself: capturing, playing and measuring it."""
