package tickets

import "facedown/games"

func rules() []games.Page {
	return []games.Page{{
		Title: "Fill the bus",
		Body: games.Lines(
			"You are ticket inspectors on a bus with four stops. Each cheater you catch pays you **5 coins**, and most coins wins.",
			"\nYou start with 5 coins, 4 passengers and 4 cheaters. In each of four rounds you secretly pick one card to **ride** and one to **throw away**. "+
				"One of all the cards thrown so far is drawn blind and rides too.",
			"\nRound 1 fills **stop 4**, and round 4 fills stop 1. You know one card at each stop, and can look it up at any time.",
		),
	}, {
		Title: "Bid for two stops",
		Body: games.Lines(
			"Secretly pick two stops and bid up to 5 coins in all. You check at both, whatever you bid.",
			"\nThe top bid at a stop sets the **order** there. A tie goes to the conductor, or the next player clockwise.",
			"\nEvery bidder pays their bid **minus the lowest** at that stop. If anyone there bid 0, nobody pays.",
			"\n**Example:** at stop 2, {0} bids 4, {1} 2 and {2} 1. They pay 3, 1 and 0, and {0} sets the order.",
		),
	}, {
		Title: "Split and check",
		Body: games.Lines(
			"At each stop its cards board, face down. Whoever checks last first **splits** the whole bus into a group for each player. Backs show where a card boarded.",
			"\nIn order, take a group and check cards one at a time, for as long as you like and can pay:",
			"• your group: one **free**, then **2 coins** each",
			"• **leftovers** of those before you: **1 coin** each",
			"\nWhat the splitter leaves rides on to the next stop. The game ends after stop 4.",
		),
	}, {
		Title: "One stop, played out",
		Body: games.Lines(
			"{1} splits four cards 3 + 1. Both players have 5 coins.",
			"\n{0} takes the three. The free check finds a **cheater**: 10 coins. A second costs 2 and finds a passenger: 8 coins. {0} stops there.",
			"\n{1} gets the other group, and the free check finds a passenger. The card that {0} left costs only 1, and is a **cheater**: 9 coins.",
			"\n**Tip:** a card is a cheater about half the time, so it is worth about 2½ coins, and more where your own cheater rides.",
		),
	}}
}
