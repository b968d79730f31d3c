package corners

import "facedown/games"

// example is a round in which the first seat bids.
func example(laid ...corner) round {
	var r round
	copy(r.Played[:], laid)
	return r
}

// told words an example just as a reveal would.
func (r round) told() games.Text {
	return games.Say("%v bid **%v**. %s %s", r.Bidder, r.bid(), r.answers(), r.outcome())
}

func rulePages() []games.Page {
	taken, trapped := example(100, 25, 75, 50), example(75, 75, 75, 50)
	return []games.Page{
		{
			Title: "Take the bid",
			Body: games.Join("\n\n",
				"Everyone starts with four corners: 25, 50, 75 and 100. "+
					"**Collect every corner of one value to win.** With four players, that is four of a kind.",
				"Each round one player lays a corner face down: the **bid**. Everyone else lays one too: an **answer**. "+
					"The answer that is **closest to the bid without going over** takes it. The answers go back to their players.",
				"**Example:** "+taken.told(),
			),
			Picture: taken.picture("Example"),
		},
		{
			Title: "Never share a match",
			Body: games.Join("\n\n",
				games.Lines(
					"You must be closest **alone**.",
					"• If several answers **equal the bid**, the bidder keeps it and takes those answers too.",
					"• If several tie as closest below it, or all are over it, nothing moves.",
				),
				"So a bid is bait, and an answer that is too high is always safe.",
				"**Example:** "+trapped.told(),
			),
			Picture: trapped.picture("Example"),
		},
		{
			Title: "How it ends",
			Body: games.Join("\n\n",
				"The bid passes round the table. Nobody may pass, and a corner that you won can be laid again. "+
					"A player with no corners left is out.",
				"A full set wins at once. Otherwise the game ends after its last round, usually the 24th.",
				"Players rank by their largest group of one value, then by their next largest, and so on; the values themselves do not count. "+
					"So three 25s beat two 100s with two 75s. Those who are out come last, the later out the better.",
			),
		},
		{
			Title: "Playing with paper",
			Body: games.Join("\n\n",
				"With `style: paper`, every corner has its own **tear**, which shows even face down. Tears are dealt at random and never change.",
				"The bidder lays first, and you see the bid's tear before you answer. "+
					"You see your own corners, but only how many the others hold.",
				"Each reveal shows tears and values, so pay attention: once the Crown has turned out to be a 75, it is a 75 for the rest of the game.",
			),
			Picture: &games.Picture{Alt: "The 24 tears, from Anvil to Zigzag, each shaped like its name.", Draw: drawTears},
		},
	}
}
