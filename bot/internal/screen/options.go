package screen

import (
	"cmp"
	"slices"

	"facedown/games"
	"facedown/games/words"
)

// difference is an option that is not as in the standard game. Its words are the game's own, never what was typed.
type difference struct{ setting, about games.Text }

// differences lists them for a table size or, if that is zero, for any.
func (r Reader) differences(game games.Game, players int, options games.Options) (all []difference) {
	changed := games.Options{}
	for size := cmp.Or(players, game.Min); size <= cmp.Or(players, game.Max); size++ {
		standard, _ := game.Setup(size, 0, nil)
		setup, err := game.Setup(size, 0, options)
		if err != nil { // the game has changed since they were chosen
			setup.Options = options
		}
		for name, value := range setup.Options {
			if value != standard.Options[name] {
				changed[name] = value
			}
		}
	}
	for _, o := range game.In(r.Language).Options {
		value := games.Value{Name: changed[o.Name]}
		if i := slices.IndexFunc(o.Values, func(v games.Value) bool { return v.Name == value.Name }); i >= 0 {
			value = o.Values[i]
		}
		if value.Name != "" {
			all = append(all, difference{games.Say("%s: %s", cmp.Or(o.Label, o.Name), cmp.Or(value.Label, value.Name)), games.Text(value.About)})
		}
	}
	return all
}

// Differences says in plain text how options differ from the standard game, at a table size or, if that is zero, at any.
func (r Reader) Differences(game games.Game, players int, options games.Options) games.Text {
	return Dotted(Each(r.differences(game, players, options), func(d difference) games.Text { return d.setting })...)
}

// Variant is the line that tells those who might join how a game differs from the standard one; empty if it does not.
func (r Reader) Variant(game games.Game, options games.Options) games.Text {
	return Dotted(Each(r.differences(game, 0, options), func(d difference) games.Text { return Dotted(Bold(d.setting), d.about) })...)
}

// BadOption refuses an option that a game does not have or a value that it cannot take, and lists those that are valid.
func BadOption(game games.Game, name, value string) error {
	valid := func(o games.Option) games.Text {
		values := games.Join(", ", Each(o.Values, func(v games.Value) games.Text { return games.Say("`%s`", v.Name) })...)
		return games.Say("`%s`: %s", o.Name, cmp.Or(values, games.Say("%d–%d", o.Min, o.Max)))
	}
	return Because(func(r Reader) games.Text {
		i := slices.IndexFunc(game.Options, func(o games.Option) bool { return o.Name == name })
		if i < 0 {
			return games.Lines(r.Say("refusal.no_option", r.Game(game), words.Arg("option", Escape(Clean(name)))),
				games.Lines(Each(game.Options, valid)...))
		}
		return games.Lines(r.Say("refusal.bad_value", r.Game(game), words.Arg("value", Escape(Clean(value)))), valid(game.Options[i]))
	})
}
