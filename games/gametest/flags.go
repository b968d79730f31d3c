package gametest

import "flag"

// The flags of every test that imports this package.
var (
	gamesFlag    = flag.Int("games", 0, "the fewest `number` of games that the shared checker plays (default 40, and fewer with -short)")
	updateFlag   = flag.Bool("update", false, "rewrite the golden playthroughs")
	languageFlag = flag.String("language", "", "check only the language with this `tag`, and print the playthroughs in it")
)
