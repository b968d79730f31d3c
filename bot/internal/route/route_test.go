package route

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"facedown/games"
)

func TestIDsAreRead(t *testing.T) {
	reads(t, "join/12", nil, Join{Table: 12})
	reads(t, "move/12/3/75", nil, Move{Table: 12, Step: 3, Picks: games.Move{75}})
	reads(t, "move/12/3/14/menu", []string{"50"}, Move{Table: 12, Step: 3, Picks: games.Move{14, 50}})
	reads(t, "back/12/3", nil, Back{Table: 12, Step: 3, Picks: games.Move{}})
	reads(t, "level/12/menu", []string{"hard"}, Level{Table: 12, Level: games.Hard})
	reads(t, "forget", nil, Forget{})
}

func reads[B Button](t *testing.T, id string, values []string, want B) {
	t.Helper()
	got, ok := Parse[B](id, values)
	if diff := cmp.Diff(want, got); !ok || diff != "" {
		t.Errorf("%s: read %v:\n%s", id, ok, diff)
	}
}

func TestAMenuLeavesItsLastFieldToBePicked(t *testing.T) {
	for want, button := range map[string]Button{
		"level/12/menu":     Level{Table: 12},
		"move/12/3/14/menu": Move{Table: 12, Step: 3, Picks: games.Move{14}},
	} {
		if got := Menu(button); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestMangledIDsAreRefused(t *testing.T) {
	for _, id := range []string{
		"", "menu", "vote", "vote/", "vote/012/end/0", "vote/+1/end/0", "vote/1/end/0/2", "Vote/1/end/0", "vote/1/end", "vote/1/end/-1",
		"vote/1/end/menu", "vote/99999999999999999999/end/0", "vote/1//0", "vote/1/" + strings.Repeat("e", 100) + "/0",
	} {
		if vote, ok := Parse[Vote](id, nil); ok {
			t.Errorf("%q was read as %+v", id, vote)
		}
	}
	for _, values := range [][]string{{"1", "2"}, {""}, {"1/2"}, {"menu"}} {
		if free, ok := Parse[Free]("free/1/menu", values); ok {
			t.Errorf("the values %q were read as %+v", values, free)
		}
	}
}

// Whatever is read is exactly what would have been written, so no two ids mean the same.
func FuzzParse(f *testing.F) {
	f.Add("move/12/3/75", "")
	f.Add("free/1/menu", "Otto")
	f.Add("vote/7/skip/0", "")
	f.Fuzz(func(t *testing.T, id, value string) {
		readsExactly[Move](t, id, value)
		readsExactly[Free](t, id, value)
		readsExactly[Vote](t, id, value)
	})
}

func readsExactly[B Button](t *testing.T, id, value string) {
	values, want := []string{value}, strings.TrimSuffix(id, menuMark)+value
	if value == "" {
		values, want = nil, id
	}
	if button, ok := Parse[B](id, values); ok && ID(button) != want {
		t.Errorf("%q with %q was read as %+v", id, value, button)
	}
}
