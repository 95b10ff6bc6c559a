"""What `inspect` and `doctor` find out and print. Unlike a screen, a report is plain text that can be piped."""
