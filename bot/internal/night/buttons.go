package night

// A button's id is its verb and its fields: see package route. Each has its handler listed in feature.go.

// enterButton signs the caller up.
type enterButton struct{ Night ID }

// withdrawButton takes them out of the rounds to come.
type withdrawButton struct{ Night ID }

// beginButton deals a round now.
type beginButton struct {
	Night ID
	Round int
}

// againButton opens a new sign-up like a night that is over.
type againButton struct{ Night ID }

// standingsButton opens a page of the standings, or of who is in. Every card has the one for the first page.
type standingsButton struct {
	Night ID
	Page  int
}

// tablesButton opens a page of who sits where.
type tablesButton struct {
	Night ID
	Page  int
}

// hostButton opens the host's page, with one page of the entrants in its menu.
type hostButton struct {
	Night ID
	Page  int
}

// timeButton adds time.
type timeButton struct{ Night ID }

// step says whether a button asks a question, or is the yes to it.
type step string

const (
	ask step = "ask"
	yes step = "yes"
)

// lastButton makes a round the last.
type lastButton struct {
	Night ID
	Step  step
	Round int
}

// endButton ends the night. Its yes holds only while the night stands as the question said.
type endButton struct {
	Night          ID
	Step           step
	Round, Playing int
}

// takeOutButton takes an entrant out of the night, and out of their game.
type takeOutButton struct {
	Night   ID
	Step    step
	Round   int
	Entrant int
}

func (enterButton) Verb() string     { return "enter" }
func (withdrawButton) Verb() string  { return "withdraw" }
func (beginButton) Verb() string     { return "begin" }
func (againButton) Verb() string     { return "again" }
func (standingsButton) Verb() string { return "night" }
func (tablesButton) Verb() string    { return "nighttables" }
func (hostButton) Verb() string      { return "nighthost" }
func (timeButton) Verb() string      { return "nighttime" }
func (lastButton) Verb() string      { return "nightlast" }
func (endButton) Verb() string       { return "nightend" }
func (takeOutButton) Verb() string   { return "nightout" }
