package bot

import (
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

// mayImport says what each package may import of the project's, tests aside. A click flows one way down this list.
var mayImport = map[string][]string{
	".":                                 {"bot/cli", "games", "games/corners", "games/tickets", "games/htu"},
	"bot/cli":                           {"bot", "bot/internal/config", "bot/internal/testbed/demo", "bot/internal/discord", "bot/internal/playtest", "games", "games/words", "games/arena", "games/verdict", "games/draw", "games/search", "store"},
	"bot/internal/testbed/bench":        {"bot", "bot/internal/*", "bot/internal/testbed/*", "games", "games/*", "store"},
	"bot/internal/testbed/demo":         {"bot", "bot/internal/config", "bot/internal/route", "bot/internal/testbed/standin", "games", "games/words"},
	"bot":                               {"bot/internal/config", "bot/internal/courier", "bot/internal/daily", "bot/internal/discord", "bot/internal/export", "bot/internal/hall", "bot/internal/monitor", "bot/internal/night", "bot/internal/steward", "bot/internal/outbox", "bot/internal/playtest", "bot/internal/rating", "bot/internal/route", "bot/internal/screen", "bot/internal/table", "games", "games/words", "games/arena", "games/verdict", "store"},
	"bot/internal/steward":              {"bot/internal/courier", "bot/internal/hall", "bot/internal/night", "bot/internal/outbox", "bot/internal/screen", "bot/internal/table", "games", "store"},
	"bot/internal/night":                {"bot/internal/table", "games", "store"},
	"bot/internal/courier":              {"bot/internal/discord", "bot/internal/hall", "bot/internal/outbox", "bot/internal/route", "bot/internal/screen", "games/draw", "store"},
	"bot/internal/daily":                {"bot/internal/courier", "bot/internal/discord", "bot/internal/hall", "bot/internal/outbox", "bot/internal/screen", "bot/internal/table", "games", "store"},
	"bot/internal/hall":                 {"bot/internal/outbox", "bot/internal/table", "games", "store"},
	"bot/internal/outbox":               {"bot/internal/discord", "bot/internal/table", "games", "store"},
	"bot/internal/screen":               {"bot/internal/night", "games/draw", "bot/internal/discord", "bot/internal/playtest", "bot/internal/rating", "bot/internal/route", "bot/internal/table", "games", "games/arena", "games/verdict", "games/words", "store"},
	"bot/internal/table":                {"games", "store"},
	"bot/internal/export":               {"bot/internal/table", "games", "store"},
	"bot/internal/route":                {"store"},
	"bot/internal/rating":               {"bot/internal/hall", "bot/internal/table", "games", "games/draw", "store"},
	"bot/internal/playtest":             {"bot/internal/hall", "bot/internal/table", "games", "games/arena", "games/verdict", "store"},
	"bot/internal/monitor":              {"bot/internal/discord"},
	"bot/internal/config":               {"games/textfile"},
	"bot/internal/discord":              {"bot/internal/backoff", "bot/internal/expiring"},
	"bot/internal/testbed/standin":      {},
	"bot/internal/testbed/standin/spec": {},
	"store":                             {},
	"games/verdict":                     {"games", "games/arena", "games/draw", "games/words"},
	"games":                             {},
}

// owners says which packages alone may import something from outside.
var owners = map[string][]string{
	"github.com/bwmarrin/discordgo": {"bot/internal/discord", "bot/internal/testbed/bench"},
	"database/sql":                  {"store", "bot/internal/testbed/bench"},
}

func TestImportsFlowOneWay(t *testing.T) {
	t.Parallel()
	listing := must(exec.CommandContext(t.Context(), "go", "list", "-f", "{{.ImportPath}} {{join .Imports \" \"}}", "facedown/...").Output())
	for line := range strings.Lines(string(listing)) {
		names := strings.Fields(line)
		pkg := path.Clean("." + strings.TrimPrefix(names[0], "facedown"))
		allowed, listed := mayImport[pkg]
		if !listed && strings.HasPrefix(pkg, "games/") {
			allowed = []string{"games", "games/draw", "games/search", "games/textfile", "games/words"}
		}
		for _, name := range names[1:] {
			own, ours := strings.CutPrefix(name, "facedown/")
			outside := strings.Contains(strings.Split(name, "/")[0], ".")
			if ours && !slices.ContainsFunc(allowed, func(pattern string) bool { return must(path.Match(pattern, own)) }) ||
				owners[name] != nil && !slices.Contains(owners[name], pkg) || pkg == "games" && outside {
				t.Errorf("%s may not import %s", pkg, name)
			}
		}
	}
}
