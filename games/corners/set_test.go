package corners

import (
	"testing"

	"facedown/games"
)

func TestASmallerSetWins(t *testing.T) {
	game := sit(t, 5, games.Options{"set": "3"})
	wantWords(t, game.View(0).Scene().Latest, "**3 corners of one value**")
	game.round(75, 75, 75, 75, 25)
	wantWords(t, game.View(0).Scene().Story, "completes the **set of 75s**")
	if !game.match.Over() || game.Ranks()[0] != 1 {
		t.Errorf("four of a value did not win: %v", game.Hands)
	}
}

func TestASetIsAtMostACornerAPlayerAndThatByDefault(t *testing.T) {
	saved, err := Game().Load([]byte(`{"rounds":24,"hands":[[25],[25],[25],[25]]}`))
	if err != nil {
		t.Fatal(err)
	}
	old, _ := saved.(*state)
	for _, s := range []*state{sit(t, 4, games.Options{"set": "6"}).state, sit(t, 4, nil).state, old} {
		if set := s.position().set; set != 4 {
			t.Errorf("four players need %d in %+v", set, s)
		}
	}
}

func TestTheRulesTeachATablesSet(t *testing.T) {
	wantWords(t, Game().RulesFor(games.Options{"set": "4"})[0].Body, "a set of 4 corners of one value")
	wantWords(t, Game().RulesFor(games.Options{"rounds": "9"})[0].Body, "every corner of one value")
}
