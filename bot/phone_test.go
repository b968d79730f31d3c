package bot

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/screen"
	"facedown/bot/internal/testbed/standin"
	"facedown/games"
)

var phoneFolder = flag.String("phone", "", "write what whole games show to this `folder`, to be measured on a phone's screen")

// nicknames are as long and as odd as a server's usually are.
var nicknames = []string{"xX_dark_lord_Xx", "Ben (he/him)", "Cleo 🌸", "Dev", "Eleanor Rigby", "fay.the.great"}

// variants lists the ways to open a game: as it comes, with each other value of
// each option, and with all its numbers at either end.
func variants(game games.Game) []string {
	commands := []string{game.ID}
	least, most := game.ID, game.ID
	for _, option := range game.Options {
		if len(option.Values) == 0 {
			least += fmt.Sprintf(" %s:%d", option.Name, option.Min)
			most += fmt.Sprintf(" %s:%d", option.Name, option.Max)
		}
		for _, value := range option.Values[min(1, len(option.Values)):] {
			commands = append(commands, game.ID+" "+option.Name+":"+value.Name)
		}
	}
	if least != most {
		commands = append(commands, least, most)
	}
	return commands
}

// TestPhone plays whole games, and writes each one's boards, panels and results
// to a file of its own, in a folder for its language. Every other page goes to
// "pages" in that. Choose with -run: TestPhone/de, TestPhone//htu-full.
func TestPhone(t *testing.T) {
	if *phoneFolder == "" {
		t.Skip("needs -phone FOLDER")
	}
	t.Parallel()
	for _, language := range screen.Catalogue.Languages() {
		t.Run(string(language), func(t *testing.T) {
			t.Parallel()
			for _, game := range shelf[:4] {
				for _, command := range variants(game) {
					for size, players := range map[string]int{"4": 4, "full": game.Max} {
						name := fileName(command) + "-" + size
						t.Run(name, func(t *testing.T) {
							photograph(newRig(t, withPictures, shippedGames), language, name, command, players)
						})
					}
					name := fileName(command)
					t.Run(name+"-hints", func(t *testing.T) {
						photographHints(newRig(t, withPictures), language, name+"-hints", command, game.Max)
					})
					t.Run(name+"-trouble", func(t *testing.T) {
						photographTrouble(newRig(t, withPictures), language, name+"-trouble", command, game.Max)
					})
				}
			}
		})
	}
}

// shippedGames leaves the example out of the pages that list games.
func shippedGames(n *rig) { n.config.Games = shelf[:4] }

func fileName(command string) string { return strings.NewReplacer(" ", "-", ":", "-").Replace(command) }

// nicknamed is people of whom every other one plays in the channel, and the rest by DM.
func (n *rig) nicknamed(count int, language games.Language) []*person {
	people := make([]*person, count)
	for i := range people {
		if people[i] = n.speaker(nicknames[i], string(language)); i%2 == 1 {
			people[i].forge(people[i].run("/settings"), "settings/dms/0")
		}
	}
	return people
}

// shown is every version of a game's boards and panels.
func (g *game) shown() []*standin.Message {
	return g.n.history(func(c standin.Change) bool {
		return c.What != standin.Deleted && g.owns(c.Message) && len(c.Message.Rows) > 0 && len(buttons(c.Message, "start")) == 0
	})
}

// photographHints plays a practice game in which someone asks for every hint.
func photographHints(n *rig, language games.Language, name, command string, players int) {
	g := n.lobbyByIDs(command+" practice:true", n.nicknamed(players, language)...)
	ada := g.people[0]
	ada.click(byVerb(g.board(), "start"))
	var hints []*standin.Message
	for ; !g.over(); g.moveByIDs() {
		if panel := g.panel(ada); len(buttons(panel, "hint")) > 0 {
			hints = append(hints, ada.click(byVerb(panel, "hint")))
		}
	}
	writePhone(n, filepath.Join(*phoneFolder, string(language)), name, hints)
}

