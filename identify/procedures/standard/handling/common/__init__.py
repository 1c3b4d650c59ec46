"""What several handling tests share."""
