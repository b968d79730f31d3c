package verdict

import (
	"embed"
	"math"
	"slices"

	"facedown/games"
	"facedown/games/arena"
	"facedown/games/words"
)

//go:embed words
var files embed.FS

var catalogue = words.Load(files)

const skillKey = "figure.skill"

// changesTold is how many changes get a sentence. The rest are only named.
const changesTold = 3

// Verdict is a comparison in one language.
type Verdict struct {
	*Comparison
	voice      *words.Voice
	translated games.Game
}

// In words a comparison.
func (c *Comparison) In(language games.Language) Verdict {
	return Verdict{Comparison: c, voice: catalogue.In(language), translated: c.game.In(language)}
}

// Text says who played, and what changed by more than chance.
func (v Verdict) Text() games.Text { return games.Lines(v.source(), v.Findings(), v.lesserFindings()) }

// Footnotes is all of Text but the Findings, for where there is small print.
func (v Verdict) Footnotes() games.Text { return games.Lines(v.lesserFindings(), v.source()) }

func (v Verdict) source() games.Text {
	players := words.Arg("players", v.players)
	if len(v.seats) > 0 {
		return v.voice.Say("source.computers", words.Arg("level", v.levels(v.seats)), words.Arg("games", v.Setups[0].Games), players)
	}
	counts := make([]games.Text, len(v.Setups))
	for i, setup := range v.Setups {
		counts[i] = v.voice.Say("source.count", words.Arg("setup", v.label(i)), words.Arg("games", setup.Games))
	}
	return v.voice.Say("source.real", players, words.Arg("counts", words.Series(v.voice, counts)))
}

// Findings tells of the clearest changes, or that there is none.
func (v Verdict) Findings() games.Text {
	changes := v.Changes()
	if len(changes) == 0 {
		if slices.ContainsFunc(v.Setups, func(s Setup) bool { return s.Games < arena.Fewest }) {
			return v.voice.Say("change.too_few", words.Arg("games", arena.Fewest))
		}
		return v.voice.Say("change.none")
	}
	text := v.voice.Say("change.some")
	for _, f := range changes[:min(len(changes), changesTold)] {
		text = games.Lines(text, v.change(f))
	}
	return text
}

func (v Verdict) lesserFindings() (text games.Text) {
	if changes := v.Changes(); len(changes) > changesTold {
		text = v.voice.Say("change.more", words.Arg("figures", v.names(changes[changesTold:])))
	}
	return games.Lines(text, v.unmovedFigures())
}

// change tells of a figure in the setup where it differs most clearly.
func (v Verdict) change(f Figure) games.Text {
	before, after := f.Values[v.Base], f.Values[f.furthest]
	name := v.name(f.row)
	if len(v.Setups) > 2 {
		name = v.voice.Say("change.in_setup", words.Arg("figure", name), words.Arg("setup", v.settings(f.furthest)))
	}
	key := "change.down"
	if after.Value > before.Value {
		key = "change.up"
	}
	return v.voice.Say(key, words.Arg("figure", name), words.Arg("before", Value(v.voice.Language(), before)),
		words.Arg("after", Value(v.voice.Language(), after)))
}

// unmovedFigures warns that computers which play by a fixed rule say nothing about a change to it.
func (v Verdict) unmovedFigures() games.Text {
	unmoved := slices.DeleteFunc(slices.Clone(v.Figures), func(f Figure) bool { return !f.unmoved() })
	switch {
	case len(v.seats) == 0 || len(unmoved) == 0 || len(v.varied()) == 0:
		return ""
	case !slices.ContainsFunc(v.Figures, func(f Figure) bool { return f.distance > 0 }):
		return v.voice.Say("change.all_unmoved")
	}
	return v.voice.Say("change.unmoved", words.Arg("figures", v.names(unmoved)))
}

func (v Verdict) name(r row) games.Text {
	switch {
	case r.key == "":
		return games.Text(v.translated.FigureLabel(r.Name))
	case r.key == skillKey && len(v.seats) > 0:
		seats := skillSeats(v.seats)
		return v.voice.Say(skillKey, words.Arg("level", v.levels(seats[:1])), words.Arg("others", v.levels(seats[1:])))
	}
	return v.voice.Say(r.key)
}

func (v Verdict) names(figures []Figure) games.Text {
	names := make([]games.Text, len(figures))
	for i, f := range figures {
		names[i] = v.name(f.row)
	}
	return games.Join(v.voice.Plain("separator"), names...)
}

func (v Verdict) levels(seats []games.Level) games.Text {
	var names []games.Text
	for _, level := range levelsOf(seats) {
		names = append(names, v.voice.Say("level."+string(level)))
	}
	return words.Series(v.voice, names)
}

// label names a setup briefly: as the standard game or the variant, or else by the values of the varied options.
func (v Verdict) label(setup int) games.Text {
	switch {
	case !v.standardAndVariant():
		var values []games.Text
		for _, option := range v.varied() {
			values = append(values, games.Text(v.Setups[setup].Options[option.Name]))
		}
		return games.Join(" · ", values...)
	case setup == v.Base:
		return v.voice.Say("standard")
	}
	return v.voice.Say("variant")
}

func (c *Comparison) standardAndVariant() bool {
	return len(c.Setups) == 2 && IsStandard(c.game, c.players, c.Setups[c.Base].Options)
}

// settings words a setup's varied options as they are typed: "check=4, fine=3".
func (c *Comparison) settings(setup int) string {
	options := games.Options{}
	for _, option := range c.varied() {
		options[option.Name] = c.Setups[setup].Options[option.Name]
	}
	return arena.SetupName(0, options)
}

// nearEnd is how close to none or all a share is when a whole percent would hide too much.
const nearEnd = 0.02

// Value words an estimate in a language. A share of too few games is a count: "2 of 3".
func Value(language games.Language, e arena.Estimate) games.Text {
	voice := catalogue.In(language)
	switch {
	case e.Games == 0:
		return "–"
	case e.Share && e.Games < arena.Fewest:
		total := voice.Decimal(e.Sums.Total, 1)
		if e.Sums.Total == math.Round(e.Sums.Total) {
			total = voice.Number(int(e.Sums.Total))
		}
		return voice.Say("count", words.Arg("part", total), words.Arg("whole", int(e.Sums.Count)))
	case e.Share && e.Value > 0 && e.Value < 1 && min(e.Value, 1-e.Value) < nearEnd:
		return voice.Say("percent", words.Arg("value", voice.Decimal(100*e.Value, 1)))
	case e.Share:
		return voice.Percent(e.Value)
	case math.Abs(e.Value) >= 100:
		return voice.Decimal(e.Value, 0)
	case math.Abs(e.Value) >= 10:
		return voice.Decimal(e.Value, 1)
	}
	return voice.Decimal(e.Value, 2)
}
