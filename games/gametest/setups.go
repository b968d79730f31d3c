package gametest

import (
	"fmt"
	"math/rand/v2"
	"strconv"

	"facedown/games"
)

// request is a table's size, and the options that it was given.
type request struct {
	players int
	options games.Options
}

// setups lists at least so many setups to check. First come each size of table
// as it is, each option by itself at each of its values or ends, and all
// numbers at one end together. The rest are random mixes.
func setups(game games.Game, fewest int) ([]games.Setup, error) {
	var requests []request
	for players := game.Min; players <= game.Max; players++ {
		requests = append(requests, request{players: players})
	}
	add := func(options games.Options) {
		sizes := game.Max - game.Min + 1
		requests = append(requests, request{game.Max - len(requests)%sizes, options})
	}
	for _, option := range game.Options {
		for _, value := range otherValues(option) {
			add(games.Options{option.Name: value})
		}
	}
	if least, most := ends(game); len(least) > 1 {
		add(least)
		add(most)
	}
	for rng := seedOf(0).Stream("setups", 0); len(requests) < fewest; {
		add(mix(game, rng))
	}

	all := make([]games.Setup, len(requests))
	for i, r := range requests {
		setup, err := game.Setup(r.players, 0, r.options)
		if err != nil {
			return nil, fmt.Errorf("the game refuses its own options: %w", err)
		}
		if game.Minutes != nil && game.Minutes(setup) < 1 {
			return nil, fmt.Errorf("%d players with %v take %d minutes: make it 1 or more", r.players, r.options, game.Minutes(setup))
		}
		all[i] = setup
	}
	return all, nil
}

// otherValues lists an option's values but the default, or a number's two ends.
func otherValues(option games.Option) []string {
	if len(option.Values) == 0 {
		return []string{strconv.Itoa(option.Min), strconv.Itoa(option.Max)}
	}
	var names []string
	for _, value := range option.Values[1:] {
		names = append(names, value.Name)
	}
	return names
}

// ends has all of a game's numbers at their least, and all at their most.
func ends(game games.Game) (least, most games.Options) {
	least, most = games.Options{}, games.Options{}
	for _, option := range game.Options {
		if len(option.Values) == 0 {
			least[option.Name], most[option.Name] = strconv.Itoa(option.Min), strconv.Itoa(option.Max)
		}
	}
	return least, most
}

// mix draws every named option at random, and half of the numbers.
func mix(game games.Game, rng *rand.Rand) games.Options {
	options := games.Options{}
	for _, option := range game.Options {
		switch {
		case len(option.Values) > 0:
			options[option.Name] = option.Values[rng.IntN(len(option.Values))].Name
		case rng.IntN(2) == 0:
			options[option.Name] = strconv.Itoa(option.Min + rng.IntN(option.Max-option.Min+1))
		}
	}
	return options
}
