"""Games of drawing, discarding and melding."""
