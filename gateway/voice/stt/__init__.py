"""Speech to text, with Vosk."""
