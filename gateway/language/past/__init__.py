"""Words the answers to questions about the past, from what the history holds."""
