"""What happens in a room without a tap."""
