"""The sprint chase: a footrace in feet, won by Strength, Constitution or cunning."""
