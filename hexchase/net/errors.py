"""What the command line must be able to catch without loading the network."""


class NetworkError(Exception):
    """Hosting or joining has failed. The message says what to do about it."""
