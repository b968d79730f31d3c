package bot

import (
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

// layers lists the project's packages from the bottom up, tests aside. Each may import only from the layers below its own.
var layers = [][]string{
	{"games", "store/model", "bot/internal/backoff", "bot/internal/expiring", "bot/internal/stack"},
	{"bot/internal/testbed/standin", "bot/internal/testbed/standin/spec"},
	{"bot/internal/clock", "bot/internal/discord"},
	{"games/*"}, // these may import each other
	{"store", "bot/internal/config", "bot/internal/route", "bot/internal/monitor", "bot/internal/schedule"},
	{"bot/internal/table"},
	{"bot/internal/outbox"},
	{"bot/internal/hall"},
	{"bot/internal/screen", "bot/internal/export"},
	{"bot/internal/courier"},
	{"bot/internal/core"},
	{"bot/internal/rating", "bot/internal/night", "bot/internal/daily", "bot/internal/playtest", "bot/internal/variant"}, // the features
	{"bot"},
	{"bot/internal/testbed/*"},
	{"bot/cli"},
	{"."},
}

// owners says which packages alone may import something.
var owners = map[string][]string{
	"github.com/bwmarrin/discordgo": {"bot/internal/discord", "bot/internal/testbed/bench"},
	"database/sql":                  {"store", "bot/internal/testbed/bench"},
	"facedown/games/corners":        {".", "bot/internal/testbed/bench"},
	"facedown/games/tickets":        {".", "bot/internal/testbed/bench"},
	"facedown/games/htu":            {".", "bot/internal/testbed/bench"},
	"facedown/games/dice":           {".", "bot/internal/testbed/bench"},
}

// layerOf is negative for a package that has no layer.
func layerOf(pkg string) int {
	return slices.IndexFunc(layers, func(patterns []string) bool {
		return slices.ContainsFunc(patterns, func(pattern string) bool { return must(path.Match(pattern, pkg)) })
	})
}

func TestImportsFlowOneWay(t *testing.T) {
	t.Parallel()
	listing := must(exec.CommandContext(t.Context(), "go", "list", "-f", "{{.ImportPath}} {{join .Imports \" \"}}", "facedown/...").Output())
	for line := range strings.Lines(string(listing)) {
		names := strings.Fields(line)
		pkg := path.Clean("." + strings.TrimPrefix(names[0], "facedown"))
		if layerOf(pkg) < 0 {
			t.Errorf("%s has no layer", pkg)
		}
		for _, name := range names[1:] {
			imported, ours := strings.CutPrefix(name, "facedown/")
			amongGames := strings.HasPrefix(pkg, "games/") && strings.HasPrefix(imported, "games/")
			upwards := ours && !amongGames && layerOf(imported) >= layerOf(pkg)
			notItsOwn := owners[name] != nil && !slices.Contains(owners[name], pkg)
			library := strings.Contains(strings.Split(name, "/")[0], ".")
			if upwards || notItsOwn || pkg == "games" && library {
				t.Errorf("%s may not import %s", pkg, name)
			}
		}
	}
}
