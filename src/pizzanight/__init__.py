"""Pizza Night: play, study and print two pizza card games."""
