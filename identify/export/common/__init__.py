"""What the writers share: the car, its sizes and tables, and the note."""
