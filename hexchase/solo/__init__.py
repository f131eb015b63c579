"""What builds up between one player's games: the record, the daily chase and the campaign."""
