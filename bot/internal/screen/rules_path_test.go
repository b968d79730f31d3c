package screen

import (
	"maps"
	"testing"

	"facedown/bot/internal/route"
	"facedown/games"
)

func TestAPathToTheRulesCarriesATablesOptions(t *testing.T) {
	game := games.Game{
		ID: "cards",
		Options: []games.Option{
			{Name: "style", Values: []games.Value{{Name: "open"}, {Name: "blind"}}},
			{Name: "bonus", Min: -2, Max: 5},
		},
		RulesWith: func(games.Options) []games.Page { return nil },
	}
	for _, given := range []games.Options{{}, {"style": "blind"}, {"bonus": "-2"}, {"style": "open", "bonus": "0"}} {
		id := route.ID(RulesButton(game, given, 3))
		path, ok := route.Parse[route.Rules](id, nil)
		if !ok || path.Page != 3 {
			t.Fatalf("%q does not lead to page 3", id)
		}
		if got := RulesOptions(game, path.Options); !maps.Equal(got, given) {
			t.Errorf("%q carries %v, want %v", id, got, given)
		}
	}
}
