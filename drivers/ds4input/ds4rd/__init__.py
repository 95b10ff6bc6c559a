"""The `ds4rd` command: a pad, a log, a script or the keyboard, printed as the course's ds4rd.exe does."""
