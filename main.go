// Facedown is a Discord bot that hosts small tabletop games.
package main

import (
	"os"

	"facedown/bot/cli"
	"facedown/games"
	"facedown/games/corners"
	"facedown/games/dice"
	"facedown/games/htu"
	"facedown/games/tickets"
)

// shelf is the games on offer, in the order that /play lists them.
func shelf() games.Shelf {
	return games.Shelf{
		corners.Game(),
		tickets.Game(),
		htu.Game(),
		dice.Game(),
	}
}

func main() {
	os.Exit(cli.Main(shelf()))
}
