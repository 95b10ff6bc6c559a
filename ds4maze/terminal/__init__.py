"""The terminal: keys come in, frames go out, and every mode is put back. No other folder imports blessed."""
