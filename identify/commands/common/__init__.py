"""What the commands share: options, launching and printing."""
