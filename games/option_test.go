package games_test

import (
	"maps"
	"testing"

	"facedown/games"
)

var withOptions = games.Game{Name: "Snap", Min: 2, Max: 4, Options: []games.Option{
	{Name: "style", Values: []games.Value{{Name: "plain"}, {Name: "fancy"}}},
	{Name: "rounds", Min: 3, Max: 20, Default: func(players int) int { return 2 * players }},
}}

func TestSetupFillsInDefaultsAndTidiesValues(t *testing.T) {
	for _, test := range []struct{ given, want games.Options }{
		{nil, games.Options{"style": "plain", "rounds": "6"}},
		{games.Options{"style": "FANCY"}, games.Options{"style": "fancy", "rounds": "6"}},
		{games.Options{"rounds": "020"}, games.Options{"style": "plain", "rounds": "20"}},
	} {
		setup, err := withOptions.Setup(3, 2, test.given)
		if err != nil || setup.Players != 3 || setup.First != 2 || !maps.Equal(setup.Options, test.want) {
			t.Errorf("%v gives %+v, %v; want the options %v", test.given, setup, err, test.want)
		}
	}
}

func TestSetupSaysWhatIsAllowed(t *testing.T) {
	for _, test := range []struct {
		players int
		first   games.Seat
		given   games.Options
		want    string
	}{
		{1, 0, nil, "Snap takes 2 to 4 players, not 1"},
		{5, 0, nil, "Snap takes 2 to 4 players, not 5"},
		{2, 2, nil, "the first seat must be from 0 to 1, not 2"},
		{2, games.Everyone, nil, "the first seat must be from 0 to 1, not -1"},
		{2, 0, games.Options{"style": "odd"}, `option style must be plain or fancy, not "odd"`},
		{2, 0, games.Options{"rounds": "21"}, `option rounds must be a whole number from 3 to 20, not "21"`},
		{2, 0, games.Options{"rounds": "few"}, `option rounds must be a whole number from 3 to 20, not "few"`},
		{2, 0, games.Options{"pace": "slow"}, `Snap has no option "pace"; its options are: rounds, style`},
	} {
		if _, err := withOptions.Setup(test.players, test.first, test.given); err == nil || err.Error() != test.want {
			t.Errorf("got %v, want %s", err, test.want)
		}
	}
}
