package tickets

import "facedown/games"

func rules() []games.Page {
	return []games.Page{{
		Title: "Fill the bus",
		Body: games.Lines(
			"You are ticket inspectors on a bus with four stops. Each cheater you catch pays you **5 coins**, and most coins wins.",
			"\nYou start with 5 coins, 4 passengers and 4 cheaters. In each of four rounds you secretly pick one card to **ride** "+
				"and one to **throw away**. One of all the cards thrown so far is drawn blind and rides too.",
			"\nRound 1 fills **stop 4**, and round 4 fills stop 1. So you know one card at each stop, and can look it up at any time.",
		),
	}, {
		Title: "Bid for two stops",
		Body: games.Lines(
			"Secretly pick two stops and bid up to 5 coins in all. You check at both, whatever you bid.",
			"\nThe top bid at a stop sets the **order** there. One player is the **conductor** and wins ties; after them, ties go round the table.",
			"\nEvery bidder pays their bid **minus the lowest** at that stop. If anyone there bid 0, nobody pays.",
			"\n**Example:** at stop 2, {0} bids 4, {1} 2 and {2} 1. They pay 3, 1 and 0, and {0} sets the order.",
		),
		Picture: example(1),
	}, {
		Title: "Split and check",
		Body: games.Lines(
			"At each stop its cards get on the bus, face down, with the stop's number on their backs. The player who will check last "+
				"**splits** the whole bus into a group for each player there.",
			"\nIn order, take a group and check cards one at a time, for as long as you like and can pay:",
			"• your group: one **free**, then **2 coins** each",
			"• **leftovers** of those before you: **1 coin** each",
			"\nWhat the last player leaves rides on to the next stop. The game ends after stop 4.",
		),
		Picture: example(3),
	}, {
		Title: "One stop, played out",
		Body: games.Lines(
			"At stop 1, {0} has 2 coins and {1} has 4. {1} splits the four cards 3 + 1.",
			"\n{0} takes the three. The free check finds a **cheater**: 7 coins. A second costs 2 and finds a passenger: 5 coins. {0} stops.",
			"\n{1} gets the other group, and the free check finds a passenger. The card that {0} left costs only 1, and a cheater would bring {1} to 8.",
			"\n**Tip:** about half the cards are cheaters, so a check is worth about 2½ coins, and more where your own cheater rides.",
		),
		Picture: example(8),
	}}
}

// example pictures the rules' sample game, some steps after its bus was filled.
func example(steps int) *games.Picture {
	script := []games.Moves{
		{0: {12, 14}, 1: {12, 12}, 2: {24, 10}},
		{0: {21, 312}},
		{1: {freeSplit, 3}},
		{0: {0}},
		{0: {11}},
		{0: {11}},
		{0: {0}},
		{1: {11}},
	}
	s := deal(games.Setup{Players: 3})
	s.Table.Phase = bidding
	s.Secrets.Riders[0] = []card{cheater, passenger, cheater, passenger}
	for _, moves := range script[:steps] {
		s.Apply(moves, nil)
	}
	return s.view(games.Everyone).picture()
}
