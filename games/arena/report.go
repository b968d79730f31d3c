package arena

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"facedown/games"
)

// Report is the outcome of a Simulation, or of a Tally. Its JSON form is public. Shares are
// fractions of all games, a shared first place is split, and intervals are 95%.
type Report struct {
	name string

	Game    string        `json:"game"`
	Seats   []games.Level `json:"seats"`
	Options games.Options `json:"options"`
	Seed    int64         `json:"seed"`
	Games   int           `json:"games"`
	Moves   int           `json:"moves"` // of all seats, forced ones too
	Seconds float64       `json:"seconds"`

	// By seat.
	WinShare    []float64    `json:"win_share"`
	WinInterval [][2]float64 `json:"win_interval"`
	// By position: the first seat, then clockwise from it.
	PositionShare    []float64    `json:"position_share"`
	PositionInterval [][2]float64 `json:"position_interval"`

	SharedWins float64 `json:"shared_wins"`
	Steps      Length  `json:"steps"`

	// These three tell of no game unless it keeps a score; see games.Scored.
	Score       Estimate `json:"score"` // the highest
	Margin      Estimate `json:"margin"`
	LeadChanges Estimate `json:"lead_changes"`

	Figures []Estimate `json:"figures"` // the game's own

	// The wins and the length again, in the form that can be compared.
	BySeat, ByPosition []Estimate `json:"-"`
	Shared, Length     Estimate   `json:"-"`
}

// Length is how many steps the games took. Moves made at the same time are one step.
type Length struct {
	Mean   float64 `json:"mean"`
	Min    int     `json:"min"`
	Median int     `json:"median"`
	P90    int     `json:"p90"`
	Max    int     `json:"max"`
}

// SetupName words a table size, unless it is 0, and some options: "3 players, ties=shared".
func SetupName(players int, options games.Options) string {
	var parts []string
	if players > 0 {
		parts = append(parts, fmt.Sprintf("%d players", players))
	}
	for _, option := range slices.Sorted(maps.Keys(options)) {
		parts = append(parts, option+"="+options[option])
	}
	return strings.Join(parts, ", ")
}

// String words a simulation's report for a terminal.
func (r *Report) String() string {
	return fmt.Sprintf("%s, %s\n%s from seed %d: %d moves in %.2f s\n%s", r.name, SetupName(len(r.BySeat), r.Options),
		games.Count(r.Games, "game"), r.Seed, r.Moves, r.Seconds, r.Tables())
}

// Tables words the wins, the length and the figures for a terminal, after an empty line.
func (r *Report) Tables() string {
	var b strings.Builder
	if len(r.Seats) > 0 {
		bySeat := slices.Clone(r.BySeat)
		for seat, level := range r.Seats {
			bySeat[seat].Name = fmt.Sprintf("%d %s", seat, level)
		}
		writeWins(&b, "Seat", bySeat)
	}
	writeWins(&b, "Position", r.ByPosition)
	fmt.Fprintf(&b, "\nFair share   %.1f%%\n", 100/float64(len(r.ByPosition)))
	fmt.Fprintf(&b, "Shared wins  %v, split among the winners\n", r.Shared)
	if s := r.Steps; s.Min == s.Max {
		fmt.Fprintf(&b, "Length       %s\n", games.Count(s.Min, "step"))
	} else {
		fmt.Fprintf(&b, "Length       %d to %d steps: mean %.1f, median %d, 9 in 10 within %d\n", s.Min, s.Max, s.Mean, s.Median, s.P90)
	}
	return b.String() + Figures(append([]Estimate{r.Score, r.Margin, r.LeadChanges}, r.Figures...))
}

// Figures words estimates as a table for a terminal, after an empty line. It leaves out those of no game.
func Figures(estimates []Estimate) string {
	estimates = slices.DeleteFunc(slices.Clone(estimates), func(e Estimate) bool { return e.Games == 0 })
	if len(estimates) == 0 {
		return ""
	}
	width := len("Figure")
	for _, e := range estimates {
		width = max(width, len(e.Name))
	}
	const row = "%-*s  %9v  %18s  %7v\n"
	var b strings.Builder
	fmt.Fprintf(&b, "\n"+row, width, "Figure", "Value", "95% interval", "Games")
	for _, e := range estimates {
		fmt.Fprintf(&b, row, width, e.Name, e, e.interval(), e.Games)
	}
	return b.String()
}

func writeWins(b *strings.Builder, title string, wins []Estimate) {
	fmt.Fprintf(b, "\n%-9s  Win share   95%% interval\n", title)
	fair := 1 / float64(len(wins))
	for _, won := range wins {
		fmt.Fprintf(b, "%-9s  %9v", won.Name, won)
		if len(won.Interval) > 0 {
			fmt.Fprintf(b, "  %13s", won.interval())
			if won.Interval[0] > fair {
				b.WriteString("  above fair")
			} else if won.Interval[1] < fair {
				b.WriteString("  below fair")
			}
		}
		b.WriteByte('\n')
	}
}
