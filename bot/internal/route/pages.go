package route

import "facedown/store/model"

// The buttons of the commands that need no seat.

// Table carries out a /table subcommand at the table that was chosen.
type Table struct {
	Subcommand string
	Table      model.TableID
}

// Help opens a page of /help.
type Help struct{ Page int }

// Rules opens a page of a game's rules.
type Rules struct {
	Game    string
	Page    int
	Options []int // a table's; see screen.RulesButton
}

// History opens a page of a person's finished games.
type History struct {
	User model.UserID
	Page int
}

// Game replays the game that was chosen from it.
type Game struct{ Table model.TableID }

// Settings turns one of the caller's settings on or off.
type Settings struct {
	Name string
	On   int // 1 or 0
}

// Language sets the caller's language.
type Language struct{ Language string }

// Forget confirms /privacy forget.
type Forget struct{}

// Tables opens a page of an admin's list of tables.
type Tables struct{ Page int }

// EndTable ends the table that was chosen from it.
type EndTable struct{ Table model.TableID }

// Cancel answers a question with no.
type Cancel struct{}

// Nothing is a disabled button.
type Nothing struct {
	Place int // tells it from its neighbours
}

func (Table) Verb() string    { return "table" }
func (Help) Verb() string     { return "help" }
func (Rules) Verb() string    { return "rules" }
func (History) Verb() string  { return "history" }
func (Game) Verb() string     { return "game" }
func (Settings) Verb() string { return "settings" }
func (Language) Verb() string { return "language" }
func (Forget) Verb() string   { return "forget" }
func (Tables) Verb() string   { return "tables" }
func (EndTable) Verb() string { return "endtable" }
func (Cancel) Verb() string   { return "cancel" }
func (Nothing) Verb() string  { return "nothing" }
