// Package route writes and reads the ids of buttons and menus. An id is a path:
// a verb, then a table, a word and numbers, as far as the verb takes them.
// Old messages keep their ids for ever, so a verb's shape never changes.
// The package touches nothing, and vouches for nothing but an id's form.
package route

import (
	"slices"
	"strconv"
	"strings"

	"facedown/store"
)

// Verb says what a button does.
type Verb string

// The verbs of a table.
const (
	Join     Verb = "join"
	Leave    Verb = "leave"
	Computer Verb = "computer"
	Start    Verb = "start"
	Level    Verb = "level" // word: the level
	Free     Verb = "free"  // word: the seat's key
	Play     Verb = "play"
	Move     Verb = "move" // numbers: the step, then the picks
	Back     Verb = "back" // numbers: the step, then the picks to keep
	Hint     Verb = "hint" // numbers: the step, then the picks so far
	NoDMs    Verb = "nodms"
	Resume   Verb = "resume"
	Vote     Verb = "vote" // word: the motion; number: the step
	PlayOn   Verb = "playon"
	Quit     Verb = "quit" // number: the stake that was named
	Rematch  Verb = "rematch"
	Recap    Verb = "recap"  // number: the page
	Replay   Verb = "replay" // numbers: the step, and one that tells two buttons to it apart
	Record   Verb = "record"
	Details  Verb = "details"
	Sit      Verb = "sit"
	Switch   Verb = "switch" // word: the game of a rematch
	Share    Verb = "share"
	Opinion  Verb = "opinion" // word: the opinion
)

// The verbs of a game night. The first number is the night.
const (
	Enter    Verb = "enter"
	Withdraw Verb = "withdraw"
	Begin    Verb = "begin" // then the round
	Again    Verb = "again"
	Night    Verb = "night" // then the page of its standings
)

// The verbs of the other commands.
const (
	Table       Verb = "table"       // word: the subcommand; number: the table chosen
	Help        Verb = "help"        // number: the page
	Rules       Verb = "rules"       // word: the game; numbers: the page, then a table's options
	Leaderboard Verb = "leaderboard" // word: the game; number: the page
	Season      Verb = "season"      // word: the game; numbers: the page of its leaderboard, and the season
	CloseSeason Verb = "closeseason" // number: the season
	History     Verb = "history"     // word: the person; number: the page
	Game        Verb = "game"        // number: the table chosen from a history
	Settings    Verb = "settings"    // word: the setting; number: 1 for on
	Language    Verb = "language"    // word: the language
	Daily       Verb = "daily"       // number, if any: the day of the post that it is on
	Forget      Verb = "forget"
	Tables      Verb = "tables"   // number: the page of an admin's list
	EndTable    Verb = "endtable" // number: the table chosen from it
	Reset       Verb = "reset"    // word: the game
	Playtest    Verb = "playtest" // word: the game; numbers: the page of its report, and which of its games
	Cancel      Verb = "cancel"
	Nothing     Verb = "nothing" // a disabled button; number: tells it from its neighbours
)

// shape is what follows a verb.
type shape struct {
	table, word bool
	least, most int // numbers
}

const (
	maxLength = 100 // Discord's limit
	menuMark  = "menu"
)

