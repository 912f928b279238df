"""Where creatures stand: distance, threat, movement and areas on a grid of one passo."""
