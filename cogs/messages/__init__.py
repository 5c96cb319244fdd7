"""What messages are made of: text, controls, click addresses and pictures."""
