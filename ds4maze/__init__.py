"""Terminal games played by tilting a pad. Only the command line is public; every module is internal."""

__version__ = "1.1.0"
