package route

import (
	"facedown/games"
	"facedown/store/model"
)

// The buttons of a table.

// Join takes a seat in a lobby.
type Join struct{ Table model.TableID }

// Leave gives it up.
type Leave struct{ Table model.TableID }

// Computer adds a computer to a lobby.
type Computer struct{ Table model.TableID }

// Start deals the game.
type Start struct{ Table model.TableID }

// Level sets how well the computers play.
type Level struct {
	Table model.TableID
	Level games.Level
}

// Free empties a seat in a lobby.
type Free struct {
	Table model.TableID
	Key   string // see table.Player.Key
}

// Unseat confirms that, if the seat is a person's.
type Unseat Free

// Play shows the caller their panel.
type Play struct{ Table model.TableID }

// Move makes a move, or one step of it.
type Move struct {
	Table model.TableID
	Step  int
	Picks games.Move
}

// Back shows the choices after the picks that it keeps.
type Back struct {
	Table model.TableID
	Step  int
	Picks games.Move
}

// Hint asks the coach, and keeps the picks so far.
type Hint struct {
	Table model.TableID
	Step  int
	Picks games.Move
}

// NoDMs turns the caller's DMs off.
type NoDMs struct{ Table model.TableID }

// Resume says that the caller is back from a pause.
type Resume struct{ Table model.TableID }

// Vote agrees to a motion.
type Vote struct {
	Table  model.TableID
	Motion string
	Step   int
}

// PlayOn turns a motion down.
type PlayOn struct{ Table model.TableID }

// Quit confirms leaving a table.
type Quit struct {
	Table model.TableID
	Stake int // the table.Stake that was named
}

// Rematch opens or joins the next game of an evening.
type Rematch struct{ Table model.TableID }

// Switch chooses the game of a rematch.
type Switch struct {
	Table model.TableID
	Game  string
}

// Sit takes a computer's seat in a running game.
type Sit struct{ Table model.TableID }

// Welcome confirms /table open.
type Welcome struct{ Table model.TableID }

// Details shows the position in words.
type Details struct{ Table model.TableID }

// Recap opens a page of a finished game's recap.
type Recap struct {
	Table model.TableID
	Page  int
}

// Replay shows a finished game after a step.
type Replay struct {
	Table model.TableID
	Step  int
	Twin  []int // tells two buttons to one step apart, as Discord demands
}

// Record downloads a finished game's record.
type Record struct{ Table model.TableID }

func (Join) Verb() string     { return "join" }
func (Leave) Verb() string    { return "leave" }
func (Computer) Verb() string { return "computer" }
func (Start) Verb() string    { return "start" }
func (Level) Verb() string    { return "level" }
func (Free) Verb() string     { return "free" }
func (Unseat) Verb() string   { return "unseat" }
func (Welcome) Verb() string  { return "welcome" }
func (Play) Verb() string     { return "play" }
func (Move) Verb() string     { return "move" }
func (Back) Verb() string     { return "back" }
func (Hint) Verb() string     { return "hint" }
func (NoDMs) Verb() string    { return "nodms" }
func (Resume) Verb() string   { return "resume" }
func (Vote) Verb() string     { return "vote" }
func (PlayOn) Verb() string   { return "playon" }
func (Quit) Verb() string     { return "quit" }
func (Rematch) Verb() string  { return "rematch" }
func (Switch) Verb() string   { return "switch" }
func (Sit) Verb() string      { return "sit" }
func (Details) Verb() string  { return "details" }
func (Recap) Verb() string    { return "recap" }
func (Replay) Verb() string   { return "replay" }
func (Record) Verb() string   { return "record" }
