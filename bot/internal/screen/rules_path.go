package screen

import (
	"slices"
	"strconv"
	"strings"

	"facedown/bot/internal/route"
	"facedown/games"
)

// RulesButton leads to a page of a game's rules. A table's options travel in the
// path, so the pages need no table, and outlast it. After the page comes a
// number for each of the game's options: 0 if it was not given, else the place
// of its value among all that it can have, from 1.
func RulesButton(game games.Game, given games.Options, page int) route.Rules {
	rules := route.Rules{Game: game.ID, Page: page}
	if game.RulesWith == nil || len(given) == 0 {
		return rules
	}
	for _, option := range game.Options {
		value, set := given[option.Name]
		place := 1 + slices.IndexFunc(option.Values, func(v games.Value) bool { return strings.EqualFold(v.Name, value) })
		if set && len(option.Values) == 0 {
			place = 1 + given.Int(option.Name) - option.Min
		}
		rules.Options = append(rules.Options, max(place, 0))
	}
	return rules
}

// RulesOptions reads the options that follow the page in a path to the rules.
func RulesOptions(game games.Game, places []int) games.Options {
	given := games.Options{}
	for i, place := range places[:min(len(places), len(game.Options))] {
		switch option := game.Options[i]; {
		case place == 0:
		case len(option.Values) == 0:
			given[option.Name] = strconv.Itoa(option.Min + place - 1)
		case place <= len(option.Values):
			given[option.Name] = option.Values[place-1].Name
		}
	}
	return given
}
