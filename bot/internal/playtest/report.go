package playtest

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"facedown/games"
	"facedown/games/arena"
	"facedown/games/verdict"
)

// Report is what the games that were really played say about a game. Its JSON form is public.
type Report struct {
	game games.Game

	Game string `json:"game"`
	// People has the games in which at least two seats, and at least half, were people's. Computers has the rest.
	People     Section   `json:"people"`
	Computers  Section   `json:"computers"`
	Unreadable int       `json:"unreadable"` // games that were left out
	Comments   []Comment `json:"comments"`   // the newest, at most reportComments
}

// reportComments bounds a report's memory.
const reportComments = 1000

// Comment is what a player wrote about a game.
type Comment struct {
	id int

	Players int           `json:"players"`
	Options games.Options `json:"options"`
	Text    string        `json:"text"` // one line, with no control characters
}

// Section is some games, taken together and apart.
type Section struct {
	All    Group   `json:"all"`
	By     []Group `json:"by"`     // each table size, then each value of each option, where games differ in it
	Setups []Group `json:"setups"` // each table size with all its options, the most played first
}

// Group is the games that have a table size, some options, or both in common.
type Group struct {
	Players int           `json:"players,omitzero"`
	Options games.Options `json:"options,omitzero"`

	Finished    int            `json:"finished"`
	Abandoned   int            `json:"abandoned"`
	Minutes     arena.Estimate `json:"minutes"`
	Abandonment arena.Estimate `json:"abandonment"`
	WalkOuts    arena.Estimate `json:"walk_outs"` // of the finished games that began in this section
	Rematches   arena.Estimate `json:"rematches"`
	Phases      []Phase        `json:"phases"`
	Answers     int            `json:"answers"`       // players who answered, counted once a game
	Opinions    []Said         `json:"opinions"`      // in the order of Opinions
	Play        *arena.Report  `json:"play,omitzero"` // of a setup with a finished game: what a simulation reports
	// Comparison sets a setup beside the standard game of its table size, once both have been finished.
	Comparison *verdict.Comparison `json:"comparison,omitzero"`
}

func (g Group) sample() verdict.Sample {
	return verdict.Sample{
		Options: g.Options, Play: g.Play,
		Minutes: g.Minutes, Abandonment: g.Abandonment, WalkOuts: g.WalkOuts, Rematches: g.Rematches, Fun: g.Opinions[0].Share,
	}
}

// Games counts those that were finished or abandoned.
func (g Group) Games() int { return g.Finished + g.Abandoned }

// Phase is how people fare in one phase of a game.
type Phase struct {
	Code      string         `json:"phase"` // empty if the game names none
	Seconds   arena.Estimate `json:"seconds"`
	Timeouts  arena.Estimate `json:"timeouts"`
	Abandoned int            `json:"abandoned"`
}

// Said is how often an opinion was given.
type Said struct {
	Opinion Opinion        `json:"opinion"`
	Count   int            `json:"count"`
	Share   arena.Estimate `json:"share"` // of those who answered
}

func (o Opinion) plain() string { return strings.ReplaceAll(string(o), "_", " ") }

// Text words the report for a terminal, setup by setup. If pooled, each section starts with all its games together.
func (r *Report) Text(pooled bool) string {
	var b strings.Builder
	if len(r.People.Setups) == 0 {
		fmt.Fprintf(&b, "%s: no game among people has ended yet.\n", r.game.Name)
	}
	r.write(&b, r.People, "among people", pooled)
	r.write(&b, r.Computers, "mostly against computers", pooled)
	if len(r.Comments) > 0 {
		fmt.Fprintf(&b, "\n== %s: the newest comments\n", r.game.Name)
	}
	for _, c := range r.Comments {
		fmt.Fprintf(&b, "%s\n  %s\n", arena.SetupName(c.Players, c.Options), c.Text)
	}
	if r.Unreadable > 0 {
		fmt.Fprintf(&b, "\nLeft out as unreadable: %s\n", games.Count(r.Unreadable, "game"))
	}
	return strings.TrimPrefix(b.String(), "\n")
}

func (r *Report) write(b *strings.Builder, s Section, company string, pooled bool) {
	if pooled && len(s.Setups) > 1 {
		fmt.Fprintf(b, "\n== %s %s: all games\n%s%s", r.game.Name, company, s.All.text(), listGroups(s.By))
	}
	for _, g := range s.Setups {
		fmt.Fprintf(b, "\n== %s %s: %s\n%s", r.game.Name, company, arena.SetupName(g.Players, g.Options), g.text())
		if g.Play != nil {
			fmt.Fprintf(b, "%s\n%s\n", g.Play.Tables(), verdict.Remarks(r.game, g.Play, games.English))
		}
		if g.Comparison != nil {
			fmt.Fprintf(b, "\n-- Beside the standard game\n%v", g.Comparison)
		}
	}
}

func (g Group) text() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%d finished, %d abandoned\n", g.Finished, g.Abandoned)
	figures := []arena.Estimate{g.Minutes, g.Abandonment, g.WalkOuts, g.Rematches}
	for _, p := range g.Phases {
		figures = append(figures, p.Seconds)
		if p.Timeouts.Value > 0 {
			figures = append(figures, p.Timeouts)
		}
		if p.Abandoned > 0 {
			fmt.Fprintf(&b, "Abandoned in the phase %q: %s\n", p.Code, games.Count(p.Abandoned, "game"))
		}
	}
	for _, said := range g.Opinions {
		if said.Count > 0 {
			figures = append(figures, said.Share)
		}
	}
	return b.String() + arena.Figures(figures)
}

// listGroups gives each group a line.
func listGroups(groups []Group) string {
	if len(groups) == 0 {
		return ""
	}
	var b strings.Builder
	columns := tabwriter.NewWriter(&b, 0, 0, 2, ' ', 0)
	fmt.Fprintln(columns, "\nBy size or option\tGames\tMinutes\tAbandoned\tWalk-outs\tRematch\tSaid fun")
	for _, g := range groups {
		fmt.Fprintf(columns, "%s\t%d\t%v\t%v\t%v\t%v\t%v\n", arena.SetupName(g.Players, g.Options),
			g.Games(), g.Minutes, g.Abandonment, g.WalkOuts, g.Rematches, g.Opinions[0].Share)
	}
	_ = columns.Flush() // a Builder does not fail
	return b.String()
}
