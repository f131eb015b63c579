"""The overland chase: a direct pursuit or a race, hour by hour over tiles of terrain."""
