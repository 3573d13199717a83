"""The folder of installed models (language, speech, voice and chat), and how they get there."""