// photographTrouble plays a game in which time runs out, votes are asked for and turned down, and pauses are taken.
func photographTrouble(n *rig, language games.Language, name, command string, players int) {
	g := n.lobbyByIDs(command, n.nicknamed(players, language)...)
	ada, ben := g.people[0], g.people[1]
	ada.click(byVerb(g.board(), "start"))
	back := func() {
		for _, p := range g.people {
			if !g.over() {
				g.panel(p)
			}
		}
	}
	for moved := 1; !g.over(); moved++ {
		switch moved % 12 {
		case 3:
			n.miss()
			back()
		case 7:
			ada.run("/table end")
			n.wait(50 * time.Second)
			ben.forge(g.board(), fmt.Sprint("playon/", g.id))
			back()
		case 11:
			ada.run("/table pause")
			g.pause()
			for _, p := range g.people[:(players+1)/2] {
				p.run("/table resume")
			}
			n.wait(3 * time.Minute)
			for _, p := range g.people { // in case the first ones are out of the game
				p.run("/table resume")
			}
			back()
		default:
			g.moveByIDs()
		}
	}
	writePhone(n, filepath.Join(*phoneFolder, string(language)), name, g.shown())
}

// photograph plays one game, and turns its pages.
func photograph(n *rig, language games.Language, name, command string, players int) {
	people := n.nicknamed(players, language)
	g := n.lobbyByIDs(command, people...)
	pages := []*standin.Message{g.board()}
	people[0].click(byVerb(g.board(), "start"))
	for moved := 1; !g.over(); moved++ {
		if g.moveByIDs(); moved%5 == 0 {
			n.wait(21 * time.Second) // long enough for calls, and for who is still thinking
		}
	}
	writePhone(n, filepath.Join(*phoneFolder, string(language)), name, g.shown())
	writePhone(n, filepath.Join(*phoneFolder, string(language), "pages"), name, append(append(pages, g.messages()[:3]...), g.browse(strings.Fields(command)[0])...))
}

func byVerb(m *standin.Message, verb string) standin.Click {
	return standin.Click{Message: m, CustomID: buttons(m, verb)[0].CustomID}
}

// moveByIDs has someone make a move, and reads no words: it works with any names, in any language.
func (g *game) moveByIDs() {
	g.n.t.Helper()
	for _, fresh := range []bool{false, true} {
		for i, p := range g.people {
			panel := g.lastPanel(p)
			switch board := g.board(); {
			case stepOf(board) >= 0 && !strings.Contains(board.Content, "👉 **"+games.Seat(i).Symbol()):
				continue
			case stepOf(board) >= 0 && stepOf(panel) != stepOf(board):
				panel = board
			case panel == nil || fresh:
				panel = g.panel(p)
			}
			if stepOf(panel) >= 0 {
				p.choose(panel, p.whim.IntN)
				return
			}
		}
	}
	g.n.t.Fatalf("the table has stalled at:\n%s", read(g.board()))
}

// browse turns every page that there is to see after a game.
func (g *game) browse(id string) (pages []*standin.Message) {
	p := g.people[0]
	for _, command := range []string{"/help", "/rules", "/stats", "/leaderboard", "/history", "/settings", "/table show", "/privacy forget"} {
		pages = append(pages, p.run(command))
	}
	pages = append(pages, p.forge(pages[0], "help/1"))
	for _, book := range []string{"rules/" + id, fmt.Sprint("recap/", g.id), fmt.Sprint("replay/", g.id)} {
		page := p.forge(g.board(), book+"/0")
		for n := 1; page != nil; n++ {
			pages = append(pages, page)
			next := fmt.Sprint(book, "/", n)
			if !slices.ContainsFunc(page.Components(), func(c standin.Component) bool { return c.CustomID == next }) {
				break
			}
			page = p.click(standin.Click{Message: page, CustomID: next})
		}
	}
	return pages
}

// writePhone writes messages one a line, with their pictures beside them.
func writePhone(n *rig, folder, name string, messages []*standin.Message) {
	write := func(path string, data []byte) {
		path = filepath.Join(folder, path)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o750), os.WriteFile(path, data, 0o600)); err != nil {
			n.t.Fatal(err)
		}
	}
	var lines bytes.Buffer
	for _, m := range messages {
		picture := ""
		if len(m.Attachments) > 0 {
			sum := sha256.Sum256(m.Attachments[0].Data)
			picture = fmt.Sprintf("%s-pictures/%x.png", name, sum[:8])
			write(picture, m.Attachments[0].Data)
		}
		lines.Write(must(json.Marshal(struct {
			Content    string          `json:"content"`
			Embeds     []standin.Embed `json:"embeds,omitempty"`
			Components []standin.Row   `json:"components,omitempty"`
			Ephemeral  bool            `json:"ephemeral"`
			Picture    string          `json:"picture,omitempty"`
		}{m.Content, m.Embeds, m.Rows, m.Ephemeral, picture})))
		lines.WriteByte('\n')
	}
	write(name+".jsonl", lines.Bytes())
}
