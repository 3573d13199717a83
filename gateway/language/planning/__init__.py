"""From frames to tool calls and answers, with one module for each subject."""
