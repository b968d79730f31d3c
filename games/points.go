package games

// Scored is a State that can say who is ahead at any moment. Reports then give
// the winner's score and margin, and how often the lead changes hands.
// A State that has a Standing gives them by that, and needs no more.
type Scored interface {
	// Points gives each seat's score so far, where more is better. It may rest
	// on secrets: only reports on finished games ask.
	Points() []int
}
