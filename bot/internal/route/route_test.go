package route

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestIDsAreRead(t *testing.T) {
	for _, test := range []struct {
		id     string
		values []string
		want   Path
	}{
		{id: "join/12", want: At(Join, 12)},
		{id: "move/12/3/75", want: At(Move, 12, 3, 75)},
		{id: "move/12/3/14/menu", values: []string{"50"}, want: At(Move, 12, 3, 14, 50)},
		{id: "back/12/3", want: At(Back, 12, 3)},
		{id: "level/12/menu", values: []string{"hard"}, want: Path{Verb: Level, Table: 12, Word: "hard"}},
		{id: "rules/htu/2", want: To(Rules, "htu", 2)},
		{id: "forget", want: To(Forget, "")},
	} {
		got, ok := Parse(test.id, test.values)
		if diff := cmp.Diff(test.want, got); !ok || diff != "" {
			t.Errorf("%s: read %v:\n%s", test.id, ok, diff)
		}
	}
}

func TestMangledIDsAreRefused(t *testing.T) {
	for _, id := range []string{
		"", "menu", "join", "join/", "join/0", "join/012", "join/+1", "join/1/2", "Join/1", "move/1/0", "move/1/0/-1", "move/1/0/menu",
		"play/99999999999999999999", "rules//0", "nothing/0", "move/1/0" + strings.Repeat("/1", 50),
	} {
		if path, ok := Parse(id, nil); ok {
			t.Errorf("%q was read as %+v", id, path)
		}
	}
	for _, values := range [][]string{{"1", "2"}, {""}, {"1/2"}, {"menu"}} {
		if path, ok := Parse("move/1/0/menu", values); ok {
			t.Errorf("the values %q were read as %+v", values, path)
		}
	}
}

// Whatever is read is exactly what would have been written, so no two ids mean the same.
func FuzzParse(f *testing.F) {
	f.Add("move/12/3/75", "")
	f.Add("free/1/menu", "Otto")
	f.Add("vote/7/skip/0", "")
	f.Fuzz(func(t *testing.T, id, value string) {
		values, want := []string{value}, strings.TrimSuffix(id, menuMark)+value
		if value == "" {
			values, want = nil, id
		}
		path, ok := Parse(id, values)
		if ok && (path.String() != want || slices.ContainsFunc(path.Numbers, func(n int) bool { return n < 0 })) {
			t.Errorf("%q with %q was read as %+v", id, value, path)
		}
	})
}
