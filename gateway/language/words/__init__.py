"""The language pack, and what single words mean: numbers, values, times and names."""