var shapes = map[Verb]shape{
	Join: {table: true}, Leave: {table: true}, Computer: {table: true}, Start: {table: true},
	Play: {table: true}, NoDMs: {table: true}, Resume: {table: true}, PlayOn: {table: true}, Rematch: {table: true}, Record: {table: true},
	Details: {table: true},
	Sit:     {table: true},
	Switch:  {table: true, word: true},
	Share:   {table: true},
	Level:   {table: true, word: true},
	Opinion: {table: true, word: true},
	Free:    {table: true, word: true},
	Move:    {table: true, least: 2, most: maxLength},
	Back:    {table: true, least: 1, most: maxLength},
	Hint:    {table: true, least: 1, most: maxLength},
	Quit:    {table: true, least: 1, most: 1},
	Recap:   {table: true, least: 1, most: 1},
	Replay:  {table: true, least: 1, most: 2},
	Vote:    {table: true, word: true, least: 1, most: 1},

	Enter: {least: 1, most: 1}, Withdraw: {least: 1, most: 1}, Again: {least: 1, most: 1},
	Begin: {least: 2, most: 2}, Night: {least: 2, most: 2},

	Table:       {word: true, least: 1, most: 1},
	Help:        {least: 1, most: 1},
	Rules:       {word: true, least: 1, most: maxLength},
	Leaderboard: {word: true, least: 1, most: 1},
	Season:      {word: true, least: 2, most: 2},
	Playtest:    {word: true, least: 2, most: 2},
	CloseSeason: {least: 1, most: 1},
	History:     {word: true, least: 1, most: 1},
	Settings:    {word: true, least: 1, most: 1},
	Game:        {least: 1, most: 1},
	Tables:      {least: 1, most: 1},
	EndTable:    {least: 1, most: 1},
	Reset:       {word: true},
	Language:    {word: true},
	Daily:       {most: 1},
	Forget:      {},
	Cancel:      {},
}

// Path is a button's id.
type Path struct {
	Verb    Verb
	Table   store.TableID
	Word    string
	Numbers []int
}

// At is the path of a verb at a table.
func At(verb Verb, table store.TableID, numbers ...int) Path {
	return Path{Verb: verb, Table: table, Numbers: numbers}
}

// To is the path of a verb that belongs to no table. Its word may be empty.
func To(verb Verb, word string, numbers ...int) Path {
	return Path{Verb: verb, Word: word, Numbers: numbers}
}

// String is the id.
func (p Path) String() string {
	id := append(make([]byte, 0, 32), p.Verb...)
	if p.Table != 0 {
		id = strconv.AppendInt(append(id, '/'), int64(p.Table), 10)
	}
	if p.Word != "" {
		id = append(append(id, '/'), p.Word...)
	}
	for _, n := range p.Numbers {
		id = strconv.AppendInt(append(id, '/'), int64(n), 10)
	}
	return string(id)
}

// Menu is the id of a menu whose values are each the path's last segment.
func (p Path) Menu() string { return p.String() + "/" + menuMark }

// Parse reads the id of a button, or of a menu with the values picked from it.
// It takes only what String and Menu write.
func Parse(id string, values []string) (Path, bool) {
	if len(id) > maxLength {
		return Path{}, false
	}
	parts := strings.Split(id, "/")
	if last := len(parts) - 1; len(values) == 1 && last > 0 && parts[last] == menuMark {
		parts[last] = values[0]
	} else if len(values) > 0 || parts[last] == menuMark {
		return Path{}, false
	}
	path := Path{Verb: Verb(parts[0])}
	shape, known := shapes[path.Verb]
	if rest := parts[1:]; !known || slices.Contains(rest, "") || !path.fill(shape, rest) {
		return Path{}, false
	}
	return path, true
}

func (p *Path) fill(s shape, parts []string) bool {
	if s.table {
		if len(parts) == 0 {
			return false
		}
		table, ok := number(parts[0])
		if !ok || table == 0 {
			return false
		}
		p.Table, parts = store.TableID(table), parts[1:]
	}
	if s.word {
		if len(parts) == 0 || parts[0] == menuMark || strings.Contains(parts[0], "/") {
			return false
		}
		p.Word, parts = parts[0], parts[1:]
	}
	for _, part := range parts {
		n, ok := number(part)
		if !ok {
			return false
		}
		p.Numbers = append(p.Numbers, n)
	}
	return len(parts) >= s.least && len(parts) <= s.most
}

// number reads a whole number that is written in the one plain way, and is small enough to compute with.
func number(text string) (int, bool) {
	n, err := strconv.ParseInt(text, 10, 32)
	return int(n), err == nil && n >= 0 && strconv.FormatInt(n, 10) == text
}
