"""The HTTP interface: the only code that knows Flask or marshmallow."""
