package tickets

import (
	"facedown/games"
	"facedown/games/words"
)

// rules teaches the game with a table's numbers, and pictures a sample game that is played by them.
func rules(w *words.Voice, n numbers) []games.Page {
	sample := sampleAuction(n)
	picture := func() *games.Picture { return sample.view(games.Everyone).in(w.Language()).picture() }

	fill := games.Page{
		Title: w.Plain("rules.fill.title"),
		Body:  w.Say("rules.fill.body", append(n.hand(nil).args(), n.fineArg(), n.purseArg())...),
	}
	bids := sample.Table.sale(1).bids
	bid := games.Page{
		Title:   w.Plain("rules.bid.title"),
		Body:    w.Say("rules.bid.body", n.purseArg(), words.Arg("bids", words.List(w, bids)), words.Arg("dues", words.List(w, dues(bids)))),
		Picture: picture(),
	}

	sample.Apply(games.Moves{0: {21, 312}}, nil)
	sample.Apply(games.Moves{1: {freeSplit, 3}}, nil)
	checks := games.Page{
		Title:   w.Plain("rules.check.title"),
		Body:    w.Say("rules.check.body", n.checkArg(), n.leftoverArg()),
		Picture: picture(),
	}

	sample.Apply(games.Moves{0: {0}}, nil)
	sample.Apply(games.Moves{0: {check{From: own}.pick()}}, nil)
	if sample.Table.mover() == 0 { // unless another check was too dear
		sample.Apply(games.Moves{0: {check{}.pick()}}, nil)
	}
	example := games.Page{
		Title: w.Plain("rules.example.title"),
		Body: w.Say("rules.example.body", n.fineArg(), n.checkArg(), n.leftoverArg(),
			words.Arg("share", w.Percent(n.share())), words.Arg("worth", w.Decimal(n.worth(n.share()), 1))),
		Picture: picture(),
	}
	return []games.Page{fill, bid, checks, example}
}

// sampleAuction is the rules' sample game once its bids are in. Seat 0 has won
// stop 1 by a tie, and stop 2 with a bid as high above the others as the coins allow.
func sampleAuction(n numbers) *state {
	s := newState(table{Players: 3, Numbers: n})
	s.Secrets.Riders[0] = []card{cheater, passenger, cheater, passenger}
	high := min(4, n.Purse)
	tied := min(1, n.Purse-high)
	s.Table.auction([maxPlayers]offer{
		{{Stop: 0, Coins: tied}, {Stop: 1, Coins: high}},
		{{Stop: 0, Coins: tied}, {Stop: 1, Coins: min(2, high)}},
		{{Stop: 1, Coins: 1}, {Stop: 3}},
	})
	return s
}
