// Package verdict sets setups of a game side by side, whether computers or
// people played them, and says what differs by more than chance: in a few
// sentences and one picture, in any language, or as a table for a terminal.
package verdict

import (
	"cmp"
	"math"
	"slices"

	"facedown/games"
	"facedown/games/arena"
)

// falseAlarms is how often a comparison may find any difference among setups that play alike.
const falseAlarms = 0.05

// Sample is what the games of one setup showed. A figure that is left out is not compared.
type Sample struct {
	Options games.Options // all of them, as games.Game.Setup gives them
	Play    *arena.Report

	// Skill is the wins of a computer against others of another level.
	Skill arena.Estimate
	// Only people's games tell the rest.
	Minutes, Abandonment, WalkOuts, Rematches, Fun arena.Estimate
}

// rows lists a sample's figures, in the same order for every sample of a game.
func (s Sample) rows() []row {
	rows := []row{
		{key: "figure.length", Estimate: s.Play.Length},
		{key: "figure.first_seat", Estimate: s.Play.ByPosition[0]},
		{key: "figure.margin", Estimate: s.Play.Margin},
		{key: "figure.lead_changes", Estimate: s.Play.LeadChanges},
		{key: skillKey, Estimate: s.Skill},
		{key: "figure.minutes", Estimate: s.Minutes},
		{key: "figure.fun", Estimate: s.Fun},
		{key: "figure.rematches", Estimate: s.Rematches},
		{key: "figure.abandoned", Estimate: s.Abandonment},
		{key: "figure.walk_outs", Estimate: s.WalkOuts},
		{key: "figure.score", Estimate: s.Play.Score},
		{key: "figure.shared_wins", Estimate: s.Play.Shared},
	}
	for _, e := range s.Play.Figures {
		rows = append(rows, row{Estimate: e})
	}
	return rows
}

// row is one figure of one sample. It is named by a key of the catalogue or, without one, by the game.
type row struct {
	arena.Estimate
	key string
}

// Comparison is some setups of one game at one table size. Its JSON form is public.
type Comparison struct {
	game    games.Game
	players int
	seats   []games.Level // the computers that played, or none for real games

	Setups  []Setup  `json:"setups"`
	Base    int      `json:"base"` // the setup that the others are compared with
	Figures []Figure `json:"figures"`
}

// Setup is one of those compared.
type Setup struct {
	Options games.Options `json:"options"`
	Games   int           `json:"games"` // that were finished
}

// Figure is one figure in every setup.
type Figure struct {
	row row

	Name   string           `json:"name"`
	Values []arena.Estimate `json:"values"`
	// Changed says of each setup whether it differs from the base by more than chance.
	Changed []bool `json:"changed"`

	furthest int     // the setup that differs most clearly
	distance float64 // by so many standard errors
}

// Compare sets the real games of some setups beside those of the standard game
// or, if that is not among them, of the first. All have the same table size.
func Compare(game games.Game, samples ...Sample) *Comparison { return compare(game, nil, samples) }

func compare(game games.Game, seats []games.Level, samples []Sample) *Comparison {
	c := &Comparison{game: game, players: len(samples[0].Play.ByPosition), seats: seats}
	for _, r := range samples[0].rows() {
		c.Figures = append(c.Figures, Figure{row: r, Name: string(c.In(games.English).name(r))})
	}
	for _, sample := range samples {
		c.Setups = append(c.Setups, Setup{Options: sample.Options, Games: sample.Play.Games})
		for i, r := range sample.rows() {
			r.Name = c.Figures[i].Name
			c.Figures[i].Values = append(c.Figures[i].Values, r.Estimate)
		}
	}
	c.Figures = slices.DeleteFunc(c.Figures, func(f Figure) bool {
		return !slices.ContainsFunc(f.Values, func(e arena.Estimate) bool { return e.Games > 0 })
	})
	c.Base = max(0, slices.IndexFunc(c.Setups, func(s Setup) bool { return IsStandard(game, c.players, s.Options) }))
	c.findChanges()
	return c
}

// IsStandard reports whether some options are all the game's defaults for a table size.
func IsStandard(game games.Game, players int, options games.Options) bool {
	standard, _ := game.Setup(players, 0, nil)
	for name, value := range options {
		if standard.Options[name] != value {
			return false
		}
	}
	return true
}

func (c *Comparison) findChanges() {
	limit := beyondChance(len(c.Figures) * (len(c.Setups) - 1))
	for i := range c.Figures {
		f := &c.Figures[i]
		for setup, value := range f.Values {
			distance := value.Distance(f.Values[c.Base])
			f.Changed = append(f.Changed, distance > limit)
			if distance > f.distance {
				f.furthest, f.distance = setup, distance
			}
		}
	}
}

// beyondChance is how many standard errors make a difference when so many are
// looked for. Each test gets an equal part of falseAlarms (Bonferroni's correction).
func beyondChance(tests int) float64 {
	return math.Sqrt2 * math.Erfcinv(falseAlarms/float64(max(1, tests)))
}

// Changes lists the figures that differ by more than chance in some setup, the clearest first.
func (c *Comparison) Changes() []Figure {
	changes := slices.DeleteFunc(slices.Clone(c.Figures), func(f Figure) bool { return !f.changed() })
	slices.SortStableFunc(changes, func(a, b Figure) int { return cmp.Compare(b.distance, a.distance) })
	return changes
}

func (f Figure) changed() bool { return slices.Contains(f.Changed, true) }

// unmoved reports whether a figure that varies from game to game came out exactly the same in every setup.
func (f Figure) unmoved() bool {
	first := f.Values[0]
	varies := len(first.Interval) > 0 && first.Interval[0] < first.Interval[1] && first.Value != 0 && first.Value != 1
	return varies && !slices.ContainsFunc(f.Values, func(e arena.Estimate) bool { return e.Sums != first.Sums })
}

// varied lists the options in which the setups differ.
func (c *Comparison) varied() []games.Option {
	return slices.DeleteFunc(slices.Clone(c.game.Options), func(o games.Option) bool {
		return !slices.ContainsFunc(c.Setups, func(s Setup) bool { return s.Options[o.Name] != c.Setups[0].Options[o.Name] })
	})
}
