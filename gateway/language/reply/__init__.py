"""From outcomes, calls and states back to words."""
