"""What the tests, the benchmark and the screenshots share."""
