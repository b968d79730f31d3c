package tickets

import (
	"strconv"

	"facedown/games"
)

// The phrases that prompts, scenes, hints and recaps share.

func letter(group int) games.Text { return games.Text(rune('A' + group)) }

func priceWords(price coins) games.Text {
	if price == 0 {
		return "free"
	}
	return games.Count(price, "coin")
}

func offerWords(o offer) games.Text {
	return games.Say("%d on %v, %d on %v", o[0].Coins, o[0].Stop, o[1].Coins, o[1].Stop)
}

// cardWords names a card as it lies: "stop 2 card", "stop 1 leftover".
func cardWords(c check) games.Text {
	if c.From == leftover {
		return games.Say("%v leftover", c.Boarded)
	}
	return games.Say("%v card", c.Boarded)
}

// orderWords gives an order of checking, with me as "you".
func orderWords(order []games.Seat, me games.Seat) games.Text {
	var names []games.Text
	for _, seat := range order {
		if seat == me {
			names = append(names, "you")
		} else {
			names = append(names, games.Say("%v", seat))
		}
	}
	return games.Join(" → ", names...)
}

// pileWords is "2 from stop 1, 1 from stop 3".
func pileWords(p pile) games.Text {
	var parts []games.Text
	for boarded, count := range p {
		if count > 0 {
			parts = append(parts, games.Say("%d from %v", count, stop(boarded)))
		}
	}
	if len(parts) == 0 {
		return "no cards"
	}
	return games.Join(", ", parts...)
}

// sizeWords is "3 + 2".
func sizeWords(groups []pile) games.Text {
	sizes := make([]games.Text, len(groups))
	for i, group := range groups {
		sizes[i] = games.Text(strconv.Itoa(group.size()))
	}
	return games.Join(" + ", sizes...)
}

// groupWords is "A (3 from stop 1) and B (2 from stop 1)".
func groupWords(groups []pile) games.Text {
	parts := make([]games.Text, len(groups))
	for i, group := range groups {
		parts[i] = games.Say("%s (%s)", letter(i), pileWords(group))
	}
	return games.List(parts)
}

// tallyWords is "2 cheaters and 1 passenger".
func tallyWords(t tally) games.Text {
	var parts []games.Text
	for _, face := range []card{cheater, passenger} {
		if n := t.of(face); n > 0 {
			parts = append(parts, games.Count(n, face.String()))
		}
	}
	return games.List(parts)
}

// signed formats a gain or a loss with its sign.
func signed[N coins | float64](format string, n N) games.Text {
	switch {
	case n < 0:
		return games.Say("−"+format, -n)
	case n > 0:
		return games.Say("+"+format, n)
	default:
		return "0"
	}
}
