"""The terminal: keys in, frames out, and everything put back. Only `session` imports blessed."""
