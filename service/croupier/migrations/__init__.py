"""The only code that knows an older stored form. It runs as data is read, so that all else sees today's."""
