"""The time, and what is planned for later: plain types and their arithmetic."""
