package table

import (
	"facedown/games"
	"facedown/store/model"
)

// Holding is what one table stores about one person.
type Holding struct {
	Heading
	Guild   model.GuildID
	Channel model.ChannelID
	Seat    games.Seat    // Everyone if they are only named there
	Panel   *Panel        // their own view of a game in progress
	Record  *games.Record // of a finished game
}

// Holding copies it out, with no secret that is not theirs to know, and no record.
func (k Keeper) Holding(user model.UserID) Holding {
	h := Holding{Heading: k.heading(), Seat: k.find(user)}
	if h.Seat != games.Everyone && k.playing() {
		h.Panel = k.Panel(h.Seat, nil)
	}
	return h
}
