package games

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// Shelf is the games that a host offers.
type Shelf []Game

// Find returns the game with an ID.
func (s Shelf) Find(id string) (Game, bool) {
	i := slices.IndexFunc(s, func(g Game) bool { return g.ID == id })
	if i < 0 {
		return Game{}, false
	}
	return s[i], true
}

// maxLine is the most characters of a name or a description in a command.
const maxLine = 100

// codeLetters has no count, which would cost a megabyte to compile.
var codeLetters = regexp.MustCompile(`^[\p{Ll}\p{Lo}\p{N}_-]+$`)

// isCode reports whether text can be an ID or an option's name, since both are typed in commands.
func isCode(text string) bool {
	return codeLetters.MatchString(text) && utf8.RuneCountInString(text) <= 32
}

// tableOptions are those that every table has beside its game's own.
var tableOptions = []string{"first", "pace", "secrets", "thread", "with", "practice", "language", "variant"}

// Validate says why a host cannot offer these games, if it cannot.
func (s Shelf) Validate() error {
	if len(s) == 0 || len(s) > MaxChoices {
		return fmt.Errorf("a shelf holds 1 to %d games, not %d", MaxChoices, len(s))
	}
	for i, game := range s {
		if _, taken := s[:i].Find(game.ID); taken {
			return fmt.Errorf("two games have the ID %q: give each its own", game.ID)
		}
		if err := game.validate(); err != nil {
			return fmt.Errorf("the game %q: %w", game.ID, err)
		}
	}
	return nil
}

func (g Game) validate() error {
	switch most := MaxChoices - len(tableOptions); {
	case !isCode(g.ID):
		return errors.New(`its ID goes into commands and buttons, so make it 1 to 32 small letters, digits, "-" or "_"`)
	case g.ID == "menu":
		return errors.New("that word marks a menu among buttons, so choose another ID")
	case g.Min < 1 || g.Min > g.Max || g.Max > MaxSeats:
		return fmt.Errorf("it takes %d to %d players, but a table has at most %d seats: set 1 <= Min <= Max <= %[3]d", g.Min, g.Max, MaxSeats)
	case g.Best != 0 && (g.Best < g.Min || g.Best > g.Max):
		return fmt.Errorf("it is best with %d players: set Best from %d to %d, or leave it out", g.Best, g.Min, g.Max)
	case g.New == nil || g.Load == nil:
		return errors.New("set New to deal it, and Load to games.FromJSON of its state")
	case len(g.Options) > most:
		return fmt.Errorf("it has %d options, and a command has room for %d", len(g.Options), most)
	}
	for i, option := range g.Options {
		if slices.ContainsFunc(g.Options[:i], func(o Option) bool { return o.Name == option.Name }) {
			return fmt.Errorf("two options are named %q: rename one", option.Name)
		}
		if err := option.validate(); err != nil {
			return fmt.Errorf("its option %q: %w", option.Name, err)
		}
	}
	return errors.Join(oneLine("its Name", g.Name), oneLine("its Pitch", g.Pitch))
}

func (o Option) validate() error {
	switch {
	case !isCode(o.Name):
		return errors.New(`its name is typed in a command, so make it 1 to 32 small letters, digits, "-" or "_"`)
	case slices.Contains(tableOptions, o.Name):
		return fmt.Errorf("every table has the options %s, so choose another name", List(tableOptions))
	case len(o.Values) > MaxChoices:
		return fmt.Errorf("it has %d values, and a command has room for %d", len(o.Values), MaxChoices)
	case len(o.Values) == 0 && (o.Default == nil || o.Min > o.Max):
		return errors.New("give it Values or, for a number, a Default and Min <= Max")
	}
	for i, value := range o.Values {
		if value.Name == "" || slices.ContainsFunc(o.Values[:i], func(v Value) bool { return strings.EqualFold(v.Name, value.Name) }) {
			return fmt.Errorf("give each value a name of its own, not %q", value.Name)
		}
		for _, name := range []string{value.Name, value.Label} {
			if err := oneLine("a value with its About", name+": "+value.About); err != nil {
				return err
			}
		}
	}
	return oneLine("its About", o.About)
}

func oneLine(what, text string) error {
	if n := utf8.RuneCountInString(text); n == 0 || n > maxLine {
		return fmt.Errorf("%s must have 1 to %d characters, not %d: %q", what, maxLine, n, text)
	}
	return nil
}
