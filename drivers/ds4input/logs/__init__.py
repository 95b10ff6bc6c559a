"""Reading and writing the lines of ds4rd, the pad reader of the C courses."""
