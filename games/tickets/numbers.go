package tickets

import (
	"facedown/games"
	"facedown/games/words"
)

// numbers are the designer's numbers, each of which a table can change by an option.
// A new one also goes in standard, numbersOf and numberOptions, with its label and about in words/en.toml.
type numbers struct {
	Fine     coins `json:"fine"`     // what a cheater pays
	Purse    coins `json:"coins"`    // what everyone starts with, and so the most that can be bid
	Check    coins `json:"check"`    // the price of each check in one's own group but the first
	Leftover coins `json:"leftover"` // the price of a leftover
	Cheaters int   `json:"cheaters"` // in a starting hand
}

var standard = numbers{Fine: 5, Purse: 5, Check: 2, Leftover: 1, Cheaters: 4}

// numbersOf reads options that have all been filled in.
func numbersOf(options games.Options) numbers {
	return numbers{
		Fine:     coins(options.Int("fine")),
		Purse:    coins(options.Int("coins")),
		Check:    coins(options.Int("check")),
		Leftover: coins(options.Int("leftover")),
		Cheaters: options.Int("cheaters"),
	}
}

func numberOptions(w *words.Voice) []games.Option {
	option := func(name string, least, most, usual int) games.Option {
		return games.Option{
			Name: name, Label: w.Plain("option." + name + ".label"), About: w.Plain("option."+name+".about", words.N(usual)),
			Min: least, Max: most, Default: func(int) int { return usual },
		}
	}
	return []games.Option{
		option("fine", 1, 9, int(standard.Fine)),
		option("coins", 1, 9, int(standard.Purse)), // a bid is one digit of a move's code
		option("check", 0, 5, int(standard.Check)),
		option("leftover", 0, 5, int(standard.Leftover)),
		option("cheaters", 1, handSize-1, standard.Cheaters),
	}
}

// hand is the cards left to a player after some plays.
func (n numbers) hand(made []play) tally {
	left := tally{Passengers: handSize - n.Cheaters, Cheaters: n.Cheaters}
	for _, p := range made {
		left.add(p.Ride, -1)
		left.add(p.Throw, -1)
	}
	return left
}

// share is the part of all cards that are cheaters.
func (n numbers) share() float64 { return float64(n.Cheaters) / handSize }

// worth is what a card pays on average, if it is a cheater with some chance.
func (n numbers) worth(chance float64) float64 { return float64(n.Fine) * chance }

func (n numbers) fineArg() words.Argument     { return words.Arg("fine", n.Fine) }
func (n numbers) purseArg() words.Argument    { return words.Arg("purse", n.Purse) }
func (n numbers) checkArg() words.Argument    { return words.Arg("check", n.Check) }
func (n numbers) leftoverArg() words.Argument { return words.Arg("leftover", n.Leftover) }
