package games

import "strconv"

// Seat is a place at the table, numbered clockwise from 0.
type Seat int

// The points of view that belong to no player.
const (
	// Everyone knows what is public: it is the channel's point of view.
	Everyone Seat = -1
	// Hindsight knows every secret, for stepping through a finished game.
	Hindsight Seat = -2
)

// MaxSeats is the size of the largest table.
const MaxSeats = 6

// String is the mark that stands for the seat's player in a Text.
func (s Seat) String() string { return "{" + strconv.Itoa(int(s)) + "}" }

// Symbol is the seat's shape, the same in words and in pictures.
func (s Seat) Symbol() string {
	return [MaxSeats]string{"●", "▲", "■", "◆", "★", "✚"}[s]
}

// Next is the seat clockwise from s.
func (s Seat) Next(players int) Seat { return (s + 1) % Seat(players) }
