"""Text to speech, with Piper or espeak-ng."""
