"""What is kept on disk: parameter files, result folders, fitted stages and public data."""
