from tests.support.dsu_server import serve

__all__ = ["serve"]
