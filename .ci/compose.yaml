# Runs the image that "docker load" or "docker build -t facedown ." has made.
# The token is taken from the environment, or from .env beside this file.
name: facedown

services:
  facedown:
    image: facedown
    pull_policy: never
    container_name: facedown
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put DISCORD_TOKEN=your-token in .env beside compose.yaml}
    volumes:
      - facedown:/data
    cap_drop: [ALL]

volumes:
  facedown:
    name: facedown # as in the manual's docker run, so either finds the other's games
