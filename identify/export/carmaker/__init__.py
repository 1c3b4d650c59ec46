"""IPG CarMaker."""
