"""The table, as the server draws it for one viewer."""
