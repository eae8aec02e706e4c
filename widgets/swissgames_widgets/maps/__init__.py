"""The editor for Garibaldi's maps and decks. The static site fetches it only when somebody opens it."""
