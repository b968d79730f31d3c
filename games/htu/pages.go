package htu

import "facedown/games"

func rulePages() []games.Page {
	return []games.Page{{
		Title: "Build the highest number",
		Body: "You have your own pile of ten cards, **0 to 9**, shuffled face down, " +
			"and a grid of three columns: **Hundreds, Tens and Units**.\n\n" +
			"On your turn you turn up your top card and put it in an empty column, for good. " +
			"A 7 is worth 700, 70 or 7, and you choose before you see your next card.\n\n" +
			"When every grid is full, the highest number scores a point. Most points after three rounds wins.",
		Picture: placeValue(grid{{7, hundreds}, {4, tens}, {2, units}}),
	}, {
		Title: "A round, played out",
		Body: "{0} has a 2 in Units and turns up a **7**. Only her 8 and 9 are higher, so she puts it in Hundreds.\n\n" +
			"{1} has a 5 in Tens and turns up a **6**. In Hundreds it would lose to her 7, so he puts it in Units and hopes.\n\n" +
			"Her last card is a 4: **742** = 700 + 40 + 2.\n" +
			"His is an 8: **856** = 800 + 50 + 6.\n" +
			"{1} scores a point: 8 hundreds against 7.",
		Picture: examplePosition().picture(),
	}, {
		Title: "Your pile and your discard",
		Body: "Grids are cleared after each round, but **played cards never come back**. " +
			"Once your 9 and 8 are gone, a 7 is the best that you can turn up.\n\n" +
			"**Once a game** you may discard the card that you have just turned up. " +
			"You must then place the next one, whatever it is.\n\n" +
			"Everyone who ties for the highest number scores. " +
			"If players end level on points, the higher sum of their three numbers is ahead, so every digit counts.",
	}, {
		Title: "Other ways to play",
		Body: "Give these to `/play htu`:\n\n" +
			"`columns:tu` is the simpler game: Tens and Units, five rounds, no discard.\n\n" +
			"`memory:on` hides which digits everyone has left.\n\n" +
			"`ties:shared` lets players who end level on points share the place.\n\n" +
			"`turns:together` has everyone choose at once, in secret. It is much quicker at a big table.",
	}}
}

// examplePosition is the worked example as the second player turns up the 6.
func examplePosition() *view {
	return &view{
		table: table{
			Rules: rules{Top: hundreds},
			Grids: [][]grid{{{{2, units}, {7, hundreds}}, {{5, tens}}}},
		},
		viewer: games.Everyone,
		drawn:  []digit{noDigit, 6},
	}
}
