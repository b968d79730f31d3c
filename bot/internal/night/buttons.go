package night

import "facedown/store"

// enterButton signs the caller up.
type enterButton struct{ Night store.NightID }

// withdrawButton takes them out of the rounds to come.
type withdrawButton struct{ Night store.NightID }

// beginButton deals a round now.
type beginButton struct {
	Night store.NightID
	Round int
}

// againButton opens a new sign-up like a night that is over.
type againButton struct{ Night store.NightID }

// pageButton opens a page of the standings.
type pageButton struct {
	Night store.NightID
	Page  int
}

func (enterButton) Verb() string    { return "enter" }
func (withdrawButton) Verb() string { return "withdraw" }
func (beginButton) Verb() string    { return "begin" }
func (againButton) Verb() string    { return "again" }
func (pageButton) Verb() string     { return "night" }
